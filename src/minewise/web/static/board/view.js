// The part of a field that its frame shows. The style sheet sizes the cells and the browser
// scrolls them; this measures both, so that no move has to ask for a layout.

import { readZoom, writeZoom } from "../storage/zoom.js";
import { find, findAll } from "../ui/dom.js";

/** Columns and rows; `right` and `bottom` are one past the last. @typedef {{left: number, top: number, right: number, bottom: number}} Range */

/** Around the cells, as in the style sheet. */
export const PADDING_PX = 4;

export class View {
  columns = 0;
  rows = 0;
  /** A cell's side. This and the next four are in the device's pixels, and whole. */
  side = 0;
  width = 0;
  height = 0;
  /** The first cell's corner, from the view's. */
  x = 0;
  y = 0;
  /** The device's pixels to one of the page's. */
  ratio = 1;
  /** @type {Range} */
  range = { left: 0, top: 0, right: 0, bottom: 0 };
  /** Whether any cell lies outside the view. */
  clipped = false;
  /** While a zoom is under way: the side at which the grid was last laid out. */
  zooming = 0;
  /** The side that the player has chosen, in the page's pixels; 0 for the style sheet's. */
  #zoom = 0;
  #measured = "";
  #remembers;
  #changed;
  #cues;

  /**
   * @param {HTMLElement} frame
   * @param {boolean} remembers Whether the zoom is stored.
   * @param {() => void} changed
   */
  constructor(frame, remembers, changed) {
    this.frame = frame;
    this.scroller = find(".scroller", frame);
    this.sheet = find(".sheet", frame);
    this.grid = find(".field", frame);
    this.#remembers = remembers;
    this.#changed = changed;
    this.#cues = findAll(".cue", frame);
    this.#cues.forEach((arrow, side) => {
      arrow.onpointerdown = () => this.#scrollTowards(side);
    });
    const measure = () => this.measure();
    this.scroller.addEventListener("scroll", measure, { passive: true });
    const sizes = new ResizeObserver(measure);
    sizes.observe(this.scroller);
    sizes.observe(this.sheet);
    this.#followRatio();
  }

  /** @type {(columns: number, rows: number) => void} */
  reset(columns, rows) {
    [this.columns, this.rows, this.#measured] = [columns, rows, ""];
    this.frame.style.setProperty("--columns", String(columns));
    this.frame.style.setProperty("--rows", String(rows));
    this.#setZoom(this.#remembers ? readZoom(columns, rows) : 0);
    this.#layOutGrid();
    this.scroller.scrollTo(0, 0);
    this.measure();
  }

  measure() {
    if (!this.columns) return;
    const { ratio, columns, rows, scroller } = this;
    const [view, sheet] = [scroller.getBoundingClientRect(), this.sheet.getBoundingClientRect()];
    const [side, width, height, x, y] = [
      Math.max(sheet.width - 2 * PADDING_PX, 0) / columns,
      view.width,
      view.height,
      sheet.x - view.x + PADDING_PX,
      sheet.y - view.y + PADDING_PX,
    ].map((length) => Math.round(length * ratio));
    const measured = String([side, width, height, x, y, ratio, this.zooming]);
    if (measured === this.#measured) return;
    this.#measured = measured;
    Object.assign(this, { side, width, height, x, y });
    /** @type {(pixels: number, count: number) => number} */
    const cells = (pixels, count) => (side ? Math.max(0, Math.min(pixels / side, count)) : 0);
    this.range = {
      left: Math.floor(cells(-x, columns)),
      top: Math.floor(cells(-y, rows)),
      right: Math.ceil(cells(width - x, columns)),
      bottom: Math.ceil(cells(height - y, rows)),
    };
    const clipped = [-x, x + columns * side - width, -y, y + rows * side - height];
    this.#cues.forEach((cue, at) => void cue.toggleAttribute("hidden", !side || clipped[at] <= 1));
    this.clipped = clipped.some((pixels) => pixels > 1);
    this.#changed();
  }

  /** A cell's corner from the view's, in the device's pixels. @param {number} cell */
  cornerOf(cell) {
    const { x, y, side, columns } = this;
    return [x + (cell % columns) * side, y + Math.floor(cell / columns) * side];
  }

  /**
   * One step of a zoom. Until `endZoom` the grid is only stretched, which costs no layout.
   * @param {number} side In the page's pixels; 0 for the style sheet's.
   */
  zoomTo(side) {
    if (!this.zooming) {
      this.zooming = this.side;
      this.grid.style.setProperty("--side", `${this.side / this.ratio}px`);
    }
    this.#setZoom(side);
    const width = this.sheet.getBoundingClientRect().width - 2 * PADDING_PX;
    this.grid.style.scale = String((width * this.ratio) / this.columns / this.zooming);
  }

  endZoom() {
    if (!this.zooming) return;
    this.#layOutGrid();
    this.measure();
    if (this.#remembers) writeZoom(this.columns, this.rows, this.#zoom);
  }

  /** @param {number} side */
  #setZoom(side) {
    this.#zoom = side;
    this.scroller.classList.toggle("zoomed", side > 0);
    /** @param {number} cells */
    const length = (cells) => side && `calc(${cells} * ${snapped(side)} + ${2 * PADDING_PX}px)`;
    this.sheet.style.width = length(this.columns) || "";
    this.sheet.style.height = length(this.rows) || "";
  }

  #layOutGrid() {
    this.zooming = 0;
    this.grid.style.scale = "";
    this.grid.style.setProperty("--side", this.#zoom ? snapped(this.#zoom) : "");
  }

  /** The ratio changes with the browser's zoom, and from one screen to another. */
  #followRatio() {
    this.ratio = devicePixelRatio;
    this.frame.style.setProperty("--pixel", `${1 / this.ratio}px`);
    const same = matchMedia(`(resolution: ${this.ratio}dppx)`);
    same.addEventListener("change", () => this.#followRatio(), { once: true });
    this.measure();
  }

  /** @param {number} side Left, right, top or bottom, from 0. */
  #scrollTowards(side) {
    const { clientWidth, clientHeight } = this.scroller;
    const share = side % 2 ? 0.7 : -0.7;
    this.scroller.scrollBy(
      side < 2 ? { left: share * clientWidth } : { top: share * clientHeight },
    );
  }
}

/** @param {number} side */
const snapped = (side) => `round(${side}px, var(--pixel))`;
