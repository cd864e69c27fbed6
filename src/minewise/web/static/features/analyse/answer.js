// The coach's answer: its card, and its marks and odds on the field.

import { paintMarks } from "../../board/drawing/marks.js";
import { bringIntoSight } from "../../board/scrolling.js";
import { lessonAddress } from "../../client/addresses.js";
import { ask, NoServerError } from "../../client/api.js";
import { find, write } from "../../ui/dom.js";
import { say } from "../../ui/notices.js";
import { Proof } from "../../ui/proof.js";

/** @import { Board, BoardState } from "../../board/board.js" */
/** @import { Marks, Explanation } from "../../model/explanation.js" */
/** @import { Odds } from "../../model/explanation.js" */
/** @import { SentPosition } from "../../model/position-text.js" */

/**
 * @typedef {object} Analysis
 * @property {boolean} possible
 * @property {string} headline
 * @property {string} summary
 * @property {Marks} marks
 * @property {Explanation[]} steps
 * @property {string | null} lesson
 * @property {Odds} odds
 */

/** @typedef {SentPosition & {cut?: string[]}} Question */

/** A stroke of the mouse is one question, not one for each cell. */
const SETTLE_MS = 150;

/** @type {(headline: string, summary: string) => Analysis} */
const plain = (headline, summary) => ({
  possible: true,
  headline,
  summary,
  marks: {},
  steps: [],
  lesson: null,
  odds: { cells: [], note: "" },
});

export class Answer {
  /** @type {BoardState} */
  #field = { size: { width: 0, height: 0 }, cells: new Uint8Array() };
  #analysis = plain("", "");
  #proof = new Proof(() => {
    this.#draw();
    bringIntoSight(this.board, this.#marks());
  });
  /** @type {Question | null} */
  #wanted = null;
  #asking = new AbortController();
  #drawing = false;
  #timer = 0;
  /** @type {HTMLInputElement} */
  #withOdds = find("#with-odds");

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    board.canvas.paintMarks = paintMarks;
    this.#withOdds.onchange = () => this.#draw();
    find("#retry").onclick = () => {
      find("#headline").focus();
      this.#fetch();
    };
  }

  /**
   * Draw the field that the answer is about.
   * @param {BoardState} field
   */
  showField(field) {
    const { size } = this.#field;
    // Marks are by index, so they mean nothing on another size.
    if (size.width !== field.size.width || size.height !== field.size.height) this.#wanted = null;
    this.#field = field;
    if (this.#wanted) this.#draw();
    else this.#show(plain("", ""));
  }

  /**
   * Show words that need no coach, and drop any question that is out.
   * @param {string} headline
   * @param {string} summary
   */
  tell(headline, summary) {
    this.#wanted = null;
    this.#asking.abort();
    this.#show(plain(headline, summary));
  }

  /**
   * One question is out at a time, however fast the player draws.
   * @param {Question} position
   * @param {boolean} drawing If so, the field must not scroll away under the player's hand.
   */
  analyse(position, drawing) {
    if (!drawing || !this.#wanted) this.tell("Working it out…", "");
    [this.#wanted, this.#drawing] = [position, drawing];
    find("#editor").dataset.stale = "";
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#fetch(), drawing ? SETTLE_MS : 0);
  }

  async #fetch() {
    const position = this.#wanted;
    if (!position) return;
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    let failed = false;
    const analysis = await ask("analysis", position, signal).catch((error) => {
      failed = true;
      const kept = error instanceof NoServerError ? " Your position is kept." : "";
      return plain("No answer.", error.message + kept);
    });
    if (signal.aborted || position !== this.#wanted) return;
    this.#show(analysis);
    find("#retry").hidden = !failed;
    say(`${analysis.headline} ${analysis.summary}`);
    if (!this.#drawing) bringIntoSight(this.board, this.#marks());
  }

  /** @param {Analysis} analysis */
  #show(analysis) {
    this.#analysis = analysis;
    this.#proof.show(analysis.steps);
    delete find("#editor").dataset.stale;
    find("#editor").toggleAttribute("data-impossible", !analysis.possible);
    write(find("#headline"), analysis.headline);
    write(find("#summary"), analysis.summary);
    find("#lesson").setAttribute("href", lessonAddress(analysis.lesson ?? ""));
    find("#retry").hidden = true;
    this.#draw();
  }

  #marks() {
    return this.#proof.marks ?? this.#analysis.marks;
  }

  #draw() {
    const odds = this.#withOdds.checked ? this.#analysis.odds : null;
    // A crop has no odds. In their place, all that is certain is shown under the step's own marks.
    const { safe = [], mine = [] } = this.#analysis.marks;
    const marks = this.#marks();
    const [cleared, known] = [
      [...safe, ...(marks.cleared ?? [])],
      [...mine, ...(marks.known ?? [])],
    ];
    this.board.set({ ...this.#field, marks: { ...marks, cleared, known }, odds: odds?.cells });
    write(find("#odds-note"), odds?.note ?? "");
  }
}
