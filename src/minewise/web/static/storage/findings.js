// What the reviews of the latest games found. It is kept so that it shows without a server.

import { isName, isWhole, requireAll, requireVersion } from "./checks.js";
import { readItem, readText, writeText } from "./local.js";

/** @import { Missed } from "../review/answer.js" */
/** @typedef {{id: string, avoidable: boolean | null, missed: Missed[]}} Finding */

/** @returns {Finding[]} */
export const readFindings = () =>
  readItem("findings", "list of review findings", check)?.games ?? [];

/** @param {Finding[]} games */
export function writeFindings(games) {
  // With no standing there are no games: all was erased while a review was under way.
  if (readText("standing") !== null) writeText("findings", JSON.stringify({ version: 1, games }));
}

/** @param {any} value */
function check(value) {
  requireVersion(value, 1);
  for (const { id, avoidable, missed } of value.games) {
    /** @param {any[]} miss */
    const isMiss = ([lesson, subject, count]) =>
      isName(lesson) && isName(subject) && isWhole(count, 1);
    requireAll({
      id: isName(id),
      verdict: [true, false, null].includes(avoidable),
      "list of lessons": missed.every(isMiss),
    });
  }
  return value;
}
