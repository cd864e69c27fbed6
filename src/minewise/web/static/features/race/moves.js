// The player's field as the server has confirmed it, and the moves that are still on their way.

import { readCells } from "../../model/position-text.js";
import { isRanked, roundRules, SIZE } from "../../model/race.js";
import { chordTargets } from "../../rules/game.js";
import { COVERED, EXPLODED, FLAGGED } from "../../rules/position.js";
import { around } from "../../rules/size.js";

/** @import { Action, View } from "../../model/race.js" */
/**
 * A duel's has no `round`, and only a chord in co-op the `flags` that its player saw.
 * @typedef {{action: Action, cell: number, madeAt: number, round?: number, flags?: number[]}} Move
 */
/** @typedef {{acked: number, pending: Move[]}} Backlog */
/** @typedef {{kind: "reveal" | "chord", cell: number, opened: number[], exploded: number[], outdated: boolean}} Answer */

export class Moves {
  size = SIZE;
  /** Not in a duel. @type {number | undefined} */
  #round;
  #shared = false;
  #confirmed = new Uint8Array(SIZE.width * SIZE.height).fill(COVERED);
  #acked;
  /** Oldest first. A move's number follows from its place. */
  #pending;
  /** Those that the server holds until the thaw. @type {Omit<Move, "madeAt">[]} */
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
    return (
      this.size.mines - this.cells.filter((state) => [FLAGGED, EXPLODED].includes(state)).length
    );
  }

  /** Those of this round. One of an earlier round is only sent to keep the numbers in step. */
  get unanswered() {
    return this.#pending.filter(({ round }) => round === this.#round);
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
    const flags = this.#shared && action === "chord" ? this.#flagsAround(cell) : undefined;
    this.#pending.push({ action, cell, madeAt, round: this.#round, flags });
    this.#foresee(action, cell);
  }

  nextToSend() {
    const move = this.#pending[this.#sent++];
    return { number: this.#acked + this.#sent, ...move };
  }

  /**
   * For a new socket. The server ignores a number that it has seen, so this is safe whatever arrived.
   * @param {boolean} seated A watcher's moves would never be answered.
   */
  sendAgain(seated) {
    this.#pending = seated ? this.unanswered : [];
    this.#sent = 0;
  }

  /**
   * @param {View} view
   * @returns {Answer | null} What the reveals and chords that this answers have done.
   */
  confirm(view) {
    const { acked, cells, waiting } = view.you;
    this.#follow(view);
    const answered = this.#pending.splice(0, Math.max(acked - this.#acked, 0));
    const logged = [...this.#waiting, ...answered.filter(({ round }) => round === this.#round)];
    const played = logged.slice(0, Math.max(logged.length - waiting.length, 0));
    this.#waiting = waiting.map(([action, cell]) => ({ action, cell }));
    const before = this.#confirmed;
    this.#acked = acked;
    this.#sent = Math.max(this.#sent - answered.length, 0);
    if (cells) this.#confirmed = readCells(cells);
    const after = this.#confirmed;
    this.cells = after.slice();
    this.awaited.clear();
    for (const { action, cell } of [...this.#waiting, ...this.unanswered])
      this.#foresee(action, cell);

    const last = played.findLast(({ action }) => action === "reveal" || action === "chord");
    if (!last) return null;
    const changed = [...after.keys()].filter((cell) => after[cell] !== before[cell]);
    return {
      kind: last.action === "chord" ? "chord" : "reveal",
      cell: last.cell,
      opened: changed.filter((cell) => after[cell] < COVERED),
      exploded: changed.filter((cell) => after[cell] === EXPLODED),
      outdated: Boolean(last.flags) && String(last.flags) !== String(this.#flagsAround(last.cell)),
    };
  }

  /** A room's next round has a new field. @param {View} view */
  #follow(view) {
    if (!(view.rules.hosted || isRanked(view.opponent)) || view.round === this.#round) return;
    const { width, height, mines, shared } = roundRules(view);
    this.size = { width, height, mines, name: null };
    [this.#round, this.#shared, this.#waiting] = [view.round, shared, []];
    this.#confirmed = new Uint8Array(width * height).fill(COVERED);
  }

  /** @param {number} cell */
  #flagsAround(cell) {
    return around(this.size)[cell].filter((near) => [FLAGGED, EXPLODED].includes(this.cells[near]));
  }

  /**
   * @param {Action} action
   * @param {number} cell
   */
  #foresee(action, cell) {
    const { cells, awaited } = this;
    if (action === "chord") {
      if (cells[cell] >= COVERED) return;
      for (const target of chordTargets(this.size, cells, cell)) awaited.add(target);
    } else if (action === "unflag") {
      if (cells[cell] === FLAGGED) cells[cell] = COVERED;
    } else if (cells[cell] === COVERED) {
      if (action === "flag") cells[cell] = FLAGGED;
      else awaited.add(cell);
    }
  }
}
