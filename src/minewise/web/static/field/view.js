// The one component that draws a field. It knows no rules: it is given cells and shows them.

import { COVERED } from "../rules/position.js";
import { find, findAll, make } from "../ui/dom.js";

/** @import { Size } from "../rules/size.js" */

// From COVERED on: each state's name in the style sheet, then for a screen reader.
export const STYLES = ["covered", "flagged", "exploded", "mine", "wrong"];
const NAMES = ["covered", "flagged", "exploded mine", "mine", "wrong flag"];
const START = ", start here";
const UNDRAWN = 255;

/** @param {number} state */
export const stateName = (state) => NAMES[state - COVERED] ?? (state ? String(state) : "empty");

export class FieldView {
  /** @type {HTMLElement[]} */
  elements = [];
  width = 0;
  height = 0;
  selected = 0;
  /** A cell's side in pixels, kept so that no move has to ask for a layout. */
  side = 0;
  /** Whether keys moved the selection last. They get a bolder ring than a pointer does. */
  keyed = false;
  #drawn = new Uint8Array();
  /** @type {Map<EventTarget | null, number>} */
  #cellOf = new Map();
  /** @type {number[]} */
  #pressed = [];
  /** @type {HTMLElement | null} */
  #start = null;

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

  /** @param {Size} size */
  resize({ width, height }) {
    if (width === this.width && height === this.height) return;
    Object.assign(this, { width, height, selected: 0 });
    this.#pressed = [];
    this.#drawn = new Uint8Array(width * height).fill(UNDRAWN);
    this.elements = Array.from(this.#drawn, () =>
      make("div", { role: "gridcell", tabindex: "-1" }),
    );
    this.#cellOf = new Map(this.elements.map((element, cell) => [element, cell]));
    const rows = Array.from({ length: height }, (_, row) =>
      make("div", { role: "row" }, ...this.elements.slice(row * width, (row + 1) * width)),
    );
    this.grid.replaceChildren(...rows);
    this.frame.style.setProperty("--columns", String(width));
    this.frame.style.setProperty("--rows", String(height));
    this.scroller.scrollTo(0, 0);
    this.select(0);
  }

  /**
   * Touches only the cells that have changed.
   * @param {Uint8Array} cells
   */
  draw(cells) {
    cells.forEach((state, cell) => {
      if (state === this.#drawn[cell]) return;
      const element = this.elements[cell];
      const number = state && state < COVERED ? String(state) : "";
      element.setAttribute("data-state", STYLES[state - COVERED] ?? "open");
      if (number || element.firstChild) {
        element.setAttribute("data-number", number);
        element.textContent = number;
      }
      this.#drawn[cell] = state;
      element.ariaLabel = `${this.place(cell)}, ${stateName(state)}`;
    });
  }

  /**
   * Mark the cell at which the field opens, or none. Call it after `draw`.
   * @param {number | null} cell
   */
  markStart(cell) {
    const start = this.elements[cell ?? -1] ?? null;
    if (!start && !this.#start) return;
    for (const element of [this.#start, start]) {
      if (!element) continue;
      const name = String(element.ariaLabel).replace(START, "");
      element.ariaLabel = element.toggleAttribute("data-start", element === start)
        ? name + START
        : name;
    }
    this.#start = start;
  }

  /** @param {number} cell */
  place(cell) {
    return `Row ${Math.floor(cell / this.width) + 1}, column ${(cell % this.width) + 1}`;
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
    const [before, after] = [this.elements[this.selected], this.elements[cell]];
    this.selected = cell;
    after.tabIndex = 0;
    after.ariaSelected = "true";
    if (before === after) return;
    if (document.activeElement === before) this.focus();
    before.tabIndex = -1;
    before.removeAttribute("aria-selected");
  }

  focus() {
    this.elements[this.selected].focus({ preventScroll: true, focusVisible: this.keyed });
  }

  scrollToSelected() {
    this.elements[this.selected].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * Show cells as held down.
   * @param {number[]} cells
   * @param {boolean} opening Whether letting go would open them.
   */
  press(cells, opening = true) {
    for (const cell of this.#pressed) this.elements[cell].classList.remove("pressed", "touched");
    for (const cell of cells) this.elements[cell].classList.add(opening ? "pressed" : "touched");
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
