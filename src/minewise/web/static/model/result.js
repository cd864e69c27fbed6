// A result: what is kept of a game for ever. All progress is derived from the set of them.

import { sizeText } from "../rules/size.js";
import { isDate, isName, isWhole, requireAll, requireVersion } from "./checks.js";
import { storedSize } from "./record.js";

/** @import { Solo } from "./solo.js" */

/**
 * docs/formats.md specifies it.
 * @typedef {object} Result
 * @property {number} version
 * @property {string} id
 * @property {string} field
 * @property {string} seed
 * @property {number | null} [first] The cell of the first reveal. Older results lack it.
 * @property {string | null} daily
 * @property {string} outcome
 * @property {number} ended
 * @property {number} timeMs
 * @property {number} flags
 * @property {number} clicks
 * @property {number} bbbv
 * @property {number} bbbvSolved
 * @property {boolean} noGuess
 * @property {boolean} [fair]
 * @property {boolean} hinted
 * @property {boolean} known
 * @property {boolean} [withdrawn] The player came back to this game after leaving it.
 */

/**
 * @param {Solo} solo
 * @returns {Result}
 */
export function toResult({ id, setup, game, figures, hinted }) {
  return {
    version: 1,
    id: String(id),
    field: sizeText(setup.size),
    seed: setup.seed,
    first: game.first,
    daily: setup.daily ?? null,
    outcome: game.isOver ? String(game.status) : "abandoned",
    ended: Date.now(),
    ...figures,
    noGuess: Boolean(setup.grade),
    ...(setup.fair && { fair: true }),
    hinted,
    known: setup.known ?? false,
  };
}

/**
 * @param {any} value
 * @returns {Result}
 */
export function checkResult(value) {
  requireVersion(value, 1);
  const { width, height, mines } = storedSize(value.field);
  const { outcome, daily, bbbv, bbbvSolved } = value;
  requireAll({
    id: isName(value.id),
    seed: isName(value.seed),
    "daily date": daily === null || (isDate(daily) && value.field === "intermediate"),
    "first cell": isWhole(value.first ?? 0, 0, width * height - 1),
    outcome: outcome === "won" || outcome === "lost" || outcome === "abandoned",
    withdrawal:
      value.withdrawn === undefined || (value.withdrawn === true && outcome === "abandoned"),
    date: isWhole(value.ended),
    time: isWhole(value.timeMs),
    // No click opens more than a chord's eight cells and what spreads from them.
    "count of clicks": isWhole(value.clicks, 1) && !(bbbvSolved > 8 * value.clicks),
    "count of flags": isWhole(value.flags, 0, value.clicks),
    "3BV": isWhole(bbbv, 1, width * height - mines),
    "solved 3BV": isWhole(bbbvSolved, outcome === "won" ? bbbv : 0, bbbv),
    kind: [value.noGuess, value.fair ?? false, value.hinted, value.known].every(
      (mark) => typeof mark === "boolean",
    ),
  });
  return value;
}

/**
 * Solved 3BV a second; a game that took no time has none.
 * @param {{bbbvSolved: number, timeMs: number}} figures
 */
export const speed = ({ bbbvSolved, timeMs }) => (timeMs ? (bbbvSolved * 1000) / timeMs : null);

/**
 * Solved 3BV for each hundred clicks.
 * @param {{bbbvSolved: number, clicks: number}} figures
 */
export const efficiency = ({ bbbvSolved, clicks }) => (100 * bbbvSolved) / clicks;
