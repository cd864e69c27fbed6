// The one state object of a solo game: the rules' game, with its timed moves and its clock.

import { Game } from "../rules/game.js";
import { COVERED } from "../rules/position.js";
import { sizeNumbers } from "../rules/size.js";
import { Clock } from "./clock.js";

/** @import { MoveKind } from "../rules/game.js" */
/** @import { Size } from "../rules/size.js" */
/** @typedef {{kind: MoveKind, cell: number, ms: number}} Move */
/** @import { Layout } from "../rules/layout.js" */

/**
 * What Restart keeps.
 * @typedef {object} Setup
 * @property {Size} size
 * @property {string} seed
 * @property {string | null} [daily] The date whose challenge this is.
 * @property {Layout | null} [layout] Mines that are given, and not drawn from the seed.
 * @property {number | null} [start] The cell at which a given layout opens.
 * @property {number | null} [firstBefore] The first cell of the last try at this seed.
 * @property {string | null} [grade] That of a no-guess field.
 * @property {boolean} [fair] The mines move, so that luck plays no part.
 * @property {boolean} [known] The player could have seen the mines: it came from a replay or a file.
 */

/**
 * Text that nobody could guess. `randomUUID` would need HTTPS.
 * @param {number} length
 */
export const randomText = (length) =>
  Array.from(
    crypto.getRandomValues(new Uint8Array(length)),
    (byte) => "0123456789abcdefghjkmnpqrstvwxyz"[byte % 32],
  ).join("");

export class Solo {
  /** Given at the first move, so two tabs that show one untouched field play two games. @type {string | null} */
  id = null;
  hinted = false;
  /** The cells given a question mark. One shows for as long as its cell is covered. @type {Set<number>} */
  questions = new Set();
  /** In a fair game: moves that wait for the solver, in order. @type {Move[]} */
  pending = [];
  /** The lost game from which this one goes on, as practice that counts for nothing. @type {Solo | null} */
  loss = null;
  /** What the last move found, while it is a flag move that can be withdrawn. */
  #beforeFlag = /** @type {{cell: number, state: number, flagsPlaced: number} | null} */ (null);

  /**
   * @param {Setup} setup
   * @param {Move[]} moves Every click, wasted ones too, since efficiency counts them.
   * @param {number} elapsed
   * @param {Layout | null} relaid Where a fair game's mines lie now. It replays all the moves.
   */
  constructor(setup, moves = [], elapsed = 0, relaid = null) {
    this.relaid = relaid;
    this.setup = setup;
    this.moves = moves;
    this.game = this.#replay();
    this.clock = new Clock(elapsed);
    this.paused = this.game.status === "playing";
  }

  get takesMoves() {
    return !this.paused && !this.game.isOver;
  }

  /** The cell at which a given layout opens, until it has. */
  get start() {
    return this.game.status === "ready" ? (this.setup.start ?? null) : null;
  }

  /** The cell to mark for the first reveal: the start, or the one that brings the same mines again. */
  get marked() {
    return this.game.status === "ready" ? (this.start ?? this.setup.firstBefore ?? null) : null;
  }

  /**
   * The setup of the next game. If it has this game's seed, it remembers this game's first cell.
   * @param {Setup} next
   * @returns {Setup}
   */
  followedBy(next) {
    const { size, seed, layout, firstBefore } = this.setup;
    const same = seed === next.seed && sizeNumbers(size) === sizeNumbers(next.size);
    const first = this.game.first ?? firstBefore ?? null;
    return same && first !== null && !layout && !next.layout
      ? { ...next, firstBefore: first }
      : next;
  }

  /** What the result shows. */
  get figures() {
    const { layout, cells, flagsPlaced } = this.game;
    const work = layout?.measure(cells) ?? { bbbv: 0, bbbvSolved: 0 };
    return { timeMs: this.clock.ms, flags: flagsPlaced, clicks: this.moves.length, ...work };
  }

  /**
   * @param {MoveKind} kind
   * @param {number} cell
   */
  play(kind, cell, ms = this.clock.ms) {
    const move = { kind, cell, ms };
    const before = { cell, state: this.game.cells[cell], flagsPlaced: this.game.flagsPlaced };
    this.#beforeFlag = kind === "flag" && before.state >= COVERED ? before : null;
    const outcome = this.game.play(kind, cell);
    this.moves.push(move);
    this.id ??= randomText(16);
    if (this.game.isOver) this.pending = [];
    if (this.game.isOver) this.clock.stop(move.ms);
    else if (this.game.status === "playing") this.clock.start();
    return outcome;
  }

  /**
   * Withdraw the flag move just made on this cell, as though it had never been made.
   * @param {number} cell
   */
  withdraw(cell) {
    const before = this.#beforeFlag;
    if (before?.cell !== cell) return false;
    this.moves.pop();
    this.game.cells[cell] = before.state;
    this.game.flagsPlaced = before.flagsPlaced;
    this.#beforeFlag = null;
    return true;
  }

  /** This lost game as it was before its last move, to be played on as practice. */
  takenBack() {
    const { id, hinted } = this;
    const [questions, loss] = [new Set(this.questions), this.loss ?? this];
    return Object.assign(this.beforeLastMove(), { id, hinted, questions, loss });
  }

  /** @returns {Solo} */
  beforeLastMove() {
    return new Solo(this.setup, this.moves.slice(0, -1), this.clock.ms, this.relaid);
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    if (this.game.status !== "playing") return;
    this.paused = paused;
    // A game that was left has been stored with all its moves.
    this.#beforeFlag = null;
    if (paused) this.clock.stop();
    else this.clock.start();
  }

  #replay() {
    const game = new Game(this.setup.size, this.setup.seed, this.relaid ?? this.setup.layout);
    for (const { kind, cell } of this.moves) game.play(kind, cell);
    return game;
  }
}
