// Small charts. The plot is an SVG that stretches; its labels are text, so they never do.

import { make } from "./dom.js";

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Node[]} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * A line through points that run from 0 to 1 each way.
 * @param {number[][]} points
 * @param {string} style
 */
export const line = (points, style = "") =>
  shape("path", {
    class: `line ${style}`,
    d: `M${points.map(([x, y]) => `${x} ${1 - y}`).join("L")}`,
  });

/**
 * @param {number[]} point
 * @param {string} style
 */
export const dot = ([x, y], style = "") =>
  shape("path", { class: `dot ${style}`, d: `M${x} ${1 - y}h0.0001` });

/** @param {number[]} heights From 0 to 1. */
export const bars = (heights) =>
  heights.map((height, at) =>
    shape("rect", {
      x: (at + 0.06) / heights.length,
      y: 1 - height,
      width: 0.88 / heights.length,
      height,
    }),
  );

/**
 * @param {string} name What it shows, for a screen reader.
 * @param {Element[]} shapes
 * @param {string[]} across Labels from left to right.
 * @param {string[]} down Labels from top to bottom.
 */
export function chart(name, shapes, across = [], down = []) {
  /** @type {(style: string, labels: string[]) => HTMLElement} */
  const axis = (style, labels) =>
    make("div", { class: style }, ...labels.map((label) => make("span", {}, label)));
  const plot = shape("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, ...shapes);
  const parts = [axis("down", down), plot, axis("across", across)];
  return make("div", { class: "chart", role: "img", "aria-label": name }, ...parts);
}
