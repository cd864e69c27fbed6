// A player's way through a drill. The coach has worked out every answer: this only looks them up.

import { chordTargets } from "../rules/game.js";
import { COVERED, FLAGGED } from "../rules/position.js";
import { plural } from "./words.js";

/** @import { MoveKind } from "../rules/game.js" */
/** @import { Size } from "../rules/size.js" */
/** @import { Marks } from "./explanation.js" */

/**
 * `supposed` is a whole layout, to show that it fits.
 * @typedef {{text: string, verdict: string, whereabouts: string, marks: Marks & {supposed?: number[]}}} Step
 */

/**
 * As in minewise/coach/drills/drill.py.
 * @typedef {object} Drill
 * @property {string} idea
 * @property {string} task
 * @property {Size} size
 * @property {number[]} cells
 * @property {number[]} after
 * @property {number[]} asked
 * @property {number[]} safe
 * @property {number[]} mines
 * @property {Step[]} answer
 * @property {Record<number, Step[]>} reasons
 * @property {Record<number, number>} odds
 * @property {Marks} lead
 * @property {boolean} oneMove Whether any one right move solves it.
 */

/** @typedef {{tone: "right" | "wrong" | "plain", judgement: string, steps: Step[]}} Reply */

/** @type {(tone: Reply["tone"], judgement: string, steps?: Step[]) => Reply} */
export const reply = (tone, judgement, steps = []) => ({ tone, judgement, steps });

export class Attempt {
  at = 0;
  solved = false;
  /**
   * The cells answered rightly so far. Safe ones stay covered until the drill is solved.
   * @type {number[]}
   */
  found = [];

  /** @param {Drill[]} drills One, or each move of a guided game. */
  constructor(drills) {
    this.drills = drills;
  }

  get drill() {
    return this.drills[this.at];
  }

  get guided() {
    return this.drills.length > 1;
  }

  get cells() {
    const { cells, after, mines } = this.drill;
    const shown = Uint8Array.from(this.solved ? after : cells);
    for (const cell of this.found) if (mines.includes(cell)) shown[cell] = FLAGGED;
    return shown;
  }

  get praise() {
    if (this.guided) return reply("right", "You won!");
    if (this.drill.oneMove) return reply("right", "Solved.", this.drill.reasons[this.found[0]]);
    const [step] = this.drill.answer.slice(-1);
    // Except for a guess, the field now shows the verdict.
    const verdict = this.drill.idea === "guessing" ? step.verdict : "";
    return reply("right", "Solved.", [{ ...step, verdict }]);
  }

  /** The kind of move that a step of a guided game asks for. @returns {MoveKind} */
  get wanted() {
    return this.drill.idea === "chords" ? "chord" : this.drill.safe.length ? "reveal" : "flag";
  }

  copy() {
    return Object.assign(new Attempt(this.drills), this);
  }

  /**
   * A wrong move is never made: it is only answered.
   * @param {MoveKind} kind
   * @param {number} cell
   * @returns {Reply}
   */
  play(kind, cell) {
    const state = this.cells[cell];
    if (kind === "chord") return this.#chord(cell);
    if (state < COVERED) return reply("plain", "That cell is open already.");
    if (kind === "flag") return state === FLAGGED ? this.#lift(cell) : this.#flag(cell);
    if (state === FLAGGED) return reply("plain", "A flagged cell cannot be opened.");
    if (this.drill.idea === "chords" && this.drill.safe.includes(cell)) {
      return reply("plain", "That cell is safe, but use a chord, on the number itself.");
    }
    return this.#open([cell]);
  }

  /** @param {number} cell */
  #chord(cell) {
    const { cells } = this;
    const targets = chordTargets(this.drill.size, cells, cell);
    if (targets.length) return this.#open(targets);
    if (!cells[cell] || cells[cell] >= COVERED) return reply("plain", "A chord needs a number.");
    const flags = plural(cells[cell], "flag");
    return reply("plain", `A chord here needs exactly ${flags} and a cell to open.`);
  }

  /** @param {number[]} cells */
  #open(cells) {
    const { idea, asked, safe } = this.drill;
    if (idea === "guessing") {
      if (asked.includes(cells[0])) return this.#solve(cells);
      return reply("wrong", "There is a safer guess.", this.drill.reasons[cells[0]]);
    }
    const wrong = cells.find((cell) => !safe.includes(cell));
    return wrong === undefined ? this.#accept(cells, "Safe.") : this.#refuse(wrong);
  }

  /** @param {number} cell */
  #flag(cell) {
    if (this.drill.idea === "guessing") return reply("plain", "No mine is certain: open a cell.");
    return this.drill.mines.includes(cell) ? this.#accept([cell], "A mine.") : this.#refuse(cell);
  }

  /** @param {number} cell */
  #lift(cell) {
    if (this.drill.idea !== "flags") return reply("plain", "That flag is right, so it stays.");
    return this.drill.asked.includes(cell) ? this.#solve() : this.#refuse(cell);
  }

  /** @param {number} cell */
  #refuse(cell) {
    const { safe, mines, reasons, answer, asked } = this.drill;
    if (this.guided && !asked.includes(cell)) {
      const pointer = { ...answer[0], text: "The right one is marked." };
      return reply("wrong", "Not that cell.", [pointer]);
    }
    const truth = mines.includes(cell) ? "a mine" : safe.includes(cell) ? "safe" : "";
    const judgement = truth ? `No: that cell is ${truth}.` : "That cell could be either.";
    if (this.guided)
      return reply("wrong", `${judgement} ${truth === "safe" ? "Open" : "Flag"} it.`);
    return reply("wrong", judgement, reasons[cell] ?? answer);
  }

  /**
   * @param {number[]} cells
   * @param {string} judgement
   */
  #accept(cells, judgement) {
    const { asked, idea } = this.drill;
    this.found = [...new Set([...this.found, ...cells])];
    const left = asked.filter((cell) => !this.found.includes(cell)).length;
    if (!left || this.drill.oneMove) return this.#solve();
    if (cells.some((cell) => asked.includes(cell))) {
      return reply("right", `${judgement} ${plural(left, "cell")} to go.`);
    }
    const rest = idea === "flags" ? "the wrong flag" : "what this idea settles by itself";
    return reply("right", `${judgement} Now find ${rest}.`);
  }

  /** @param {number[]} found */
  #solve(found = this.found) {
    this.found = found;
    if (!this.guided || this.at === this.drills.length - 1) {
      this.solved = true;
      return this.praise;
    }
    this.at++;
    this.found = [];
    return reply("right", "Right.");
  }
}
