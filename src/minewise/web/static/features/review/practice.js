// Try from here: a solo game that begins in the middle of a reviewed one. It has no session, so
// nothing of it is saved or counted.

import { Solo } from "../../model/solo.js";
import { Game } from "../../rules/game.js";
import { COVERED, EXPLODED, FLAGGED } from "../../rules/position.js";

/** @import { Timeline } from "./timeline.js" */

class JoinedGame extends Game {
  /** As in a race, a mine that went off before counts as found. */
  get minesLeft() {
    const found = this.cells.filter((state) => state === FLAGGED || state === EXPLODED);
    return this.size.mines - found.length;
  }
}

export class PracticeGame extends Solo {
  /**
   * @param {Timeline} timeline
   * @param {number} at
   */
  constructor(timeline, at) {
    const { replay, layout, start } = timeline;
    super({ size: replay.size, seed: "", layout, start }, [], at && timeline.time(at - 1));
    const cells = timeline.position(at);
    this.moves = replay.moves.slice(0, at);
    this.game = Object.assign(new JoinedGame(replay.size, "", layout), { cells });
    this.game.safeLeft -= timeline.opened[at];
    this.game.flagsPlaced = cells.filter((state) => state === FLAGGED).length;
    if (!timeline.opened[at]) return;
    this.game.status = "playing";
    this.clock.start();
  }

  /**
   * The earlier moves may be more than a solo game allows, so they are not played again.
   * @param {number} cell
   */
  withdraw(cell) {
    const last = this.moves.at(-1);
    if (last?.kind !== "flag" || last.cell !== cell || this.game.cells[cell] < COVERED)
      return false;
    this.moves.pop();
    this.game.play("flag", cell);
    return true;
  }
}
