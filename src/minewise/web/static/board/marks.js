// What a cell shows beyond its state: attributes for the style sheet, words for a screen reader.

/** @import { Mark } from "../model/explanation.js" */
/** @import { BoardState } from "./board.js" */
/** @typedef {{start?: boolean, current?: boolean, awaited?: boolean, mark?: Mark, odds?: string}} Extras */

/** Later marks are drawn over earlier ones. @type {Record<Mark, string>} */
const SAID = {
  area: "look here",
  cleared: "known to be safe",
  known: "known mine",
  shared: "striped",
  clue: "outlined",
  mine: "dotted: a mine",
  safe: "ringed: safe",
  guess: "best guess",
};

/**
 * For each cell that has any.
 * @param {BoardState} state
 */
export function extrasOf({ start, current, awaited = [], marks = {}, odds = [] }) {
  /** @type {Map<number, Extras>} */
  const extras = new Map();
  /** @type {(cell: number | null | undefined, more: Extras) => unknown} */
  const add = (cell, more) => cell != null && extras.set(cell, { ...extras.get(cell), ...more });
  add(start, { start: true });
  add(current, { current: true });
  for (const cell of awaited) add(cell, { awaited: true });
  for (const mark of /** @type {Mark[]} */ (Object.keys(SAID))) {
    for (const cell of marks[mark] ?? []) add(cell, { mark });
  }
  for (const [cell, chance] of odds.entries()) if (chance) add(cell, { odds: chance });
  return extras;
}

/**
 * @param {Element} element
 * @param {string} name The cell's place and state.
 * @param {Extras} extras
 */
export function drawExtras(element, name, { start, current, awaited, mark, odds } = {}) {
  const said = [
    name,
    start && "start here",
    mark && SAID[mark],
    odds && `${odds}% chance of a mine`,
  ];
  element.toggleAttribute("data-start", Boolean(start));
  element.classList.toggle("awaited", Boolean(awaited));
  put(element, "aria-current", current ? "true" : "");
  put(element, "data-mark", mark);
  put(element, "data-odds", odds);
  put(element, "aria-label", said.filter(Boolean).join(", "));
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | undefined} value
 */
function put(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
