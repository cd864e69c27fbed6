// Try from here: a solo game that begins in the middle of a reviewed one. It has no session, so
// nothing of it is saved or counted.

import { Solo } from "../../model/solo.js";
import { Game } from "../../rules/game.js";
import { EXPLODED, FLAGGED } from "../../rules/position.js";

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
    super(
      { size: replay.size, seed: "", layout, start, fair: replay.fair },
      [],
      at && timeline.time(at - 1),
    );
    this.timeline = timeline;
    this.at = at;
    const cells = timeline.position(at);
    this.moves = replay.moves.slice(0, at);
    this.game = Object.assign(new JoinedGame(replay.size, "", layout), { cells });
    this.game.safeLeft -= timeline.opened[at];
    this.game.flagsPlaced = cells.filter((state) => state === FLAGGED).length;
    if (!timeline.opened[at]) return;
    this.game.status = "playing";
    this.clock.start();
  }

  /** The reviewed moves may be more than a solo game allows, so only the later ones are played again. */
  beforeLastMove() {
    const before = new PracticeGame(this.timeline, this.at);
    // In a fair game the mines may have moved since.
    before.game.layout = this.game.layout;
    const later = this.moves.slice(this.at, -1);
    for (const { kind, cell } of later) before.game.play(kind, cell);
    before.moves = this.moves.slice(0, -1);
    before.clock.stop(this.clock.ms);
    before.setPaused(true);
    return before;
  }
}
