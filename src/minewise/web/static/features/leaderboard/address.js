// Which leaderboard the page's address names.

import { isDate } from "../../model/checks.js";
import { DAILY, PERIODS, parseRankedField } from "../../model/ranks.js";

/** @typedef {{field: string, period: string, date?: string}} Choice A `date` is a past daily's. */

/**
 * What cannot be had gives way to the usual, and `fault` says why.
 * @param {string} search
 * @param {string} today In UTC.
 * @returns {{choice: Choice, fault: string}}
 */
export function readChoice(search, today) {
  const query = new URLSearchParams(search);
  const [period, date] = [query.get("period") ?? "all", query.get("date") ?? today];
  let [field, fault] = ["beginner", ""];
  try {
    field = parseRankedField(query.get("field") ?? field);
  } catch (error) {
    fault = /** @type {Error} */ (error).message;
  }
  if (field === DAILY) {
    const known = isDate(date) && "1970" < date && date <= today;
    if (!known) fault = "The date in the address must be today or earlier, as YYYY-MM-DD.";
    return { choice: { field, period: "day", ...(known && date < today && { date }) }, fault };
  }
  if (Object.hasOwn(PERIODS, period)) return { choice: { field, period }, fault };
  fault ||= "The period in the address must be day, week or all.";
  return { choice: { field, period: "all" }, fault };
}
