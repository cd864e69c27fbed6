// The twin of minewise/rules/layout.py.

import { draws } from "./draws.js";
import { EXPLODED } from "./position.js";
import { around, sizeNumbers } from "./size.js";

/** @import { Size } from "./size.js" */

export class Layout {
  /**
   * @param {Size} size
   * @param {number[]} mines
   */
  constructor(size, mines) {
    this.size = size;
    this.mines = mines;
    /** What each cell shows once revealed: its number, or EXPLODED. */
    this.faces = new Uint8Array(size.width * size.height);
    const neighbours = around(size);
    for (const mine of mines) for (const near of neighbours[mine]) this.faces[near]++;
    for (const mine of mines) this.faces[mine] = EXPLODED;
  }

  /**
   * @param {Size} size
   * @param {string} seed
   * @param {number} first
   */
  static seeded(size, seed, first) {
    const below = draws(`${sizeNumbers(size)}@${first}:${seed}`);
    const area = size.width * size.height;
    const opening = [first, ...around(size)[first]];
    const clear = size.mines > area - opening.length ? [first] : opening;
    /** @type {number[]} */
    const free = [];
    for (let cell = 0; cell < area; cell++) if (!clear.includes(cell)) free.push(cell);
    for (let laid = 0; laid < size.mines; laid++) {
      const pick = laid + below(free.length - laid);
      [free[laid], free[pick]] = [free[pick], free[laid]];
    }
    return new Layout(size, free.slice(0, size.mines));
  }

  /**
   * The field's 3BV, and the part of it that is done in these cells.
   * @param {Uint8Array} cells
   */
  measure(cells) {
    const { faces } = this;
    const neighbours = around(this.size);
    const reached = new Uint8Array(faces.length);
    /** @type {number[][]} */
    const tasks = [];
    faces.forEach((face, start) => {
      if (face || reached[start]) return;
      reached[start] = 1;
      const zeros = [start];
      for (const zero of zeros) {
        for (const near of neighbours[zero]) {
          if (!reached[near] && !faces[near]) zeros.push(near);
          reached[near] = 1;
        }
      }
      tasks.push(zeros);
    });
    faces.forEach((face, cell) => {
      if (face <= 8 && !reached[cell]) tasks.push([cell]);
    });
    const done = tasks.filter((task) => task.every((cell) => cells[cell] <= 8));
    return { bbbv: tasks.length, bbbvSolved: done.length };
  }
}
