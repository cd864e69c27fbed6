// The one component that draws a field. It knows no rules: it is told its whole state, and
// shows it. No cell's element leaves it.

import { COVERED } from "../rules/position.js";
import { find, findAll, make } from "../ui/dom.js";
import { drawExtras, extrasOf } from "./marks.js";

/** @import { Marks } from "../model/explanation.js" */

/**
 * @typedef {object} BoardState
 * @property {{width: number, height: number}} size
 * @property {Uint8Array} cells
 * @property {number | null} [start] The cell to reveal first.
 * @property {number} [current] The cell of the move on show.
 * @property {Iterable<number>} [awaited] Cells that stay pressed until a server has answered.
 * @property {Marks} [marks] The coach's.
 * @property {string[]} [odds] By cell, the chance of a mine as written on it: "18", "<1", or "".
 * @property {boolean} [inert] It takes no input, and a screen reader passes over it.
 */

// From COVERED on: each state's name in the style sheet, then for a screen reader.
export const STYLES = ["covered", "flagged", "exploded", "mine", "wrong"];
const NAMES = ["covered", "flagged", "exploded mine", "mine", "wrong flag"];
const UNDRAWN = 255;

/** @param {number} state */
export const stateName = (state) => NAMES[state - COVERED] ?? (state ? String(state) : "empty");

export class Board {
  /** @type {HTMLElement[]} */
  #elements = [];
  width = 0;
  height = 0;
  selected = 0;
  /** A cell's side in pixels, kept so that no move has to ask for a layout. */
  side = 0;
  /** Whether keys moved the selection last. They get a bolder ring than a pointer does. */
  keyed = false;
  #drawn = new Uint8Array();
  /** @type {ReturnType<typeof extrasOf>} */
  #extras = new Map();
  /** @type {Map<EventTarget | null, number>} */
  #cellOf = new Map();
  /** @type {number[]} */
  #pressed = [];

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.frame = frame;
    this.grid = find(".field", frame);
    this.scroller = find(".scroller", frame);
    // A screen reader moves the focus by itself.
    this.grid.addEventListener("focusin", (event) => this.select(this.cellAt(event)));
    const cue = () => this.#cueClippedSides();
    this.scroller.addEventListener("scroll", cue, { passive: true });
    findAll(".cue", frame).forEach((arrow, side) => {
      arrow.onpointerdown = () => this.#scrollTowards(side);
    });
    const sizes = new ResizeObserver(() => {
      this.side = this.grid.clientWidth / this.width;
      cue();
    });
    sizes.observe(this.scroller);
    sizes.observe(this.grid);
  }

  /**
   * Touches only the cells that have changed.
   * @param {BoardState} state
   */
  set(state) {
    this.#resize(state.size);
    this.grid.toggleAttribute("inert", Boolean(state.inert));
    const [before, extras] = [this.#extras, extrasOf(state)];
    this.#extras = extras;
    const { cells } = state;
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] !== this.#drawn[cell]) this.#drawCell(cell, cells[cell]);
    }
    for (const cell of new Set([...before.keys(), ...extras.keys()])) {
      const element = this.#elements[cell];
      if (element) drawExtras(element, this.#nameOf(cell), extras.get(cell));
    }
  }

  /** @param {number} cell */
  #nameOf(cell) {
    const place = `Row ${Math.floor(cell / this.width) + 1}, column ${(cell % this.width) + 1}`;
    return `${place}, ${stateName(this.#drawn[cell])}`;
  }

  /** @type {(cell: number, state: number) => void} */
  #drawCell(cell, state) {
    const element = this.#elements[cell];
    const number = state && state < COVERED ? String(state) : "";
    element.setAttribute("data-state", STYLES[state - COVERED] ?? "open");
    if (number || element.firstChild) {
      element.setAttribute("data-number", number);
      element.textContent = number;
    }
    this.#drawn[cell] = state;
    element.ariaLabel = this.#nameOf(cell);
  }

  /** @param {BoardState["size"]} size */
  #resize({ width, height }) {
    if (width === this.width && height === this.height) return;
    Object.assign(this, { width, height, selected: 0 });
    this.#pressed = [];
    this.#drawn = new Uint8Array(width * height).fill(UNDRAWN);
    this.#elements = Array.from(this.#drawn, () =>
      make("div", { role: "gridcell", tabindex: "-1" }),
    );
    this.#cellOf = new Map(this.#elements.map((element, cell) => [element, cell]));
    const rows = Array.from({ length: height }, (_, row) =>
      make("div", { role: "row" }, ...this.#elements.slice(row * width, (row + 1) * width)),
    );
    this.grid.replaceChildren(...rows);
    this.frame.style.setProperty("--columns", String(width));
    this.frame.style.setProperty("--rows", String(height));
    this.scroller.scrollTo(0, 0);
    this.select(0);
  }

  /**
   * The cell that an event happened on; -1 off the field.
   * @param {Event} event
   */
  cellAt(event) {
    return this.#cellOf.get(event.target) ?? -1;
  }

  /**
   * The selected cell is the field's one tab stop.
   * @param {number} cell
   */
  select(cell) {
    const [before, after] = [this.#elements[this.selected], this.#elements[cell]];
    this.selected = cell;
    after.tabIndex = 0;
    after.ariaSelected = "true";
    if (before === after) return;
    if (document.activeElement === before) this.focus();
    before.tabIndex = -1;
    before.removeAttribute("aria-selected");
  }

  focus() {
    this.#elements[this.selected].focus({ preventScroll: true, focusVisible: this.keyed });
  }

  get hasFocus() {
    return this.grid.matches(":focus-within");
  }

  /** Scroll the frame and the page no more than it takes to show a cell. */
  scrollTo(cell = this.selected) {
    this.#elements[cell].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Where a cell is on the screen. @param {number} cell */
  boxOf(cell) {
    return this.#elements[cell].getBoundingClientRect();
  }

  /**
   * The style sheet animates it, in the frame that first draws the flag.
   * @param {number} cell
   */
  dropFlag(cell) {
    this.grid.querySelector(".dropped")?.classList.remove("dropped");
    this.#elements[cell].classList.add("dropped");
  }

  /**
   * Show cells as held down.
   * @param {number[]} cells
   * @param {boolean} opening Whether letting go would open them.
   */
  press(cells, opening = true) {
    for (const cell of this.#pressed) this.#elements[cell].classList.remove("pressed", "touched");
    for (const cell of cells) this.#elements[cell].classList.add(opening ? "pressed" : "touched");
    this.#pressed = cells;
  }

  /** @param {number} side Left, right, top or bottom, from 0. */
  #scrollTowards(side) {
    const { clientWidth, clientHeight } = this.scroller;
    const share = side % 2 ? 0.7 : -0.7;
    this.scroller.scrollBy(
      side < 2 ? { left: share * clientWidth } : { top: share * clientHeight },
    );
  }

  #cueClippedSides() {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      this.scroller;
    const right = scrollWidth - clientWidth - scrollLeft;
    const bottom = scrollHeight - clientHeight - scrollTop;
    const clipped = [scrollLeft, right, scrollTop, bottom];
    findAll(".cue", this.frame).forEach((cue, side) => {
      // The sheet's own padding is 4px: no cell is lost within that.
      cue.hidden = clipped[side] <= 4;
    });
  }
}
