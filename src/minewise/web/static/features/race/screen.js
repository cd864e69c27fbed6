// Draws a race, and passes the player's moves to its connection.

import { Board } from "../../board/board.js";
import { refuseFlag, showMinesLeft } from "../../board/counter.js";
import { Controls } from "../../board/input/controls.js";
import { shake, sweep } from "../../board/motion.js";
import { reportMove } from "../../board/report.js";
import { SIZE } from "../../model/race.js";
import { NOTHING } from "../../rules/game.js";
import { COVERED, EXPLODED, FLAGGED } from "../../rules/position.js";
import { find, oncePerFrame } from "../../ui/dom.js";
import { sound } from "../../ui/feedback.js";
import { dismiss, say } from "../../ui/notices.js";
import { Announcements, isFrozen } from "./announcements.js";
import { finalCells, showRematch, showResult, showUnplayed } from "./result.js";
import { showScores } from "./scores.js";
import { showStage } from "./stage.js";

/** @import { MoveKind } from "../../rules/game.js" */
/** @import { Connection } from "./connect.js" */
/** @import { Answer } from "./moves.js" */
/** @import { View } from "../../model/race.js" */

/** With no race on it. */
const IDLE = {
  size: SIZE,
  cells: new Uint8Array(SIZE.width * SIZE.height).fill(COVERED),
  inert: true,
};

export class RaceScreen {
  board = new Board(find("#race .frame"));
  /** @type {Connection | null} */
  #connection = null;
  /** @type {Announcements | null} */
  #announcements = null;
  /** @type {View["phase"] | null} */
  #phase = null;
  /** The cell of the last move, if that was a flag move. */
  #flagged = -1;
  /** @type {HTMLDialogElement} */
  #question = find("#resign-question");
  #redraw = oncePerFrame(() => this.#draw());

  constructor() {
    this.board.set(IDLE);
    this.controls = new Controls(this.board, this);
    find("#resign").onclick = () => this.#question.showModal();
    this.#question.onclose = () => this.#connection && this.board.focus();
    find("#resign-now").onclick = () => this.#connection?.ask("resign");
    find("#rematch").onclick = () => this.#connection?.ask("rematch");
  }

  /**
   * @param {Connection} connection Its race has reached the countdown.
   * @param {View} view
   * @param {Answer | null} [answer]
   */
  show(connection, view, answer) {
    if (connection !== this.#connection) {
      [this.#connection, this.#announcements] = [connection, new Announcements(connection)];
      this.controls.setMode("reveal");
    }
    showStage("race", view.phase === "countdown" ? "Get ready" : "Race");
    this.#announcements?.show();
    if (answer) this.#report(connection, answer);
    if (view.phase === this.#phase) this.#redraw();
    else this.#enter(view);
    if (view.result) {
      showUnplayed(connection, view.result);
      showRematch(connection, view);
    }
    find("#resign").toggleAttribute(
      "disabled",
      Boolean(view.result) || connection.asked.has("resign"),
    );
  }

  leave() {
    this.#announcements?.stop();
    this.#question.close();
    this.controls.interrupt();
    dismiss("move");
    this.#connection = this.#announcements = this.#phase = null;
    // So that the arrow keys scroll the page again.
    this.board.set(IDLE);
  }

  live() {
    const connection = this.#connection;
    const playing = connection?.view?.phase === "racing" && !connection.asked.has("resign");
    return playing ? { size: SIZE, cells: connection.moves.cells } : null;
  }

  /**
   * @param {MoveKind} kind
   * @param {number} cell
   */
  play(kind, cell) {
    const connection = this.#connection;
    if (!connection) return;
    const { cells, awaited } = connection.moves;
    this.#flagged = -1;
    dismiss("move");
    // It is about to open, so it is too late to flag. A chord there may well make sense by then.
    if (awaited.has(cell) && kind !== "chord") return;
    if (cells[cell] === EXPLODED) return say("This mine has gone off");
    if (kind === "flag") return this.#flag(connection, cell);
    if (isFrozen(connection)) {
      shake(find("#news"));
      sound("refused");
      return say("Frozen: only flags work");
    }
    if (kind === "reveal" && cells[cell] !== COVERED)
      return reportMove(this.board, { kind, cell }, NOTHING, cells);
    connection.play(kind, cell);
    this.#redraw();
  }

  /** @param {number} cell */
  withdraw(cell) {
    if (cell !== this.#flagged || !this.live()) return;
    this.play("flag", cell);
    say("Flag move withdrawn");
  }

  /**
   * @param {Connection} connection
   * @param {number} cell
   */
  #flag(connection, cell) {
    const { cells, minesLeft } = connection.moves;
    if (cells[cell] === COVERED && minesLeft <= 0) return refuseFlag();
    if (cells[cell] >= COVERED) {
      connection.play(cells[cell] === FLAGGED ? "unflag" : "flag", cell);
      this.#flagged = cell;
      this.#redraw();
    }
    reportMove(this.board, { kind: "flag", cell }, NOTHING, cells);
  }

  /**
   * @param {Connection} connection
   * @param {Answer} answer
   */
  #report(connection, answer) {
    if (answer.exploded.length) shake(find("#you .lives"));
    // A move that was on its way when a mine went off is ignored, and the freeze says why.
    const ignored = !answer.opened.length && !answer.exploded.length && isFrozen(connection);
    if (!ignored && this.live()) reportMove(this.board, answer, answer, connection.moves.cells);
  }

  /** @param {View} view */
  #enter(view) {
    const { phase, result } = view;
    const watched = this.#phase !== null;
    this.#phase = phase;
    find("#countdown").hidden = phase !== "countdown";
    find("#race").classList.toggle("over", phase === "over");
    find("#result").hidden = find("#afterwards").hidden = !result;
    this.#draw();
    if (phase === "racing") {
      const number = this.live()?.cells.findIndex((state) => state > 0 && state < COVERED) ?? 0;
      this.board.select(Math.max(number, 0));
      if (!this.#question.open) this.board.focus();
      if (watched) sound("opening");
    } else if (result) {
      this.#question.close();
      this.controls.interrupt();
      dismiss("move");
      showResult(view, result);
      this.board.focus();
      if (watched) sound(result.outcome === "won" ? "won" : "lost");
      if (watched && result.outcome === "won") sweep(this.board);
    }
  }

  #draw() {
    if (!this.#connection?.view) return;
    const { view, moves } = this.#connection;
    const { result } = view;
    this.board.set({
      size: SIZE,
      cells: result ? finalCells(view.you.cells, result.mines) : moves.cells,
      awaited: result ? [] : moves.awaited,
      inert: view.phase === "countdown",
    });
    // A mine can go off with every flag already planted.
    showMinesLeft(result && view.you.share === 100 ? 0 : Math.max(moves.minesLeft, 0));
    showScores(view);
  }
}
