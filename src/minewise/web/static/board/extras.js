// What a cell shows beyond its state, and the words for both that a screen reader says.

import { COVERED } from "../rules/position.js";

/** @import { Mark } from "../model/explanation.js" */
/** @import { BoardState, Shown } from "./board.js" */

/**
 * @typedef {object} Extras
 * @property {boolean} [question]
 * @property {boolean} [start]
 * @property {boolean} [current]
 * @property {boolean} [awaited]
 * @property {Mark} [mark]
 * @property {string} [odds]
 * @property {string} [key] The same for cells that show the same.
 */

/** From COVERED on. */
const NAMES = ["covered", "flagged", "exploded mine", "mine", "wrong flag"];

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

/** @param {number} state */
export const stateName = (state) => NAMES[state - COVERED] ?? (state ? String(state) : "empty");

/**
 * For each cell that has any.
 * @param {BoardState} state
 */
export function extrasOf({ cells, start, current, marks = {}, odds = [], ...lists }) {
  /** @type {Map<number, Extras>} */
  const extras = new Map();
  /** @type {(cell: number | null | undefined, more: Extras) => unknown} */
  const add = (cell, more) => cell != null && extras.set(cell, { ...extras.get(cell), ...more });
  add(start, { start: true });
  add(current, { current: true });
  for (const cell of lists.awaited ?? []) add(cell, { awaited: true });
  for (const cell of lists.questions ?? []) {
    if (cells[cell] === COVERED) add(cell, { question: true });
  }
  for (const mark of /** @type {Mark[]} */ (Object.keys(SAID))) {
    for (const cell of marks[mark] ?? []) add(cell, { mark });
  }
  for (const [cell, chance] of odds.entries()) if (chance) add(cell, { odds: chance });
  for (const [cell, each] of extras) each.key = cells[cell] + JSON.stringify(each);
  return extras;
}

/**
 * A value that changes when what the cell shows does.
 * @param {Shown} shown
 * @param {number} cell
 */
export const keyOf = ({ cells, extras }, cell) => extras.get(cell)?.key ?? cells[cell];

/** @type {(before: Shown, after: Shown) => Set<number>} */
export function changedCells(before, after) {
  const [was, is] = [before.cells, after.cells];
  const changed = new Set();
  for (let cell = 0; cell < is.length; cell++) if (was[cell] !== is[cell]) changed.add(cell);
  for (const cell of [...before.extras.keys(), ...after.extras.keys()]) {
    if (keyOf(before, cell) !== keyOf(after, cell)) changed.add(cell);
  }
  return changed;
}

/**
 * @param {number} state
 * @param {Extras} extras
 */
export function describe(state, { question, start, mark, odds } = {}) {
  let said = question ? "question mark" : stateName(state);
  if (start) said += ", start here";
  if (mark) said += `, ${SAID[mark]}`;
  return odds ? `${said}, ${odds}% chance of a mine` : said;
}
