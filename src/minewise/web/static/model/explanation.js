// The coach's reasoning as it arrives. minewise/coach defines it.

/** @typedef {"area" | "cleared" | "known" | "shared" | "clue" | "mine" | "safe" | "guess"} Mark */
/** @typedef {Partial<Record<Mark, number[]>>} Marks */

/** @typedef {{cells: string[], note: string}} Odds Each cell's chance of a mine, as it is written. */

/**
 * One step of the coach's reasoning.
 * @typedef {object} Explanation
 * @property {string} title
 * @property {string} text
 * @property {string} verdict
 * @property {string} whereabouts The marks in words.
 * @property {Marks} marks
 */

export {};
