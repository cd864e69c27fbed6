// What the first release's reviews found. It stands for a game until that has a summary.

import { isName, isWhole, requireAll, requireVersion } from "../model/checks.js";
import { readItem } from "./local.js";

/** @import { KeptSummary } from "../model/summary.js" */

/**
 * @typedef {object} Finding
 * @property {string} id
 * @property {boolean | null} avoidable
 * @property {[lesson: string, subject: string, count: number][]} missed
 */

export const earlierFindings = () =>
  (readItem("findings", "list of review findings", check) ?? []).map(asSummary);

/**
 * It has mistakes and no times. A loss is put down to what was missed most.
 * @param {Finding} finding
 * @returns {KeptSummary}
 */
function asSummary({ id, avoidable, missed }) {
  const tallies = missed.map(([lesson, , count], at) => [
    lesson,
    [0, 0, 0, 0, 0, count, avoidable && !at ? 1 : 0],
  ]);
  const topics = Object.fromEntries(tallies);
  const summary = { timeMs: 0, clicks: 0, lost: avoidable !== null, topics };
  return { version: 1, id, edition: 0, summary };
}

/**
 * @param {any} value
 * @returns {Finding[]}
 */
function check(value) {
  requireVersion(value, 1);
  /** @param {any[]} miss */
  const isMiss = ([lesson, , count]) => isName(lesson) && isWhole(count, 1, 100_000);
  for (const { id, avoidable, missed } of value.games) {
    requireAll({
      id: isName(id),
      verdict: [true, false, null].includes(avoidable),
      "list of lessons": missed.every(isMiss),
    });
  }
  return value.games;
}
