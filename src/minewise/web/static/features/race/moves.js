// The player's field as the server has confirmed it, and the moves that are still on their way.

import { readCells } from "../../model/position-text.js";
import { SIZE } from "../../model/race.js";
import { chordTargets } from "../../rules/game.js";
import { COVERED, EXPLODED, FLAGGED } from "../../rules/position.js";

/** @import { Action, You } from "../../model/race.js" */
/** @typedef {{action: Action, cell: number, madeAt: number}} Move */
/** @typedef {{acked: number, pending: Move[]}} Backlog */
/** @typedef {{kind: "reveal" | "chord", cell: number, opened: number[], exploded: number[]}} Answer */

export class Moves {
  #confirmed = new Uint8Array(SIZE.width * SIZE.height).fill(COVERED);
  #acked;
  /** Oldest first. A move's number follows from its place. */
  #pending;
  /** Those that the server holds until the thaw. @type {{action: Action, cell: number}[]} */
  #waiting = [];
  #sent = 0;
  /** The field with every flag move made, answered or not. */
  cells = this.#confirmed.slice();
  /** The cells that unanswered moves will open. @type {Set<number>} */
  awaited = new Set();

  /** @param {Backlog} backlog What an earlier page left unanswered. */
  constructor({ acked, pending } = { acked: 0, pending: [] }) {
    this.#acked = acked;
    this.#pending = pending;
  }

  /** @returns {Backlog} */
  get backlog() {
    return { acked: this.#acked, pending: this.#pending };
  }

  /** A mine that went off counts as a flag. */
  get minesLeft() {
    return SIZE.mines - this.cells.filter((state) => [FLAGGED, EXPLODED].includes(state)).length;
  }

  get hasUnsent() {
    return this.#sent < this.#pending.length;
  }

  /**
   * @param {Action} action
   * @param {number} cell
   * @param {number} madeAt By the server's clock.
   */
  add(action, cell, madeAt) {
    this.#pending.push({ action, cell, madeAt });
    this.#foresee(action, cell);
  }

  nextToSend() {
    const move = this.#pending[this.#sent++];
    return { number: this.#acked + this.#sent, ...move };
  }

  /** The server ignores a number that it has seen, so this is safe whatever arrived. */
  sendAgain() {
    this.#sent = 0;
  }

  /**
   * @param {You} you
   * @returns {Answer | null} What the reveals and chords that this answers have done.
   */
  confirm({ acked, cells, waiting }) {
    const answered = this.#pending.splice(0, Math.max(acked - this.#acked, 0));
    const logged = [...this.#waiting, ...answered];
    const played = logged.slice(0, Math.max(logged.length - waiting.length, 0));
    this.#waiting = waiting.map(([action, cell]) => ({ action, cell }));
    const before = this.#confirmed;
    this.#acked = acked;
    this.#sent = Math.max(this.#sent - answered.length, 0);
    if (cells) this.#confirmed = readCells(cells);
    const after = this.#confirmed;
    this.cells = after.slice();
    this.awaited.clear();
    for (const { action, cell } of [...this.#waiting, ...this.#pending])
      this.#foresee(action, cell);

    const last = played.findLast(({ action }) => action === "reveal" || action === "chord");
    if (!last) return null;
    const changed = [...after.keys()].filter((cell) => after[cell] !== before[cell]);
    return {
      kind: last.action === "chord" ? "chord" : "reveal",
      cell: last.cell,
      opened: changed.filter((cell) => after[cell] < COVERED),
      exploded: changed.filter((cell) => after[cell] === EXPLODED),
    };
  }

  /**
   * @param {Action} action
   * @param {number} cell
   */
  #foresee(action, cell) {
    const { cells, awaited } = this;
    if (action === "chord") {
      if (cells[cell] >= COVERED) return;
      for (const target of chordTargets(SIZE, cells, cell)) awaited.add(target);
    } else if (action === "unflag") {
      if (cells[cell] === FLAGGED) cells[cell] = COVERED;
    } else if (cells[cell] === COVERED) {
      if (action === "flag") cells[cell] = FLAGGED;
      else awaited.add(cell);
    }
  }
}
