// Plays a fair game on the screen: asks the solver ahead of the player, and waits for it when it must.

import { paintMarks } from "../../board/drawing/marks.js";
import { ask } from "../../client/api.js";
import { FairGame } from "../../model/fair-game.js";
import { dismiss, notify } from "../../ui/notices.js";

/** @import { Move } from "../../model/solo.js" */
/** @import { Screen } from "./screen.js" */

/** An answer that comes sooner than this needs no word. */
const QUIET_MS = 1000;
const RETRY_MS = 4000;

export class FairPlay {
  #fair;
  /** The question about the move that is next. @type {{move: Move, asking: AbortController} | null} */
  #awaited = null;
  /** How many moves were waiting when nobody could answer; 0 while somebody can. */
  #stalled = 0;
  #timer = 0;
  #isLookingAhead = false;
  /** The safe cells left in the last position that the solver was asked about. */
  #askedAt = -1;

  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen;
    this.#fair = new FairGame(screen.solo);
    // The lesson of a loss is drawn on the field.
    screen.board.canvas.paintMarks = paintMarks;
    screen.addEventListener("show", () => {
      this.#endWait();
      this.#askedAt = -1;
      this.#fair = new FairGame(screen.solo);
    });
    screen.addEventListener("pause", () => this.proceed());
    addEventListener("online", () => this.#retry());
  }

  /** What the board shows in place of the game's own cells. */
  get pendingOnField() {
    const { solo } = this.screen;
    return solo.pending.length && solo === this.#fair.solo ? this.#fair.pendingOnField : {};
  }

  /** Plays what can be played, and asks about the rest. */
  proceed() {
    const { screen } = this;
    const { solo } = screen;
    if (!solo.setup.fair) return;
    // A player who has been told of the wait may be tapping to see whether anything works.
    const isNudge = this.#stalled > 0 && solo.pending.splice(this.#stalled).length > 0;
    const next = this.#fair.proceed(({ kind, cell, ms }) => screen.apply(kind, cell, ms));
    if (next !== this.#awaited?.move) this.#endWait();
    if (next) screen.noteWait();
    if (solo.paused || solo.game.status !== "playing") return;
    if (!next) this.#lookAhead();
    else if (!this.#awaited) this.#askAbout(next);
    else if (isNudge) this.#retry();
  }

  /**
   * Takes back a flag move that is still pending. False if no move is.
   * @param {number} cell
   */
  withdraw(cell) {
    const { pending } = this.screen.solo;
    const last = pending.at(-1);
    if (last?.kind === "flag" && last.cell === cell && !this.#stalled) {
      pending.pop();
      this.screen.noteWait();
    }
    return Boolean(last);
  }

  /** @param {Move} move */
  async #askAbout(move) {
    const [fair, asking] = [this.#fair, new AbortController()];
    const question = fair.question(move);
    this.#awaited?.asking.abort();
    this.#awaited = { move, asking };
    clearTimeout(this.#timer);
    if (!this.#stalled) this.#timer = setTimeout(notify, QUIET_MS, "fair", "Checking your move…");
    try {
      fair.learn(question, await ask("fair", question, asking.signal), move);
    } catch (error) {
      if (!asking.signal.aborted) this.#stall(/** @type {Error} */ (error));
      return;
    }
    this.proceed();
  }

  /** One question at a time, about the latest position. If it fails, a move's own will say so. */
  async #lookAhead() {
    const fair = this.#fair;
    if (this.#isLookingAhead || this.#askedAt === fair.solo.game.safeLeft) return;
    this.#isLookingAhead = true;
    this.#askedAt = fair.solo.game.safeLeft;
    const question = fair.question();
    const answer = await ask("fair", question).catch(() => null);
    this.#isLookingAhead = false;
    if (answer) fair.learn(question, answer);
    this.proceed();
  }

  /** @param {Error} error */
  #stall(error) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), RETRY_MS);
    if (!this.#stalled) notify("fair", `Your move is kept. ${error.message}`);
    this.#stalled = this.screen.solo.pending.length;
  }

  #retry() {
    if (this.#stalled && this.#awaited) this.#askAbout(this.#awaited.move);
  }

  #endWait() {
    this.#awaited?.asking.abort();
    [this.#awaited, this.#stalled] = [null, 0];
    clearTimeout(this.#timer);
    dismiss("fair");
  }
}
