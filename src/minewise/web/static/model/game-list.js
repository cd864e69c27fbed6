// Which games the history lists, and in what order.

import { groupOf } from "./progress.js";
import { efficiency, speed } from "./result.js";

/** @import { Result } from "./result.js" */

/**
 * An empty `group` or `outcome` leaves nothing out.
 * @typedef {object} Listing
 * @property {string} group A name from `groupOf`.
 * @property {string} outcome
 * @property {string} sort A key of SORTS, or empty for the newest first.
 * @property {boolean} reversed
 */

/**
 * Each starts with the newest or the best.
 * @type {Record<string, {key: (result: Result) => number, ascending: boolean}>}
 */
const SORTS = {
  when: { key: ({ ended }) => ended, ascending: false },
  time: { key: ({ timeMs }) => timeMs, ascending: true },
  bbbv: { key: ({ bbbvSolved }) => bbbvSolved, ascending: false },
  speed: { key: (result) => speed(result) ?? 0, ascending: false },
  efficiency: { key: efficiency, ascending: false },
};

/** @param {Listing} listing */
export function orderOf({ sort, reversed }) {
  const name = Object.hasOwn(SORTS, sort) ? sort : "when";
  return { ...SORTS[name], name, ascending: SORTS[name].ascending !== reversed };
}

/**
 * By any figure, wins lead: a loss after one second is no fast game. Among equals, the newest does.
 * @param {Result[]} results Oldest first.
 * @param {Listing} listing
 */
export function listGames(results, listing) {
  const { group, outcome } = listing;
  const { name, key, ascending } = orderOf(listing);
  const listed = results.filter(
    (result) => (!outcome || result.outcome === outcome) && (!group || groupOf(result) === group),
  );
  if (name === "when") return ascending ? listed : listed.reverse();
  /** @param {Result} result */
  const rank = (result) => Number(result.outcome !== "won");
  const sign = ascending ? 1 : -1;
  return listed.reverse().sort((a, b) => rank(a) - rank(b) || sign * (key(a) - key(b)));
}
