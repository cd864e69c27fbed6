// The moves of a fair game: which can be played at once, and which must wait for the solver.
// All that is known to be safe here, the solver has said. minewise/api/fair.py is the reference.

import { chordTargets } from "../rules/game.js";
import { Layout } from "../rules/layout.js";
import { COVERED, FLAGGED } from "../rules/position.js";
import { writePosition } from "./position-text.js";
import { layoutText } from "./record.js";

/** @import { Move, Solo } from "./solo.js" */
/** @typedef {[opened: number[], safe: number[]]} SafeOnce */
/** @typedef {{mines: number[] | null, ahead: SafeOnce[]}} Answer */
/** @typedef {ReturnType<FairGame["question"]>} Question */

/** Of the time between two moves made during a wait, no more than this is the player's own. */
const LONGEST_GAP_MS = 1000;

export class FairGame {
  /** A cell that is proven safe stays so. @type {Set<number>} */
  #safe = new Set();
  /** Cells that are safe once others are open, as long as no mine moves. @type {SafeOnce[]} */
  #ahead = [];
  /** The pending move on which the solver has ruled. @type {Move | null} */
  #ruled = null;
  /** Whether the clock has run on through a wait. */
  #waited;

  /** @param {Solo} solo */
  constructor(solo) {
    this.solo = solo;
    this.#waited = solo.pending.length > 0;
  }

  /**
   * Plays the pending moves in order, up to the first that needs the solver.
   * @param {(move: Move) => void} play
   * @returns {Move | undefined} That move.
   */
  proceed(play) {
    const { solo } = this;
    if (this.#waited) this.#refundWait();
    while (solo.pending.length && solo.takesMoves) {
      const [move] = solo.pending;
      if (move !== this.#ruled && !this.#opens(move).every((cell) => this.#isSafe(cell))) break;
      solo.pending.shift();
      play(move);
    }
    this.#waited = solo.pending.length > 0;
    return solo.pending[0];
  }

  /** @param {Move} [move] With none, it asks only what is safe. */
  question(move) {
    const { setup, game, moves } = this.solo;
    return {
      position: writePosition(setup.size, game.cells),
      layout: game.layout && layoutText(game.layout),
      seed: setup.seed,
      near: (move ?? moves.at(-1))?.cell ?? 0,
      opens: move ? this.#opens(move) : [],
    };
  }

  /**
   * Takes in an answer. One about a move counts only while that move is the next to be played.
   * @param {Question} question
   * @param {Answer} answer
   * @param {Move} [move]
   */
  learn(question, { mines, ahead }, move) {
    const { solo } = this;
    const { game } = solo;
    if (move && move !== solo.pending[0]) return;
    if (!game.layout || question.layout !== layoutText(game.layout)) return;
    if (mines) {
      solo.relaid = game.layout = new Layout(game.size, mines);
      this.#ahead = [];
    }
    this.#ruled = move ?? this.#ruled;
    // The answer to a move speaks of the position after it.
    const later = ahead.map(
      ([opened, safe]) => /** @type {SafeOnce} */ ([[...question.opens, ...opened], safe]),
    );
    this.#ahead = [...this.#unmet(), ...later];
  }

  /** The field as the pending moves will leave it, as far as that is known. */
  get pendingOnField() {
    const { game, pending } = this.solo;
    const cells = game.cells.slice();
    /** @type {number[]} */
    const awaited = [];
    for (const move of pending) {
      const { kind, cell } = move;
      if (kind !== "flag") awaited.push(...this.#opens(move, cells));
      else if (cells[cell] === FLAGGED) cells[cell] = COVERED;
      else if (cells[cell] === COVERED && !awaited.includes(cell)) cells[cell] = FLAGGED;
    }
    return { cells, awaited };
  }

  /** The first reveal needs no ruling: it is always safe. @param {Move} move */
  #opens({ kind, cell }, cells = this.solo.game.cells) {
    const { size, status } = this.solo.game;
    if (kind === "flag" || status === "ready") return [];
    if (kind === "chord") return chordTargets(size, cells, cell);
    return cells[cell] === COVERED ? [cell] : [];
  }

  /** @param {number} cell */
  #isSafe(cell) {
    if (!this.#safe.has(cell)) this.#ahead = this.#unmet();
    return this.#safe.has(cell);
  }

  /** Notes the cells whose condition is met, and gives the entries that may still be of use. */
  #unmet() {
    const { cells } = this.solo.game;
    return this.#ahead.filter(([opened, safe]) => {
      if (opened.some((cell) => cells[cell] >= COVERED))
        return safe.some((cell) => cells[cell] >= COVERED && !this.#safe.has(cell));
      for (const cell of safe) this.#safe.add(cell);
      return false;
    });
  }

  /** Sets the clock back to the player's last move: what came after it was the solver's time. */
  #refundWait() {
    const { pending, clock, game, paused } = this.solo;
    pending.slice(1).forEach((move, at) => {
      const before = pending[at].ms;
      move.ms = Math.max(before, Math.min(move.ms, before + LONGEST_GAP_MS));
    });
    if (!pending.length) return;
    clock.stop(pending[pending.length - 1].ms);
    if (game.status === "playing" && !paused) clock.start();
  }
}
