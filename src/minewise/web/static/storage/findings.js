// What the reviews of the latest games found. It is kept so that it shows without a server.

import { isName, isWhole, requireAll, requireVersion } from "../model/checks.js";
import { readItem, readText, writeText } from "./local.js";

/**
 * @typedef {object} Finding
 * @property {string} id
 * @property {number} edition The JUDGING_EDITION under which the game was reviewed.
 * @property {boolean | null} avoidable
 * @property {[lesson: string, count: number][]} missed
 */

/** Raise it when verdicts or their lessons change: games judged before are then reviewed again. */
export const JUDGING_EDITION = 2;
const VERSION = 2;

/** @returns {Finding[]} */
export const readFindings = () =>
  readItem("findings", "list of review findings", check)?.games ?? [];

/** @param {Finding[]} games */
export function writeFindings(games) {
  // With no standing there are no games: all was erased while a review was under way.
  if (readText("standing") === null) return;
  writeText("findings", JSON.stringify({ version: VERSION, games }));
}

/** @param {any} stored */
function check(stored) {
  const value = stored?.version === 1 ? { version: 2, games: stored.games.map(upgraded) } : stored;
  requireVersion(value, VERSION);
  /** @param {any[]} miss */
  const isMiss = ([lesson, count]) => isName(lesson) && isWhole(count, 1);
  for (const { id, edition, avoidable, missed } of value.games) {
    requireAll({
      id: isName(id),
      edition: isWhole(edition, 1),
      verdict: [true, false, null].includes(avoidable),
      "list of lessons": missed.every(isMiss),
    });
  }
  return value;
}

/** @param {{missed: [lesson: string, subject: string, count: number][]}} game Of version 1. */
const upgraded = (game) => ({
  ...game,
  edition: 1,
  missed: game.missed.map(([lesson, , count]) => [lesson, count]),
});
