// The twin of minewise/rules/game.py and field.py.

import { Layout } from "./layout.js";
import { COVERED, EXPLODED, FLAGGED, MINE, WRONG_FLAG } from "./position.js";
import { around } from "./size.js";

/** @import { Size } from "./size.js" */
/** @typedef {"reveal" | "flag" | "chord"} MoveKind */
/** @typedef {"ready" | "playing" | "won" | "lost"} Status */
/** @typedef {{opened: number[], exploded: number[], refused: boolean}} Outcome */

/** @type {Outcome} */
export const NOTHING = { opened: [], exploded: [], refused: false };

/**
 * The cells that a chord here would reveal: none unless the flags match the number.
 * @param {Size} size
 * @param {Uint8Array} cells
 * @param {number} cell
 */
export function chordTargets(size, cells, cell) {
  const neighbours = around(size)[cell];
  const flags = neighbours.filter((near) => cells[near] === FLAGGED || cells[near] === EXPLODED);
  return flags.length === cells[cell] ? neighbours.filter((near) => cells[near] === COVERED) : [];
}

export class Game {
  /**
   * @param {Size} size
   * @param {string} seed
   * @param {Layout | null} layout Mines that are laid already.
   */
  constructor(size, seed, layout = null) {
    this.size = size;
    this.seed = seed;
    this.layout = layout;
    /** @type {Status} */
    this.status = "ready";
    this.cells = new Uint8Array(size.width * size.height).fill(COVERED);
    this.safeLeft = this.cells.length - size.mines;
    this.flagsPlaced = 0;
    /** The cell of the first reveal. @type {number | null} */
    this.first = null;
  }

  get isOver() {
    return this.status === "won" || this.status === "lost";
  }

  /** Mines minus the flags now on the field. */
  get minesLeft() {
    const { cells } = this;
    let left = this.size.mines;
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === FLAGGED) left--;
    return left;
  }

  /** The cells as they are drawn: a loss shows the other mines and the wrong flags. */
  get shown() {
    const faces = this.layout?.faces;
    if (this.status !== "lost" || !faces) return this.cells;
    return this.cells.map((state, cell) => {
      if (faces[cell] === EXPLODED) return state === COVERED ? MINE : state;
      return state === FLAGGED ? WRONG_FLAG : state;
    });
  }

  /**
   * @param {MoveKind} kind
   * @param {number} cell
   * @returns {Outcome}
   */
  play(kind, cell) {
    if (this.isOver) return NOTHING;
    if (kind === "flag") return this.#flag(cell);
    if (kind === "chord") return this.#open(chordTargets(this.size, this.cells, cell));
    return this.#open(this.cells[cell] === COVERED ? [cell] : []);
  }

  /** @param {number} cell */
  #flag(cell) {
    if (this.cells[cell] === FLAGGED) {
      this.cells[cell] = COVERED;
    } else if (this.cells[cell] === COVERED) {
      if (this.minesLeft === 0) return { ...NOTHING, refused: true };
      this.cells[cell] = FLAGGED;
      this.flagsPlaced++;
    }
    return NOTHING;
  }

  /** @param {number[]} queue Covered cells. */
  #open(queue) {
    if (!queue.length) return NOTHING;
    this.first ??= queue[0];
    this.layout ??= Layout.seeded(this.size, this.seed, this.first);
    const [cells, faces, neighbours] = [this.cells, this.layout.faces, around(this.size)];
    for (const cell of queue) cells[cell] = faces[cell];
    for (const cell of queue) {
      if (faces[cell]) continue;
      for (const near of neighbours[cell]) {
        if (cells[near] !== COVERED) continue;
        cells[near] = faces[near];
        queue.push(near);
      }
    }
    const opened = queue.filter((cell) => faces[cell] !== EXPLODED);
    const exploded = queue.filter((cell) => faces[cell] === EXPLODED);
    this.safeLeft -= opened.length;
    this.status = exploded.length ? "lost" : this.safeLeft ? "playing" : "won";
    if (this.status === "won") {
      this.cells = cells.map((state) => (state === COVERED ? FLAGGED : state));
    }
    return { opened, exploded, refused: false };
  }
}
