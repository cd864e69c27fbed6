// The coach's answer: its card, and its marks and odds on the field.

import { ask, NoServerError } from "../coach/ask.js";
import { drawMarks } from "../coach/marks.js";
import { Proof } from "../study/proof.js";
import { bringIntoSight } from "../study/sight.js";
import { find, write } from "../ui/dom.js";
import { say } from "../ui/notices.js";

/** @import { Marks, Explanation } from "../coach/marks.js" */
/** @import { FieldView } from "../field/view.js" */
/** @import { Odds } from "../review/odds.js" */
/** @import { SentPosition } from "../study/files.js" */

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

export const NO_SERVER = "The analyser needs the Minewise server, which cannot be reached.";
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
  #analysis = plain("", "");
  #proof = new Proof(() => {
    this.#draw();
    bringIntoSight(this.view, this.#marks());
  });
  /** @type {Question | null} */
  #wanted = null;
  #asking = false;
  #drawing = false;
  #timer = 0;
  /** @type {HTMLInputElement} */
  #withOdds = find("#with-odds");

  /** @param {FieldView} view */
  constructor(view) {
    this.view = view;
    this.#withOdds.onchange = () => this.#draw();
    find("#retry").onclick = () => {
      find("#headline").focus();
      this.#fetch();
    };
  }

  /**
   * Show words that need no server, and drop any question that is out.
   * @param {string} headline
   * @param {string} summary
   */
  tell(headline, summary) {
    this.#wanted = null;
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
    find("#desk").dataset.stale = "";
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#fetch(), drawing ? SETTLE_MS : 0);
  }

  async #fetch() {
    const position = this.#wanted;
    if (this.#asking || !position) return;
    this.#asking = true;
    let failed = false;
    const analysis = await ask("/api/analysis", position).catch((error) => {
      failed = true;
      const away = error instanceof NoServerError;
      return plain("No answer.", away ? `${NO_SERVER} Your position is kept.` : error.message);
    });
    this.#asking = false;
    if (position !== this.#wanted) {
      this.#fetch();
      return;
    }
    this.#show(analysis);
    find("#retry").hidden = !failed;
    say(`${analysis.headline} ${analysis.summary}`);
    if (!this.#drawing) bringIntoSight(this.view, this.#marks());
  }

  /** @param {Analysis} analysis */
  #show(analysis) {
    this.#analysis = analysis;
    this.#proof.show(analysis.steps);
    delete find("#desk").dataset.stale;
    find("#desk").toggleAttribute("data-impossible", !analysis.possible);
    write(find("#headline"), analysis.headline);
    write(find("#summary"), analysis.summary);
    find("#lesson").setAttribute("href", `/learn#${analysis.lesson ?? ""}`);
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
    drawMarks(this.view, { ...marks, cleared, known }, odds?.cells);
    write(find("#odds-note"), odds?.note ?? "");
  }
}
