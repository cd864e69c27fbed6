// A reviewed game at any of its moves. The server said what each move revealed, so no rule is needed.

import { Layout } from "../../rules/layout.js";
import { COVERED, EXPLODED, FLAGGED, MINE, WRONG_FLAG } from "../../rules/position.js";

/** @import { Review } from "../../client/review.js" */
/** @import { Replay } from "../../model/replay.js" */

/** A place in it is the index of the move about to be made, or `end`. */
export class Timeline {
  /**
   * @param {Replay} replay
   * @param {Review} review
   */
  constructor(replay, review) {
    this.replay = replay;
    this.review = review;
    this.layout = new Layout(replay.size, replay.mines);
    this.end = replay.moves.length;
    /** A race can go on long after this side's last move. */
    this.timeMs = replay.race?.timeMs ?? review.timeMs;
    /** At each place, how many safe cells are open. */
    this.opened = new Uint32Array(this.end + 1);
    review.revealedAt.forEach((at, cell) => {
      if (at >= 0 && this.layout.faces[cell] !== EXPLODED) this.opened[at + 1]++;
    });
    for (let at = 0; at < this.end; at++) this.opened[at + 1] += this.opened[at];
  }

  /** The first cell revealed, unless there is none or it was a mine. */
  get start() {
    const first = this.replay.moves.find((_, at) => this.comment(at)?.verdict === "opening");
    return first && this.layout.faces[first.cell] !== EXPLODED ? first.cell : null;
  }

  /** @param {number} at */
  comment(at) {
    return at < this.end ? this.review.comments[this.review.commentOf[at]] : null;
  }

  /** @param {number} at */
  time(at) {
    return this.replay.moves[at]?.ms ?? this.review.timeMs;
  }

  /**
   * How long the player took over this move.
   * @param {number} at
   */
  wait(at) {
    return this.time(at) - (at ? this.time(at - 1) : 0);
  }

  /**
   * The share of the safe cells that are open once this move is made.
   * @param {number} at
   */
  share(at) {
    return (
      this.opened[Math.min(at + 1, this.end)] /
      (this.layout.faces.length - this.replay.mines.length)
    );
  }

  /**
   * What the player saw before the move.
   * @param {number} at
   */
  position(at) {
    const { revealedAt } = this.review;
    const cells = this.layout.faces.map((face, cell) =>
      revealedAt[cell] >= 0 && revealedAt[cell] < at ? face : COVERED,
    );
    for (let earlier = 0; earlier < at; earlier++) {
      const { kind, cell } = this.replay.moves[earlier];
      if (kind !== "flag") continue;
      if (cells[cell] === COVERED) cells[cell] = FLAGGED;
      else if (cells[cell] === FLAGGED) cells[cell] = COVERED;
    }
    return cells;
  }

  /**
   * The position, with any mine that the move set off. The end shows the other mines too.
   * @param {number} at
   * @param {number[]} marked These stay covered, so that they look as the coach's words say.
   */
  shown(at, marked = []) {
    const { faces } = this.layout;
    const wrong = this.comment(at)?.wrongFlags ?? [];
    const unflagged = this.review.result === "win" ? FLAGGED : MINE;
    return this.position(at).map((state, cell) => {
      if (faces[cell] !== EXPLODED) {
        return state === FLAGGED && (at === this.end || wrong.includes(cell)) ? WRONG_FLAG : state;
      }
      if (this.review.revealedAt[cell] === at && !marked.includes(cell)) return EXPLODED;
      return at === this.end && state === COVERED ? unflagged : state;
    });
  }
}
