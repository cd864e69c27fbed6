// Which games the statistics count: those of a period, played with flags or without.

import { isDate } from "./checks.js";
import { dateOf, dayOf } from "./dates.js";

/** @import { Result } from "./result.js" */
/** @import { ImportedGame } from "./summary.js" */
/** @typedef {Pick<Result, "field" | "flags" | "outcome" | "bbbvSolved" | "ended">} Filtered */

/**
 * An empty value leaves nothing out.
 * @typedef {object} Filter
 * @property {string} style `flags` or `noflags`.
 * @property {string} period A key of PERIOD_DAYS, or `dates` for the two below.
 * @property {string} from The first date.
 * @property {string} to The last date.
 */

/** Each ends with today. @type {Record<string, number>} */
const PERIOD_DAYS = { today: 1, week: 7, month: 30, year: 365 };

/** Whoever flags has planted one by the time that this much 3BV is solved. */
const TELLING_BBBV = 10;

/**
 * The first moment of a date, where the player is.
 * @param {number} day
 */
const startOf = (day) => new Date(`${dateOf(day)}T00:00`).getTime();

/**
 * The first moment of the period, and the first after it.
 * @param {Filter} filter
 * @param {string} today
 */
function spanOf({ period, from, to }, today) {
  if (Object.hasOwn(PERIOD_DAYS, period)) {
    return [startOf(dayOf(today) + 1 - PERIOD_DAYS[period]), Infinity];
  }
  if (period !== "dates") return [-Infinity, Infinity];
  const [first, last] = isDate(from) && isDate(to) && from > to ? [to, from] : [from, to];
  return [
    isDate(first) ? startOf(dayOf(first)) : -Infinity,
    isDate(last) ? new Date(`${last}T24:00`).getTime() : Infinity,
  ];
}

/**
 * @template {{ended: number}} Played
 * @param {Played[]} played Games or races.
 * @param {Filter} filter
 * @param {string} today
 */
export function inPeriod(played, filter, today) {
  const [start, end] = spanOf(filter, today);
  return played.filter(({ ended }) => start <= ended && ended < end);
}

/**
 * A game that ended before anyone would have flagged goes with the game before it on that field.
 * Otherwise a flagger's quick losses would all count against no-flag play, and flatter flagging.
 * @template {Filtered} Game
 * @param {Game[]} results Oldest first.
 * @param {boolean} flagging
 */
function inStyle(results, flagging) {
  /** @type {Map<string, boolean>} */
  const flagsOn = new Map();
  return results.filter(({ field, flags, outcome, bbbvSolved }) => {
    if (flags || outcome === "won" || bbbvSolved >= TELLING_BBBV) flagsOn.set(field, flags > 0);
    return (flagsOn.get(field) ?? false) === flagging;
  });
}

/**
 * @template {Filtered} Game
 * @param {Game[]} results Oldest first.
 * @param {Filter} filter
 * @param {string} today
 */
export function filterResults(results, filter, today) {
  const styled = ["flags", "noflags"].includes(filter.style)
    ? inStyle(results, filter.style === "flags")
    : results;
  return inPeriod(styled, filter, today);
}

/**
 * These keep no 3BV. Without flags, a click solves about one.
 * @param {ImportedGame[]} games Oldest first.
 * @param {Filter} filter
 * @param {string} today
 */
export function filterImported(games, filter, today) {
  const likeResults = games.map((game) => ({
    ...game,
    outcome: game.summary.lost ? "lost" : "won",
    bbbvSolved: game.summary.clicks,
  }));
  return filterResults(likeResults, filter, today);
}
