// The ideas that a player can miss, each with its lesson.

/** @typedef {[lesson: string, count: number]} Missed */

/** Each lesson's subject, as in minewise/coach/messages/review.py. Stats shows them offline. */
export const LESSONS = new Map([
  ["all-mines", "numbers with no spare cells"],
  ["satisfied", "satisfied numbers"],
  ["1-1", "the 1-1 pattern"],
  ["1-2", "the 1-2 pattern"],
  ["1-2-1", "the 1-2-1 pattern"],
  ["1-2-2-1", "the 1-2-2-1 pattern"],
  ["pair", "comparing two numbers"],
  ["chain", "chains of numbers"],
  ["mine-count", "counting the mines left"],
  ["guessing", "choosing a guess"],
  ["chords", "chording on sure flags"],
]);
