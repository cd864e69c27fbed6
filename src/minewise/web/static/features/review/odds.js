// The odds in the position on show. One question is out at a time, however fast the player scrubs.

import { ask } from "../../client/api.js";
import { writePosition } from "../../model/position-text.js";

/** @import { Timeline } from "./timeline.js" */
/** @import { Odds } from "../../model/explanation.js" */

const MOST_KEPT = 200;

export class OddsSource {
  /** @type {Map<string, Odds>} */
  #known = new Map();
  #asking = false;

  /**
   * @param {Timeline} timeline
   * @param {() => void} arrived
   */
  constructor(timeline, arrived) {
    this.timeline = timeline;
    this.arrived = arrived;
  }

  /**
   * Null until `arrived` is called. Ask again then: the answer may have been to an older question.
   * @param {number} at
   */
  before(at) {
    const { replay } = this.timeline;
    const position = writePosition(replay.size, this.timeline.position(at));
    // Flags prove nothing, so they change no odds.
    position.cells = position.cells.replaceAll("a", "9");
    const odds = this.#known.get(position.cells);
    if (!odds && !this.#asking) this.#fetch(position);
    return odds ?? null;
  }

  /** @param {ReturnType<typeof writePosition>} position */
  async #fetch(position) {
    this.#asking = true;
    if (this.#known.size >= MOST_KEPT) this.#known.clear();
    let failed = false;
    const odds = await ask("review/odds", position).catch((error) => {
      failed = true;
      return { cells: [], note: error.message };
    });
    this.#known.set(position.cells, odds);
    this.#asking = false;
    this.arrived();
    if (failed) this.#known.delete(position.cells);
  }
}
