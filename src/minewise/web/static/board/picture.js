// A field that is only looked at.

import { COVERED } from "../rules/position.js";
import { make } from "../ui/dom.js";

/** @import { Size } from "../rules/size.js" */

/** From COVERED on: each state's name in the style sheet. */
const STYLES = ["covered", "flagged", "exploded", "mine", "wrong"];

/**
 * @param {string} name What it shows, for a screen reader.
 * @param {Size} size
 * @param {Uint8Array} cells
 */
export function fieldPicture(name, { width, height }, cells) {
  const drawn = Array.from(cells, (state) => {
    const number = state && state < COVERED ? String(state) : "";
    const style = STYLES[state - COVERED] ?? "open";
    return make("div", { "data-state": style, "data-number": number }, number);
  });
  const rows = Array.from({ length: height }, (_, row) =>
    make("div", {}, ...drawn.slice(row * width, (row + 1) * width)),
  );
  const sheet = make("div", { class: "sheet" }, make("div", { class: "field" }, ...rows));
  const frame = make("div", { class: "frame", role: "img", "aria-label": name }, sheet);
  frame.style.setProperty("--columns", String(width));
  frame.style.setProperty("--rows", String(height));
  return frame;
}
