// A game as the few numbers that a ranking needs. minewise/training/summary.py makes and reads them.

import { isName, isWhole, requireAll, requireVersion } from "./checks.js";
import { dateOf, dayOf, localDate } from "./dates.js";
import { storedSize } from "./record.js";
import { union } from "./union.js";

/**
 * @typedef {object} Summary
 * @property {number} timeMs
 * @property {number} clicks
 * @property {boolean} lost
 * @property {Record<string, (number | number[])[]>} topics
 */

/**
 * That of a game which was played here. docs/formats.md specifies it.
 * @typedef {{version: number, id: string, edition: number, summary: Summary}} KeptSummary
 */

/**
 * A game from another program. It is no result, so it sets no record and earns no points.
 * @typedef {KeptSummary & {field: string, flags: number, ended: number}} ImportedGame
 */

/** Raise it when verdicts or summaries change: games whose replays are kept are then done again. */
export const EDITION = 1;

/** Enough to show a habit, and few enough that a habit unlearned drops out. */
export const RANKED_GAMES = 200;
const TREND_WEEKS = 8;
const TREND_GAMES_A_WEEK = 60;
const LARGEST = 2 ** 40;

/** @param {any} value */
const isCount = (value) => isWhole(value, 0, LARGEST);

/** Lost time and slowness can be negative. @param {any} tally */
const isTally = (tally) =>
  Array.isArray(tally) &&
  tally.length <= 8 &&
  tally.every((part, at) =>
    at === 7
      ? Array.isArray(part) && part.length <= 7 && part.every(isCount)
      : isWhole(part, at === 2 || at === 3 ? -LARGEST : 0, LARGEST),
  );

/**
 * @param {any} value
 * @returns {KeptSummary}
 */
export function checkKeptSummary(value) {
  requireVersion(value, 1);
  const { timeMs, clicks, lost, topics } = value.summary ?? {};
  requireAll({
    id: isName(value.id),
    edition: isWhole(value.edition),
    summary:
      [timeMs, clicks].every(isCount) &&
      typeof lost === "boolean" &&
      topics?.constructor === Object &&
      Object.values(topics).every(isTally),
  });
  return value;
}

/**
 * @param {any} value
 * @returns {ImportedGame}
 */
export function checkImportedGame(value) {
  checkKeptSummary(value);
  storedSize(value.field);
  requireAll({ "count of flags": isWhole(value.flags), date: isWhole(value.ended) });
  return value;
}

/**
 * A copy of a file has a later date than the game, so the earliest stands.
 * @param {ImportedGame[]} games
 */
export const unionOfImported = (games) => union(games, ({ edition, ended }) => [edition, -ended]);

/** The Monday of the player's own week at that moment. @param {number} ms */
export function weekOf(ms) {
  const day = dayOf(localDate(new Date(ms)));
  // Day 0 was a Thursday.
  return dateOf(day - ((day + 10) % 7));
}

/**
 * The games that are ranked, and before them enough of each recent week to show a trend.
 * @template {{ended: number}} Game
 * @param {Game[]} games Oldest first, as is the answer.
 */
export function gamesThatCount(games) {
  let [weeks, weekStart, inWeek] = [0, Infinity, 0];
  const chosen = [];
  for (let at = games.length - 1; at >= 0; at--) {
    if (games[at].ended < weekStart) {
      weekStart = new Date(`${weekOf(games[at].ended)}T00:00`).getTime();
      [weeks, inWeek] = [weeks + 1, 0];
    }
    inWeek++;
    const isRanked = chosen.length < RANKED_GAMES;
    if (!isRanked && weeks > TREND_WEEKS) break;
    if (isRanked || inWeek <= TREND_GAMES_A_WEEK) chosen.push(games[at]);
  }
  return chosen.reverse();
}

/**
 * The waits of a game with hints are not the player's own.
 * @param {{outcome: string, hinted: boolean}} result
 */
export const showsSkill = ({ outcome, hinted }) => outcome !== "abandoned" && !hinted;

const [GAMES_A_BATCH, CLICKS_A_BATCH] = [10, 10_000];

/**
 * The games' ids, as many at a time as the coach is asked about. Ten long games would be more than
 * a request may hold.
 * @param {{id: string, clicks: number}[]} games
 */
export function inBatches(games) {
  /** @type {string[][]} */
  const batches = [];
  let clicks = Infinity;
  for (const game of games) {
    clicks += game.clicks;
    if (clicks > CLICKS_A_BATCH || batches.at(-1)?.length === GAMES_A_BATCH) {
      batches.push([]);
      clicks = game.clicks;
    }
    batches.at(-1)?.push(game.id);
  }
  return batches;
}
