// The one live field of Learn or Train. It draws an attempt, and answers each move beside the field.

import { Attempt, reply } from "../model/attempt.js";
import { COVERED, FLAGGED, MINE, WRONG_FLAG } from "../rules/position.js";
import { find, write } from "../ui/dom.js";
import { sound } from "../ui/feedback.js";
import { dismiss, say } from "../ui/notices.js";
import { Board } from "./board.js";
import { showMinesLeft } from "./counter.js";
import { paintMarks } from "./drawing/marks.js";
import { howToPlay } from "./how-to-play.js";
import { Controls } from "./input/controls.js";
import { sweep } from "./motion.js";

/** @import { MoveKind } from "../rules/game.js" */
/** @import { Reply } from "../model/attempt.js" */
/** @import { Playable } from "./input/controls.js" */

/**
 * @typedef {object} Host The page's side of it.
 * @property {Playable["commands"]} commands
 * @property {() => void} drawn The attempt has been drawn, and the page's buttons may follow it.
 * @property {(answer: Reply) => void} answered A move was made that can no longer be withdrawn.
 */

const HOW = reply("plain", "");
const WON_TEXT = "Every safe cell is open. That is the whole game: now try a real field.";

export class DrillBoard {
  element = find("#drill-board");
  board = new Board(find(".frame", this.element));
  attempt = new Attempt([]);
  /** Whether it takes no moves, though the attempt is not solved. */
  closed = false;
  #reply = HOW;
  /** Which of the reply's steps is on show. */
  #step = 0;
  #label = "";
  /** @type {{attempt: Attempt, reply: Reply} | null} */
  #before = null;
  #touching = false;
  /** The reply to a long press, which counts only if the finger lifts. @type {Reply | null} */
  #pending = null;
  #host;

  /**
   * @param {Host} host
   * @param {HTMLElement | Document} [scope] Where its keys are heard.
   */
  constructor(host, scope = this.element) {
    this.#host = host;
    this.commands = host.commands;
    this.board.canvas.paintMarks = paintMarks;
    this.controls = new Controls(this.board, this, scope);
    find("#further").onclick = () => {
      this.answer(this.#reply, (this.#step + 1) % this.#reply.steps.length);
    };
    this.board.grid.addEventListener("pointerdown", ({ pointerType }) => {
      this.#touching = pointerType !== "mouse";
    });
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, () => {
        this.#touching = false;
        this.#confirm();
      });
    }
  }

  /**
   * @param {Attempt} attempt
   * @param {string} label
   */
  show(attempt, label = this.#label) {
    [this.attempt, this.#label, this.closed] = [attempt, label, false];
    [this.#before, this.#pending] = [null, null];
    [this.#reply, this.#step] = [attempt.solved ? attempt.praise : HOW, 0];
    this.controls.interrupt();
    this.controls.setMode("reveal");
    this.#draw();
    this.board.select(0);
  }

  focus() {
    this.board.focus();
    say(this.attempt.drill.task);
  }

  live() {
    const { solved, drill } = this.attempt;
    return !drill || solved || this.closed ? null : { size: drill.size, cells: this.attempt.cells };
  }

  /**
   * @param {MoveKind} kind
   * @param {number} cell
   */
  play(kind, cell) {
    const { attempt } = this;
    this.#before = { attempt: attempt.copy(), reply: this.#reply };
    const answer = attempt.play(kind, cell);
    const movedOn = attempt.at > this.#before.attempt.at;
    // The next move of a first game must not depend on remembering to change the mode back.
    if (movedOn) this.controls.setMode("reveal");
    this.answer(answer, 0, movedOn ? attempt.drill.task : "");
    if (attempt.solved) {
      sweep(this.board);
      this.board.focus();
    }
    if (answer.tone === "wrong") sound("refused");
    if (answer.tone === "right")
      sound(attempt.solved ? "won" : kind === "flag" ? "flag" : "reveal");
    this.#pending = answer;
    if (!this.#touching) this.#confirm();
  }

  #confirm() {
    const answer = this.#pending;
    this.#pending = null;
    if (answer) this.#host.answered(answer);
  }

  withdraw() {
    if (!this.#before) return;
    Object.assign(this.attempt, this.#before.attempt);
    [this.#reply, this.#step, this.#before, this.#pending] = [this.#before.reply, 0, null, null];
    this.#draw();
    say("Flag move withdrawn");
  }

  showAnswer() {
    this.answer(reply("plain", "", this.attempt.drill.answer));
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
    const { drill, drills, cells, solved, guided, at, found } = this.attempt;
    const { supposed, ...marks } =
      this.#reply.steps[this.#step]?.marks ?? (solved ? {} : drill.lead);
    const shown = supposed ? withLayout(cells, supposed) : cells;
    const cleared = solved ? [] : found.filter((cell) => shown[cell] === COVERED);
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
    this.#drawReply();
    dismiss("move");
    this.#host.drawn();
  }

  /** A first game names the control for each step's move, and a drill those for any. */
  #how() {
    const { guided, solved, wanted } = this.attempt;
    if (guided) return solved ? "" : howToPlay([wanted], this.board.keyed);
    if (this.#reply !== HOW) return "";
    return howToPlay(wanted === "chord" ? [wanted] : ["reveal", "flag"], this.board.keyed);
  }

  #drawReply() {
    const { tone, judgement, steps } = this.#reply;
    const step = steps[this.#step];
    find("#reply").dataset.tone = tone;
    write(find("#judgement"), judgement);
    write(find("#reason"), step?.text ?? this.#how());
    write(find("#verdict"), step?.verdict ?? "");
    find("#further").hidden = steps.length < 2;
    write(
      find("#further"),
      `${this.#step + 1 < steps.length ? "More" : "Again"} (${this.#step + 1} of ${steps.length})`,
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
