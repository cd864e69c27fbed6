// Records, points, levels and streaks. None is stored: all follow from the results.

import { sizeNumbers } from "../rules/size.js";
import { runsOf } from "./dates.js";
import { storedSize } from "./record.js";

/** @import { Result } from "./result.js" */
/** @typedef {ReturnType<typeof progressOf>} Progress */

export const DAILY_POINTS = 100;

/**
 * By numbers, as a custom size with a standard one's numbers lays the same mines.
 * @param {Result} result
 */
const fieldKey = ({ field, seed }) => `${sizeNumbers(storedSize(field))}:${seed}`;

/**
 * Whether two games had the same mines. One whose first cell was not kept may have had any.
 * @param {Result} one
 * @param {Result} other
 */
export const isSameField = (one, other) =>
  one.seed === other.seed &&
  (one.first ?? other.first) === (other.first ?? one.first) &&
  fieldKey(one) === fieldKey(other);

/**
 * A game left at its opening, or before a tenth of its 3BV, is no part of a win rate.
 * @param {Result} result
 */
export const countsForWinRate = ({ outcome, bbbv, bbbvSolved }) =>
  outcome !== "abandoned" || (bbbvSolved > 1 && 10 * bbbvSolved >= bbbv);

/** @param {Result} result */
export const isStandard = ({ field }) => storedSize(field).name !== null;

/**
 * The name under which a result's records and statistics are kept.
 * @param {Result} result
 */
export const groupOf = (result) =>
  (isStandard(result) ? result.field : "custom") +
  (result.fair ? " fair" : result.noGuess ? " no-guess" : "");

/** The points at which a level begins: 0, 100, 300, 600 and so on. @param {number} level */
export const pointsFor = (level) => 50 * level * (level - 1);

/** @param {Result[]} history */
export function progressOf(history) {
  const results = history.toSorted((a, b) => a.ended - b.ended || (a.id < b.id ? -1 : 1));
  const rewarded = new Set();
  /** The first game on each field, by its size and seed. @type {Map<string, Result[]>} */
  const met = new Map();
  /** Standard fields never met before, won with no flag. @type {Result[]} */
  const noFlagWins = [];
  /** Games on a standard field never met before, with no hint. @type {Result[]} */
  const eligible = [];
  /** @type {Map<string, Result>} */
  const best = new Map();
  /** The first win of each date. @type {Map<string, Result>} */
  const dailies = new Map();
  let points = 0;

  for (const result of results) {
    const key = fieldKey(result);
    const fresh = !result.known && !met.get(key)?.some((other) => isSameField(other, result));
    const counts = fresh && !result.hinted && isStandard(result);
    if (fresh) met.set(key, [...(met.get(key) ?? []), result]);
    if (counts) eligible.push(result);
    if (result.outcome !== "won") continue;
    if (fresh && !result.flags && isStandard(result)) noFlagWins.push(result);
    if (!rewarded.has(key)) points += result.bbbv;
    rewarded.add(key);
    if (result.daily && !dailies.has(result.daily)) dailies.set(result.daily, result);
    const group = groupOf(result);
    if (counts && result.timeMs < (best.get(group)?.timeMs ?? Infinity)) best.set(group, result);
  }
  points += DAILY_POINTS * dailies.size;
  let level = 1;
  while (pointsFor(level + 1) <= points) level++;
  return {
    results,
    eligible,
    noFlagWins,
    best,
    dailies,
    runs: runsOf(dailies.keys()),
    points,
    level,
  };
}

/**
 * Wins in a row: now, and at best. A game that was left ends a streak as a loss does.
 * @param {Result[]} results
 */
export function winStreaks(results) {
  let [current, longest] = [0, 0];
  for (const { outcome } of results) {
    current = outcome === "won" ? current + 1 : 0;
    longest = Math.max(longest, current);
  }
  return { current, longest };
}
