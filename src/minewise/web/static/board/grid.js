// The field for screen readers, voice control and the pointer: an empty, named element over each
// cell of the canvas. A large field has elements only near the view, and for the selection.

import { make } from "../ui/dom.js";
import { describe } from "./extras.js";

/** @import { Shown } from "./board.js" */
/** @import { Range } from "./view.js" */

/**
 * A row or a cell. `gap` counts those that are left out just before it.
 * @typedef {{element: HTMLElement, gap: number}} Part
 */

const MOST_CELLS_HELD_WHOLE = 1000;
const MARGIN_CELLS = 2;
const CELL = make("div", { role: "gridcell", tabindex: "-1" });

export class Grid {
  #width = 0;
  #height = 0;
  #selected = 0;
  /** @type {Range} */
  #range = { left: 0, top: 0, right: 0, bottom: 0 };
  /** @type {Map<number, Part>} */
  #rows = new Map();
  /** @type {Map<number, Part>} */
  #cells = new Map();
  /** @type {WeakMap<EventTarget, number>} */
  #cellOf = new WeakMap();
  /** @type {HTMLElement[]} */
  #pressed = [];
  #focusedByKey = false;

  /**
   * @param {HTMLElement} element
   * @param {Shown} shown
   */
  constructor(element, shown) {
    this.element = element;
    this.shown = shown;
  }

  /** @type {(width: number, height: number) => void} */
  reset(width, height) {
    [this.#width, this.#height, this.#selected] = [width, height, 0];
    [this.#rows, this.#cells, this.#cellOf] = [new Map(), new Map(), new WeakMap()];
    this.element.replaceChildren();
    this.element.ariaColCount = String(width);
    this.element.ariaRowCount = String(height);
    const whole = width * height <= MOST_CELLS_HELD_WHOLE;
    this.#range = { left: 0, top: 0, right: whole ? width : 0, bottom: whole ? height : 0 };
    this.#hold();
    this.select(0, false);
  }

  /** Have an element for each of these cells. @param {Range} range */
  cover({ left, top, right, bottom }) {
    const held = this.#range;
    if (left >= held.left && top >= held.top && right <= held.right && bottom <= held.bottom) {
      // After zooming in, most are far from the view.
      const spare = this.#cells.size - (right - left) * (bottom - top);
      if (spare <= MOST_CELLS_HELD_WHOLE) return;
    }
    this.#range = {
      left: Math.max(left - MARGIN_CELLS, 0),
      top: Math.max(top - MARGIN_CELLS, 0),
      right: Math.min(right + MARGIN_CELLS, this.#width),
      bottom: Math.min(bottom + MARGIN_CELLS, this.#height),
    };
    this.#hold();
  }

  /** @param {Iterable<number>} changed */
  update(changed) {
    for (const cell of changed) {
      const part = this.#cells.get(cell);
      if (part) this.#name(part.element, cell);
    }
  }

  /** @param {EventTarget | null} target */
  cellOf(target) {
    return (target && this.#cellOf.get(target)) ?? -1;
  }

  /** @param {number} cell */
  elementOf(cell) {
    if (!this.#cells.has(cell)) this.#hold(cell);
    return /** @type {Part} */ (this.#cells.get(cell)).element;
  }

  /** @type {(cell: number, keyed: boolean) => void} */
  select(cell, keyed) {
    const [before, after] = [this.elementOf(this.#selected), this.elementOf(cell)];
    this.#selected = cell;
    after.tabIndex = 0;
    if (before !== after) {
      // The focus moves first: that makes the browser work out any styles that have changed.
      if (document.activeElement === before) this.focus(keyed);
      before.tabIndex = -1;
      before.ariaSelected = null;
    }
    after.ariaSelected = "true";
  }

  /** @param {boolean} keyed */
  focus(keyed) {
    const element = this.elementOf(this.#selected);
    // Even a call that changes nothing makes the browser work out styles.
    if (element === document.activeElement && keyed === this.#focusedByKey) return;
    this.#focusedByKey = keyed;
    element.focus({ preventScroll: true, focusVisible: keyed });
  }

  /**
   * The style sheet shows these over the canvas, which a press thus leaves alone.
   * @type {(cells: number[], look: "pressed" | "touched") => void}
   */
  press(cells, look) {
    for (const element of this.#pressed) element.className = "";
    this.#pressed = cells.flatMap((cell) => this.#cells.get(cell)?.element ?? []);
    for (const element of this.#pressed) element.className = look;
  }

  /** @type {(element: HTMLElement, cell: number) => void} */
  #name(element, cell) {
    const extras = this.shown.extras.get(cell);
    const place = `Row ${Math.floor(cell / this.#width) + 1}, column ${(cell % this.#width) + 1}`;
    element.ariaLabel = `${place}, ${describe(this.shown.cells[cell], extras)}`;
    element.ariaCurrent = extras?.current ? "true" : null;
    element.ariaBusy = extras?.awaited ? "true" : null;
  }

  /** Elements that stay are not moved, so the focus and a screen reader keep their place. */
  #hold(also = this.#selected) {
    const { left, top, right, bottom } = this.#range;
    const width = this.#width;
    const cells = new Set([this.#selected, also]);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) cells.add(row * width + column);
    }
    const sorted = Int32Array.from(cells).sort();
    const rows = new Set(sorted.map((cell) => cell / width));
    keepOnly(this.#rows, rows);
    keepOnly(this.#cells, cells);
    let above = -1;
    for (const row of rows) {
      const part = this.#rows.get(row) ?? this.#addRow(row, above);
      setGap(part, "marginTop", row - above - 1);
      above = row;
    }
    let before = -1;
    for (const cell of sorted) {
      const rowStart = cell - (cell % width);
      const part = this.#cells.get(cell) ?? this.#addCell(cell, before < rowStart ? -1 : before);
      setGap(part, "marginLeft", cell - Math.max(before + 1, rowStart));
      before = cell;
    }
  }

  /** @type {(row: number, above: number) => Part} */
  #addRow(row, above) {
    const part = { element: make("div", { role: "row", "aria-rowindex": `${row + 1}` }), gap: 0 };
    if (above < 0) this.element.prepend(part.element);
    else this.#rows.get(above)?.element.after(part.element);
    this.#rows.set(row, part);
    return part;
  }

  /** @type {(cell: number, before: number) => Part} */
  #addCell(cell, before) {
    const part = { element: /** @type {HTMLElement} */ (CELL.cloneNode()), gap: 0 };
    part.element.ariaColIndex = String((cell % this.#width) + 1);
    this.#name(part.element, cell);
    if (before < 0) this.#rows.get(Math.floor(cell / this.#width))?.element.prepend(part.element);
    else this.#cells.get(before)?.element.after(part.element);
    this.#cells.set(cell, part);
    this.#cellOf.set(part.element, cell);
    return part;
  }
}

/** @type {(parts: Map<number, Part>, wanted: Set<number>) => void} */
function keepOnly(parts, wanted) {
  for (const [index, { element }] of parts) {
    if (wanted.has(index)) continue;
    element.remove();
    parts.delete(index);
  }
}

/** @type {(part: Part, margin: "marginTop" | "marginLeft", gap: number) => void} */
function setGap(part, margin, gap) {
  if (gap === part.gap) return;
  part.gap = gap;
  part.element.style[margin] = gap ? `calc(${gap} * var(--side))` : "";
}
