// Draws a solo game, and passes the player's moves to it.

import { Board } from "../../board/board.js";
import { refuseFlag, showMinesLeft } from "../../board/counter.js";
import { Controls } from "../../board/input/controls.js";
import { motion, reportMove } from "../../board/report.js";
import { cycleQuestionMark } from "../../model/question-marks.js";
import { clockText } from "../../model/words.js";
import { COVERED, FLAGGED } from "../../rules/position.js";
import { settings } from "../../storage/settings.js";
import { find, oncePerFrame, write } from "../../ui/dom.js";
import { sound } from "../../ui/feedback.js";
import { lazy } from "../../ui/lazy.js";
import { dismiss, notify, say } from "../../ui/notices.js";
import { offerCoach } from "./coach-buttons.js";
import { bringResultIntoSight, showResult } from "./result.js";

/** @import { Playable } from "../../board/input/controls.js" */
/** @import { MoveKind } from "../../rules/game.js" */
/** @import { Solo } from "../../model/solo.js" */
/** @import { FairPlay } from "./fair-play.js" */
/** @import { Marks } from "../../model/explanation.js" */

const SAME_MINES = "Only the marked cell gives the same mines.";
const PRACTICE = "The losing move is taken back. From here on it is practice.";
const NO_FAIR_PLAY = "A fair game cannot go on with no connection. Your moves are kept.";

const loadFairPlay = lazy(() => import("./fair-play.js"));

/**
 * Its events: `show` for another game, `move` after each move, `pause` on pausing and resuming,
 * `hint` when the player has had one, `takeBack` after Take back, `tick` each second of play, and
 * `wait` when a fair game's pending moves have changed.
 */
export class Screen extends EventTarget {
  board = new Board(find(".frame"), { remembersZoom: true });
  #redraw = oncePerFrame(() => this.#draw());
  #timer = 0;
  /** @type {Marks} */
  #marks = {};
  /** @type {FairPlay | undefined} */
  #fair;
  /** Set while the last thing done was to a question mark. @type {(() => void) | null} */
  #withdrawQuestion = null;

  /** @param {Solo} solo */
  constructor(solo) {
    super();
    this.solo = solo;
    /** @type {NonNullable<Playable["commands"]>} */
    this.commands = {
      pause: () => this.setPaused(!this.solo.paused),
      takeBack: () => this.#takeBack(),
    };
    this.controls = new Controls(this.board, this);
    offerCoach(this);
    find("#pause").onclick = () => this.setPaused(true);
    find("#take-back").onclick = () => this.#takeBack();
    find("#face").onclick = () =>
      this.commands.fresh ? this.commands.fresh() : find("#again").click();
    find("#resume").onclick = () => this.setPaused(false);
    document.addEventListener("visibilitychange", () => document.hidden && this.setPaused(true));
    document.addEventListener("freeze", () => this.setPaused(true));
    addEventListener("pagehide", () => this.setPaused(true));
    this.show(solo);
  }

  /** @param {Solo} solo */
  show(solo) {
    // The way to a result or to its buttons may have left the first rows under the status.
    if (solo !== this.solo) scrollTo(0, 0);
    this.solo = solo;
    this.#marks = {};
    this.controls.interrupt();
    if (solo.game.status === "ready") this.controls.setMode("reveal");
    if (solo.game.isOver) showResult(solo);
    dismiss("move");
    if (solo.marked !== solo.start) notify("move", SAME_MINES);
    if (solo.loss && !solo.game.isOver) notify("move", PRACTICE);
    this.#draw();
    const latest = solo.marked ?? solo.moves.at(-1)?.cell;
    if (latest !== undefined) this.#goTo(latest);
    this.#tell("show");
    if (solo.setup.fair) this.#playFair();
  }

  live() {
    return this.solo.takesMoves ? this.solo.game : null;
  }

  /**
   * @param {MoveKind} kind
   * @param {number} cell
   */
  play(kind, cell) {
    const { setup, pending, clock } = this.solo;
    if (!setup.fair) return this.apply(kind, cell);
    pending.push({ kind, cell, ms: clock.ms });
    this.#playFair();
  }

  async #playFair() {
    const loaded = this.#fair ? null : await loadFairPlay();
    if (loaded) this.#fair ??= new loaded.FairPlay(this);
    if (this.#fair) return this.#fair.proceed();
    notify("move", NO_FAIR_PLAY);
    this.noteWait();
  }

  noteWait() {
    this.#redraw();
    this.#tell("wait");
  }

  /**
   * @param {MoveKind} kind
   * @param {number} cell
   * @param {number} [ms] The time of a move that has waited.
   */
  apply(kind, cell, ms) {
    const { start, game } = this.solo;
    this.#withdrawQuestion =
      kind === "flag" ? cycleQuestionMark(this.solo, cell, settings.questionMarks, ms) : null;
    if (this.#withdrawQuestion) return this.#reportQuestion(cell);
    // Wherever the first reveal lands, it opens the start cell: any other might be a mine.
    if (start !== null && kind === "reveal" && game.cells[cell] === COVERED) {
      if (game.cells[start] === FLAGGED) this.solo.play("flag", start, ms);
      if (cell !== start) this.#goTo(start);
      cell = start;
    }
    const outcome = this.solo.play(kind, cell, ms);
    this.#redraw();
    dismiss("move");
    if (outcome.refused) {
      refuseFlag();
    } else if (game.status === "won") {
      sound("won");
      motion?.sweep(this.board);
    } else {
      reportMove(this.board, { kind, cell }, outcome, game.cells);
    }
    if (game.isOver) {
      showResult(this.solo);
      requestAnimationFrame(bringResultIntoSight);
    }
    this.#tell("move");
  }

  /** @param {number} cell */
  #reportQuestion(cell) {
    this.#redraw();
    dismiss("move");
    say(this.solo.questions.has(cell) ? "Question mark" : "Question mark removed");
    sound("flag");
    this.#tell("move");
  }

  /** @param {number} cell */
  withdraw(cell) {
    if (this.#fair?.withdraw(cell)) return;
    if (this.#withdrawQuestion) this.#withdrawQuestion();
    else if (!this.solo.withdraw(cell)) return;
    this.#withdrawQuestion = null;
    say("Flag move withdrawn");
    this.#redraw();
    this.#tell("move");
  }

  #takeBack() {
    const lost = this.solo;
    if (lost.game.status !== "lost") return;
    const practice = lost.takenBack();
    practice.setPaused(false);
    this.show(practice);
    this.#goTo(lost.moves[practice.moves.length].cell);
    this.focus();
    say("Move taken back");
    this.#tell("takeBack");
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    if (this.solo.game.status !== "playing" || this.solo.paused === paused) return;
    this.solo.setPaused(paused);
    this.controls.interrupt();
    // Not in the next frame: a hidden page gets none, and the field must be concealed by then.
    this.#draw();
    say(paused ? "Paused" : "Resumed");
    this.focus();
    this.#tell("pause");
  }

  /** Draw a hint's marks, in place of any before. @param {Marks} marks */
  mark(marks) {
    this.#marks = marks;
    this.#drawBoard();
  }

  noteHint() {
    this.solo.hinted = true;
    this.#tell("hint");
  }

  /** Put the focus where play goes on. */
  focus() {
    if (this.solo.paused) find("#resume").focus({ preventScroll: true });
    else this.board.focus();
  }

  /** @param {number} cell */
  #goTo(cell) {
    this.board.select(cell);
    this.board.scrollTo();
  }

  /** @param {string} event */
  #tell(event) {
    this.dispatchEvent(new Event(event));
  }

  #drawBoard() {
    const { setup, game, marked, paused, questions } = this.solo;
    const marks = this.#marks;
    this.board.set({
      size: setup.size,
      cells: game.shown,
      start: marked,
      marks,
      questions,
      inert: paused,
      ...this.#fair?.pendingOnField,
    });
  }

  #draw() {
    const { game, paused } = this.solo;
    this.#drawBoard();
    showMinesLeft(game.minesLeft);
    find("#paused").toggleAttribute("hidden", !paused);
    find("#pause").toggleAttribute("disabled", paused || game.status !== "playing");
    find("#hint").toggleAttribute("disabled", paused || game.isOver);
    find("#result").toggleAttribute("hidden", !game.isOver);
    find("#review").toggleAttribute("hidden", !game.isOver);
    find("#take-back").toggleAttribute("hidden", game.status !== "lost");
    find(".play").classList.toggle("over", game.isOver);
    // New Game, or on the daily page Play Again.
    find("#review").previousElementSibling?.classList.toggle("primary", game.isOver);
    write(find("#again"), game.isOver ? "Play Again" : "Restart");
    this.#drawClock();
  }

  #drawClock() {
    const { clock, game, paused, pending } = this.solo;
    write(find("#clock"), clockText((pending.at(-1) ?? clock).ms));
    clearTimeout(this.#timer);
    if (paused || game.status !== "playing") return;
    const tick = () => {
      this.#drawClock();
      this.#tell("tick");
    };
    this.#timer = setTimeout(tick, 1000 - (clock.ms % 1000));
  }
}
