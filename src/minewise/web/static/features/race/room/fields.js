// The players' fields, as a watcher sees them. Forty change several times a second, so each is a
// dozen shapes and not an element for every cell.

import { readCells } from "../../../model/position-text.js";
import { COVERED, EXPLODED, FLAGGED } from "../../../rules/position.js";
import { shape } from "../../../ui/chart.js";
import { find, make, write } from "../../../ui/dom.js";
import { nameNode } from "../names.js";
import { nameOf } from "./words.js";

/** @import { Fields, Roster } from "../../../model/race.js" */

const CELL = 10;
/** Of a projector's part for the fields: width over height. A caption's height is in fields' widths. */
const [WALL_ASPECT, CAPTION] = [1.5, 0.2];
const TILE = "m.5 .5h9v9h-9z";
/** Each a class, the states that it is drawn on, and its outline from a cell's corner. @type {[string, number[], string][]} */
const LAYERS = [
  ["tiles", [COVERED, FLAGGED], TILE],
  ["flags", [FLAGGED], "m3 2l5 2-4 1.7v2.5h-1z"],
  ["blasts", [EXPLODED], TILE],
  ["mines", [EXPLODED], "m2.5 5a2.5 2.5 0 1 0 0-.01z"],
];

const gallery = find("#fields > div");
/** What each figure shows, so that only those that changed are drawn. @type {string[]} */
let drawn = [];

/**
 * They keep the order of the seats, so that the eye can stay on one.
 * @param {Fields} fields
 * @param {Roster} roster
 * @param {boolean} shared
 */
export function showFields({ width, cells }, roster, shared) {
  write(find("#fields-title"), shared ? "The field" : "The fields");
  const earlier = drawn;
  drawn = Object.entries(cells).map(([number, text], at) => {
    const name = shared ? "The team" : nameOf(roster, Number(number));
    const content = `${width} ${text} ${name}`;
    if (content === earlier[at]) return content;
    const caption = make("figcaption", {}, make("bdi", {}, nameNode(name)));
    const figure = make("figure", {}, drawing(`${name}'s field`, width, readCells(text)), caption);
    if (gallery.children[at]) gallery.children[at].replaceWith(figure);
    else gallery.append(figure);
    return content;
  });
  while (gallery.children.length > drawn.length) gallery.lastElementChild?.remove();
  gallery.style.setProperty("--columns", String(width));
  const height = (Object.values(cells)[0]?.length ?? 0) / width;
  gallery.style.setProperty("--across", String(acrossAWall(drawn.length, width, height)));
  gallery.dataset.crowd = String(drawn.length > 12);
}

/**
 * How many fields stand side by side on a projector, so that all of them fit.
 * @type {(count: number, width: number, height: number) => number}
 */
const acrossAWall = (count, width, height) =>
  Math.min(count, Math.ceil(Math.sqrt(count * WALL_ASPECT * (height / width + CAPTION))));

/**
 * @param {string} name
 * @param {number} width
 * @param {Uint8Array} cells
 */
function drawing(name, width, cells) {
  /** @param {number[]} states */
  const corners = (states) =>
    [...cells.keys()]
      .filter((cell) => states.includes(cells[cell]))
      .map((cell) => [(cell % width) * CELL, Math.floor(cell / width) * CELL]);
  const layers = LAYERS.map(([style, states, outline]) => {
    const outlines = corners(states).map(([x, y]) => `M${x} ${y}${outline}`);
    return shape("path", { class: style, d: outlines.join("") });
  });
  const numbers = [...new Set(cells)]
    .filter((state) => state > 0 && state < COVERED)
    .map((number) => {
      const places = corners([number]);
      const x = places.map(([left]) => left + CELL / 2).join(" ");
      const y = places.map(([, top]) => top + CELL * 0.78).join(" ");
      const digits = new Text(String(number).repeat(places.length));
      return shape("text", { x, y, "data-number": number }, digits);
    });
  const viewBox = `0 0 ${width * CELL} ${(cells.length / width) * CELL}`;
  return shape("svg", { viewBox, role: "img", "aria-label": name }, ...layers, ...numbers);
}
