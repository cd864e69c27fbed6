// What the coach draws on a field, and adds to its cells' names for a screen reader.

/** @import { FieldView } from "../field/view.js" */

/** Later marks are drawn over earlier ones. */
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

/** @typedef {Partial<Record<keyof typeof SAID, number[]>>} Marks */

/**
 * One step of the coach's reasoning.
 * @typedef {object} Explanation
 * @property {string} title
 * @property {string} text
 * @property {string} verdict
 * @property {string} whereabouts The marks in words.
 * @property {Marks} marks
 */

/**
 * Replace all that is marked. Call it after `view.draw`, which renames the cells that changed.
 * @param {FieldView} view
 * @param {Marks} marks
 * @param {string[]} odds By cell, the chance of a mine as written on it: "18", "<1", or "" for none.
 */
export function drawMarks(view, marks = {}, odds = []) {
  /** @type {Map<number, keyof typeof SAID>} */
  const marked = new Map();
  for (const mark of /** @type {(keyof typeof SAID)[]} */ (Object.keys(SAID))) {
    for (const cell of marks[mark] ?? []) marked.set(cell, mark);
  }
  view.elements.forEach((element, cell) => {
    const [mark, chance] = [marked.get(cell), odds[cell]];
    if (!(mark || chance || element.dataset.mark || element.dataset.odds)) return;
    put(element, "data-mark", mark);
    put(element, "data-odds", chance);
    const [row, column, state] = (element.ariaLabel ?? "").split(", ");
    const more = [
      "start" in element.dataset && "start here",
      mark && SAID[mark],
      chance && `${chance}% chance of a mine`,
    ];
    put(element, "aria-label", [row, column, state, ...more.filter(Boolean)].join(", "));
  });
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
