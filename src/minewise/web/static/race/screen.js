// Draws a race, and passes the player's moves to its link.

import { refuseFlag, showMinesLeft } from "../field/counter.js";
import { shake, sweep } from "../field/motion.js";
import { reportMove } from "../field/report.js";
import { FieldView } from "../field/view.js";
import { Controls } from "../input/controls.js";
import { NOTHING } from "../rules/game.js";
import { COVERED, EXPLODED, FLAGGED } from "../rules/position.js";
import { find, oncePerFrame } from "../ui/dom.js";
import { sound } from "../ui/feedback.js";
import { dismiss, say } from "../ui/notices.js";
import { isFrozen, News } from "./news.js";
import { SIZE } from "./protocol.js";
import { finalCells, showRematch, showResult, showUnplayed } from "./result.js";
import { showScores } from "./scores.js";
import { showStage } from "./stage.js";

/** @import { MoveKind } from "../rules/game.js" */
/** @import { Link } from "./link.js" */
/** @import { Answer } from "./moves.js" */
/** @import { View } from "./protocol.js" */

export class RaceScreen {
  field = new FieldView(find("#race .frame"));
  /** @type {Link | null} */
  #link = null;
  /** @type {News | null} */
  #news = null;
  /** @type {View["phase"] | null} */
  #phase = null;
  /** The cell of the last move, if that was a flag move. */
  #flagged = -1;
  /** @type {HTMLDialogElement} */
  #question = find("#resign-question");
  #redraw = oncePerFrame(() => this.#draw());

  constructor() {
    this.field.resize(SIZE);
    this.field.grid.inert = true;
    this.controls = new Controls(this.field, this);
    find("#resign").onclick = () => this.#question.showModal();
    this.#question.onclose = () => this.#link && this.field.focus();
    find("#resign-now").onclick = () => this.#link?.ask("resign");
    find("#rematch").onclick = () => this.#link?.ask("rematch");
  }

  /**
   * @param {Link} link Its race has reached the countdown.
   * @param {View} view
   * @param {Answer | null} [answer]
   */
  show(link, view, answer) {
    if (link !== this.#link) {
      [this.#link, this.#news] = [link, new News(link)];
      this.controls.setMode("reveal");
    }
    showStage("race", view.phase === "countdown" ? "Get ready" : "Race");
    this.#news?.show();
    if (answer) this.#report(link, answer);
    if (view.phase === this.#phase) this.#redraw();
    else this.#enter(view);
    if (view.result) {
      showUnplayed(link, view.result);
      showRematch(link, view);
    }
    find("#resign").toggleAttribute("disabled", Boolean(view.result) || link.asked.has("resign"));
  }

  leave() {
    this.#news?.stop();
    this.#question.close();
    this.controls.interrupt();
    dismiss("move");
    this.#link = this.#news = this.#phase = null;
    // So that the arrow keys scroll the page again.
    this.field.grid.inert = true;
  }

  live() {
    const link = this.#link;
    const playing = link?.view?.phase === "racing" && !link.asked.has("resign");
    return playing ? { size: SIZE, cells: link.moves.cells } : null;
  }

  /**
   * @param {MoveKind} kind
   * @param {number} cell
   */
  play(kind, cell) {
    const link = this.#link;
    if (!link) return;
    const { cells, awaited } = link.moves;
    this.#flagged = -1;
    dismiss("move");
    // It is about to open, so it is too late to flag. A chord there may well make sense by then.
    if (awaited.has(cell) && kind !== "chord") return;
    if (cells[cell] === EXPLODED) return say("This mine has gone off");
    if (kind === "flag") return this.#flag(link, cell);
    if (isFrozen(link)) {
      shake(find("#news"));
      sound("refused");
      return say("Frozen: only flags work");
    }
    if (kind === "reveal" && cells[cell] !== COVERED)
      return reportMove(this.field, { kind, cell }, NOTHING, cells);
    link.play(kind, cell);
    this.#redraw();
  }

  /** @param {number} cell */
  withdraw(cell) {
    if (cell !== this.#flagged || !this.live()) return;
    this.play("flag", cell);
    say("Flag move withdrawn");
  }

  /**
   * @param {Link} link
   * @param {number} cell
   */
  #flag(link, cell) {
    const { cells, minesLeft } = link.moves;
    if (cells[cell] === COVERED && minesLeft <= 0) return refuseFlag();
    if (cells[cell] >= COVERED) {
      link.play(cells[cell] === FLAGGED ? "unflag" : "flag", cell);
      this.#flagged = cell;
      this.#redraw();
    }
    reportMove(this.field, { kind: "flag", cell }, NOTHING, cells);
  }

  /**
   * @param {Link} link
   * @param {Answer} answer
   */
  #report(link, answer) {
    if (answer.exploded.length) shake(find("#you .lives"));
    // A move that was on its way when a mine went off is ignored, and the freeze says why.
    const ignored = !answer.opened.length && !answer.exploded.length && isFrozen(link);
    if (!ignored && this.live()) reportMove(this.field, answer, answer, link.moves.cells);
  }

  /** @param {View} view */
  #enter(view) {
    const { phase, result } = view;
    const watched = this.#phase !== null;
    this.#phase = phase;
    this.field.grid.inert = phase === "countdown";
    find("#countdown").hidden = phase !== "countdown";
    find("#race").classList.toggle("over", phase === "over");
    find("#result").hidden = find("#afterwards").hidden = !result;
    this.#draw();
    if (phase === "racing") {
      const number = this.live()?.cells.findIndex((state) => state > 0 && state < COVERED) ?? 0;
      this.field.select(Math.max(number, 0));
      if (!this.#question.open) this.field.focus();
      if (watched) sound("opening");
    } else if (result) {
      this.#question.close();
      this.controls.interrupt();
      dismiss("move");
      showResult(view, result);
      this.field.focus();
      if (watched) sound(result.outcome === "won" ? "won" : "lost");
      if (watched && result.outcome === "won") sweep(this.field);
    }
  }

  #draw() {
    if (!this.#link?.view) return;
    const { view, moves } = this.#link;
    const { result } = view;
    this.field.draw(result ? finalCells(view.you.cells, result.mines) : moves.cells);
    for (const [cell, element] of this.field.elements.entries()) {
      element.classList.toggle("awaited", !result && moves.awaited.has(cell));
    }
    // A mine can go off with every flag already planted.
    showMinesLeft(result && view.you.share === 100 ? 0 : Math.max(moves.minesLeft, 0));
    showScores(view);
  }
}
