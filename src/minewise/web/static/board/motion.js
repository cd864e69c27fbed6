// Short motions that say what a move did. Each moves one element by transform and opacity, which
// the compositor does alone: the cells beneath are drawn at once, and input never waits.

import { find, make } from "../ui/dom.js";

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
export function ripple(board, cell, opened) {
  /** @param {number} at */
  const point = (at) => [at % board.width, Math.floor(at / board.width)];
  const [x, y] = point(cell);
  const reach = Math.max(...opened.map(point).map(([u, v]) => Math.hypot(u - x, v - y))) + 1;
  const { side } = board;
  const there = `translate(${(x + 0.5) * side + 4}px, ${(y + 0.5) * side + 4}px)`;
  const transform = [`${there} scale(0.1)`, `${there} scale(${(reach * side) / 100})`];
  move(find(".ripple", board.frame), { transform, opacity: [0.6, 0.35, 0] }, { duration: 320 });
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

/**
 * A ring around a resting finger, which closes as the hold time runs out. With reduced motion it
 * stands still, and appears when the time is up.
 * @param {number} x
 * @param {number} y
 * @param {number} holdMs
 * @returns {HTMLElement} To be removed when the press ends.
 */
export function holdRing(x, y, holdMs) {
  const ring = make("div", { class: "hold" });
  Object.assign(ring.style, { left: `${x}px`, top: `${y}px` });
  document.body.append(ring);
  const easing = calm.matches ? "step-end" : "ease-in";
  const frames = { transform: ["scale(1.6)", "none"], opacity: [0, 0, 1] };
  ring.animate(frames, { duration: holdMs, easing, fill: "forwards" });
  return ring;
}
