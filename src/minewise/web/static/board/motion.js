// Short motions that say what a move did. Each moves one element by transform and opacity, which
// the compositor does alone: the cells beneath are drawn at once, and input never waits.

import { FLAGGED } from "../rules/position.js";
import { find } from "../ui/dom.js";

/** @import { Board } from "./board.js" */

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {Element} element
 * @param {PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} options
 */
function move(element, frames, options) {
  if (!calm.matches) element.animate(frames, { easing: "ease-out", ...options });
}

/**
 * @param {Board} board
 * @param {number} cell
 * @param {number[]} opened
 */
export function ripple({ frame, view, width }, cell, opened) {
  const [column, row] = [cell % width, Math.floor(cell / width)];
  let cells = 0;
  for (const at of opened) {
    cells = Math.max(cells, Math.hypot((at % width) - column, Math.floor(at / width) - row));
  }
  const reach = Math.min((cells + 1) * view.side, Math.hypot(view.width, view.height));
  const [x, y] = view.cornerOf(cell).map((at) => (at + view.side / 2) / view.ratio);
  const there = `translate(${x}px, ${y}px)`;
  const transform = [`${there} scale(0.1)`, `${there} scale(${reach / view.ratio / 100})`];
  move(find(".ripple", frame), { transform, opacity: [0.6, 0.35, 0] }, { duration: 320 });
}

/** The sprite that each falling flag was copied from. @type {WeakMap<Element, ImageBitmap>} */
const copied = new WeakMap();

/**
 * A copy of the flag falls within the middle of its cell, and hides the flag that is drawn there.
 * @param {Board} board
 * @param {number} cell
 */
export function dropFlag({ frame, view, canvas }, cell) {
  if (calm.matches || !view.side) return;
  const [box, flag] = [
    find(".drop", frame),
    /** @type {HTMLCanvasElement} */ (find(".drop *", frame)),
  ];
  const inset = Math.ceil(view.side * 0.14);
  const side = view.side - 2 * inset;
  const sprite = canvas.sprite(FLAGGED, { state: FLAGGED });
  if (copied.get(flag) !== sprite) {
    copied.set(flag, sprite);
    [flag.width, flag.height] = [side, 2 * side];
    flag.getContext("2d")?.drawImage(sprite, inset, inset, side, side, 0, 0, side, side);
    box.style.width = `${side / view.ratio}px`;
  }
  const [x, y] = view.cornerOf(cell).map((at) => (at + inset) / view.ratio);
  box.style.transform = `translate(${x}px, ${y}px)`;
  move(flag, { transform: ["translateY(-20%)", "none"], opacity: [1, 1] }, { duration: 90 });
}

/** @param {Board} board */
export function sweep(board) {
  const frames = { transform: ["translateX(-80%)", "translateX(80%)"], opacity: [1, 1] };
  move(find(".sweep", board.frame), frames, { duration: 650, easing: "ease-in-out" });
}

/** @param {Element} element */
export function shake(element) {
  const transform = [0, -4, 4, -3, 0].map((x) => `translateX(${x}px)`);
  move(element, { transform }, { duration: 240 });
}
