// The one component that shows a field. It knows no rules: it is told its whole state, and shows
// it to the eye on a canvas and to assistive technology in a grid. No cell's element leaves it.

import { find } from "../ui/dom.js";
import { FieldCanvas } from "./drawing/canvas.js";
import { changedCells, extrasOf } from "./extras.js";
import { Grid } from "./grid.js";
import { View } from "./view.js";

/** @import { Marks } from "../model/explanation.js" */
/** @import { Extras } from "./extras.js" */

/**
 * @typedef {object} BoardState
 * @property {{width: number, height: number}} size
 * @property {Uint8Array} cells
 * @property {Iterable<number>} [questions] Cells that show a question mark while they are covered.
 * @property {number | null} [start] The cell to reveal first.
 * @property {number} [current] The cell of the move on show.
 * @property {Iterable<number>} [awaited] Cells that stay pressed until a server has answered.
 * @property {Marks} [marks] The coach's.
 * @property {string[]} [odds] By cell, the chance of a mine as written on it: "18", "<1", or "".
 * @property {boolean} [inert] It takes no input, and a screen reader passes over it.
 */

/**
 * What the canvas and the grid both show.
 * @typedef {{cells: Uint8Array, extras: Map<number, Extras>}} Shown
 */

export class Board {
  width = 0;
  height = 0;
  selected = 0;
  /** Whether keys moved the selection last. They get a bolder ring than a pointer does. */
  keyed = false;
  /** @type {Shown} */
  #shown = { cells: new Uint8Array(), extras: new Map() };
  #grid;

  /**
   * @param {HTMLElement} frame
   * @param {{remembersZoom?: boolean}} options
   */
  constructor(frame, { remembersZoom = false } = {}) {
    this.frame = frame;
    this.grid = find(".field", frame);
    this.view = new View(frame, remembersZoom, () => this.#followView());
    this.canvas = new FieldCanvas(frame, this.view, this.#shown);
    this.#grid = new Grid(this.grid, this.#shown);
    // A screen reader moves the focus by itself.
    this.grid.addEventListener("focusin", (event) => this.select(this.cellAt(event)));
  }

  /**
   * Touches only the cells that have changed, among those near the view.
   * @param {BoardState} state
   */
  set(state) {
    const [shown, before] = [this.#shown, { ...this.#shown }];
    shown.cells = state.cells.slice();
    shown.extras = extrasOf(state);
    this.grid.toggleAttribute("inert", Boolean(state.inert));
    if (state.size.width !== this.width || state.size.height !== this.height) {
      return this.#resize(state.size);
    }
    const changed = changedCells(before, shown);
    this.#grid.update(changed);
    this.canvas.update(changed);
  }

  /** @param {BoardState["size"]} size */
  #resize({ width, height }) {
    Object.assign(this, { width, height, selected: 0 });
    this.#grid.reset(width, height);
    this.view.reset(width, height);
  }

  #followView() {
    // A browser stops reporting a touch whose element has gone.
    if (!this.view.zooming) this.#grid.cover(this.view.range);
    this.canvas.drawAll();
  }

  /**
   * The cell that an event happened on; -1 off the field.
   * @param {Event} event
   */
  cellAt(event) {
    return this.#grid.cellOf(event.target);
  }

  /**
   * The selected cell is the field's one tab stop.
   * @param {number} cell
   */
  select(cell) {
    if (cell === this.selected) return;
    this.selected = cell;
    this.#grid.select(cell, this.keyed);
  }

  focus() {
    this.#grid.focus(this.keyed);
  }

  get hasFocus() {
    return this.grid.matches(":focus-within");
  }

  /** Scroll the frame and the page no more than it takes to show a cell. */
  scrollTo(cell = this.selected) {
    this.#grid.elementOf(cell).scrollIntoView({ block: "nearest", inline: "nearest" });
    this.view.measure();
  }

  /**
   * Show cells as held down.
   * @param {number[]} cells
   * @param {boolean} opening Whether letting go would open them.
   */
  press(cells, opening = true) {
    this.#grid.press(cells, opening ? "pressed" : "touched");
  }
}
