// The page's one live field. It draws an attempt, and answers each move beside the field.

import { Board } from "../../board/board.js";
import { showMinesLeft } from "../../board/counter.js";
import { Controls } from "../../board/input/controls.js";
import { sweep } from "../../board/motion.js";
import { COVERED, FLAGGED, MINE, WRONG_FLAG } from "../../rules/position.js";
import { find, write } from "../../ui/dom.js";
import { sound } from "../../ui/feedback.js";
import { dismiss, say } from "../../ui/notices.js";
import { Attempt, reply } from "./attempt.js";

/** @import { MoveKind } from "../../rules/game.js" */
/** @import { Reply } from "./attempt.js" */

const HOW = reply("plain", "");
const HOW_TEXT = "A tap opens a cell. To flag, hold or right-click it, press F, or choose Flag.";
const WON_TEXT = "Every safe cell is open. That is the whole game: now try a real field.";

export class DrillBoard {
  element = find("#drill-board");
  board = new Board(find(".frame", this.element));
  #reply = HOW;
  /** Which of the reply's steps is on show. */
  #step = 0;
  #label = "";
  #attempt = new Attempt([]);
  /** @type {{attempt: Attempt, reply: Reply} | null} */
  #before = null;

  /** @param {() => void} askForDrill */
  constructor(askForDrill) {
    this.commands = { fresh: () => this.#attempt.guided || askForDrill() };
    this.controls = new Controls(this.board, this, this.element);
    find("#drill").onclick = askForDrill;
    find("#show").onclick = () => this.answer(reply("plain", "", this.#attempt.drill.answer));
    find("#further").onclick = () => {
      this.answer(this.#reply, (this.#step + 1) % this.#reply.steps.length);
    };
    find("#over").onclick = () => {
      Object.assign(this.#attempt, new Attempt(this.#attempt.drills));
      this.show(this.#attempt, this.#label);
      this.focus();
    };
  }

  /**
   * @param {Attempt} attempt
   * @param {string} label
   */
  show(attempt, label) {
    [this.#attempt, this.#label, this.#before] = [attempt, label, null];
    [this.#reply, this.#step] = [attempt.solved ? attempt.praise : HOW, 0];
    this.controls.interrupt();
    this.controls.setMode("reveal");
    this.#draw();
    this.board.select(0);
  }

  focus() {
    this.board.focus();
    say(this.#attempt.drill.task);
  }

  live() {
    const { solved, drill, cells } = this.#attempt;
    return solved ? null : { size: drill.size, cells };
  }

  /**
   * @param {MoveKind} kind
   * @param {number} cell
   */
  play(kind, cell) {
    const attempt = this.#attempt;
    this.#before = { attempt: attempt.copy(), reply: this.#reply };
    const answer = attempt.play(kind, cell);
    const movedOn = attempt.at > this.#before.attempt.at;
    // The next move of a first game must not depend on remembering to change the mode back.
    if (movedOn) this.controls.setMode("reveal");
    this.answer(answer, 0, movedOn ? attempt.drill.task : "");
    if (attempt.solved) {
      sweep(this.board);
      this.board.focus();
      find(".buttons", this.element).scrollIntoView({ block: "nearest" });
    }
    if (answer.tone === "wrong") sound("refused");
    if (answer.tone === "right")
      sound(attempt.solved ? "won" : kind === "flag" ? "flag" : "reveal");
  }

  withdraw() {
    if (!this.#before) return;
    Object.assign(this.#attempt, this.#before.attempt);
    [this.#reply, this.#step, this.#before] = [this.#before.reply, 0, null];
    this.#draw();
    say("Flag move withdrawn");
  }

  /**
   * @param {Reply} answer
   * @param {number} step
   * @param {string} more Said to a screen reader after it.
   */
  answer(answer, step = 0, more = "") {
    [this.#reply, this.#step] = [answer, step];
    this.#draw();
    if (answer.tone !== "right") find("#reply").scrollIntoView({ block: "nearest" });
    const said = [find("#reply p").textContent, answer.steps[step]?.whereabouts, more];
    say(
      said
        .map((part) => part?.trim())
        .filter(Boolean)
        .join(" "),
    );
  }

  #draw() {
    const { drill, drills, cells, solved, guided, at, found } = this.#attempt;
    const { supposed, ...marks } =
      this.#reply.steps[this.#step]?.marks ?? (solved ? {} : drill.lead);
    const shown = supposed ? withLayout(cells, supposed) : cells;
    const cleared = found.filter((cell) => shown[cell] === COVERED);
    const odds = this.#reply.steps.length ? drill.odds : {};
    this.board.set({
      size: drill.size,
      cells: shown,
      marks: { ...marks, cleared: [...cleared, ...(marks.cleared ?? [])] },
      odds: Array.from(cells, (_, cell) => String(odds[cell] ?? "")),
    });
    showMinesLeft(drill.size.mines - cells.filter((state) => state === FLAGGED).length);
    write(find("#stage"), guided ? `Step ${at + 1} of ${drills.length}` : this.#label);
    write(find("#task"), guided && solved ? WON_TEXT : drill.task);
    this.element.classList.toggle("guided", guided);
    find(".dock", this.element).hidden = solved;
    find("#show").hidden = solved || guided;
    find("#over").hidden = !solved;
    find("#drill").hidden = guided;
    find("#drill").classList.toggle("primary", solved);
    find("#play").hidden = !(guided && solved);
    this.#drawReply();
    dismiss("move");
  }

  #drawReply() {
    const { tone, judgement, steps } = this.#reply;
    const step = steps[this.#step];
    find("#reply").dataset.tone = tone;
    write(find("#judgement"), judgement);
    write(find("#reason"), this.#reply === HOW ? HOW_TEXT : (step?.text ?? ""));
    write(find("#verdict"), step?.verdict ?? "");
    find("#further").hidden = steps.length < 2;
    write(
      find("#further"),
      `${this.#step + 1 < steps.length ? "Next" : "Again"} (${this.#step + 1} of ${steps.length})`,
    );
  }
}

/**
 * The cells as they would be drawn after a loss, with these mines.
 * @param {Uint8Array} cells
 * @param {number[]} mines
 */
const withLayout = (cells, mines) =>
  cells.map((state, cell) => {
    if (mines.includes(cell)) return state === COVERED ? MINE : state;
    return state === FLAGGED ? WRONG_FLAG : state;
  });
