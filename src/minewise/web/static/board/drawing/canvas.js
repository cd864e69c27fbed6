// The field for the eye: a canvas the size of the view. Each look of a cell is painted once, at the
// device's own pixels, and then copied to wherever it shows.

import { FLAGGED } from "../../rules/position.js";
import { find } from "../../ui/dom.js";
import { lazy } from "../../ui/lazy.js";
import { keyOf } from "../extras.js";
import { Palette } from "./palette.js";
import { paintCell } from "./tiles.js";

/** @import { Shown } from "../board.js" */
/** @import { View } from "../view.js" */
/** @import { Look, Painter, Pen } from "./tiles.js" */

const loadClassic = lazy(() => import("./classic.js"));

export class FieldCanvas {
  /** Given by the pages that show the coach's marks, so that no other loads them. @type {Painter | null} */
  paintMarks = null;
  /** Null while it is on its way. @type {Painter | null | undefined} */
  #paintClassic;
  /** @type {Map<number | string, ImageBitmap>} */
  #sprites = new Map();
  /** @type {Pen | null} */
  #pen = null;
  #element;
  #context;
  #palette;

  /**
   * @param {HTMLElement} frame
   * @param {View} view
   * @param {Shown} shown
   */
  constructor(frame, view, shown) {
    this.view = view;
    this.shown = shown;
    this.#element = /** @type {HTMLCanvasElement} */ (find(".cells", frame));
    this.#context = /** @type {CanvasRenderingContext2D} */ (this.#element.getContext("2d"));
    const repaint = () => this.#repaint();
    this.#palette = new Palette(find(".palette", frame), repaint);
    this.#element.addEventListener("contextrestored", repaint);
    // Not every browser says that it has emptied a hidden page's canvas.
    document.addEventListener("visibilitychange", () => document.hidden || repaint());
  }

  /** After a change to the view. */
  drawAll() {
    const { width, height, side, ratio } = this.view;
    const element = this.#element;
    if (side !== this.#pen?.side || ratio !== this.#pen.ratio) this.#forgetSprites();
    if (element.width !== width) element.width = width;
    if (element.height !== height) element.height = height;
    element.style.width = `${width / ratio}px`;
    element.style.height = `${height / ratio}px`;
    this.#context.clearRect(0, 0, width, height);
    const { range, columns, x, y } = this.view;
    for (let row = range.top; row < range.bottom; row++) {
      for (let column = range.left; column < range.right; column++) {
        const sprite = this.#spriteOf(row * columns + column);
        this.#context.drawImage(sprite, x + column * side, y + row * side);
      }
    }
    if (!side || this.view.zooming) return;
    // Ahead of the first move, which has enough to do.
    for (let state = 0; state <= FLAGGED; state++) this.sprite(state, { state });
  }

  /** @param {Iterable<number>} changed */
  update(changed) {
    const { side, width, height } = this.view;
    for (const cell of changed) {
      const [x, y] = this.view.cornerOf(cell);
      if (!side || x <= -side || y <= -side || x >= width || y >= height) continue;
      this.#context.clearRect(x, y, side, side);
      this.#context.drawImage(this.#spriteOf(cell), x, y);
    }
  }

  /** @param {number} cell */
  #spriteOf(cell) {
    const { shown } = this;
    const key = keyOf(shown, cell);
    return (
      this.#sprites.get(key) ??
      this.sprite(key, { ...shown.extras.get(cell), state: shown.cells[cell] })
    );
  }

  /** @type {(key: number | string, look: Look) => ImageBitmap} */
  sprite(key, look) {
    const known = this.#sprites.get(key);
    if (known) return known;
    this.#pen ??= this.#newPen();
    for (const paint of [this.#cellPainter(this.#pen), this.paintMarks]) {
      this.#pen.context.save();
      paint?.(this.#pen, look);
      this.#pen.context.restore();
    }
    const sprite = this.#pen.context.canvas.transferToImageBitmap();
    this.#sprites.set(key, sprite);
    return sprite;
  }

  /** @param {Pen} pen */
  #cellPainter({ forced }) {
    if (forced || document.documentElement.dataset.theme !== "classic") return paintCell;
    if (this.#paintClassic === undefined) {
      this.#paintClassic = null;
      loadClassic().then((classic) => {
        this.#paintClassic = classic?.paintCell ?? paintCell;
        this.#repaint();
      });
    }
    return this.#paintClassic;
  }

  /** @returns {Pen} */
  #newPen() {
    const { side, ratio } = this.view;
    // This keeps the sprites off the graphics card, where they could be lost.
    const options = { willReadFrequently: true };
    const context = /** @type {Pen["context"]} */ (
      new OffscreenCanvas(side, side).getContext("2d", options)
    );
    return { context, side, ratio, line: Math.max(Math.floor(ratio), 1), ...this.#palette.read() };
  }

  #forgetSprites() {
    for (const sprite of this.#sprites.values()) sprite.close();
    this.#sprites.clear();
    this.#pen = null;
  }

  #repaint() {
    this.#forgetSprites();
    this.drawAll();
  }
}
