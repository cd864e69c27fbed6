// Has the coach rank some games. Those with no summary yet are sent first, a few at a time.

import { NoServerError } from "../../client/api.js";
import { askForRanking, askForSummaries } from "../../client/insights.js";
import { replayOf } from "../../model/replay.js";
import { EDITION, gamesThatCount, inBatches, showsSkill, weekOf } from "../../model/summary.js";
import { readText } from "../../storage/local.js";
import { findReplay, withReplays } from "../../storage/replays.js";
import { keepSummaries, readSummaries, toKept } from "../../storage/summaries.js";

/** @import { Ranking } from "../../client/insights.js" */
/** @import { Result } from "../../model/result.js" */
/** @import { ImportedGame, KeptSummary } from "../../model/summary.js" */

/**
 * `left` counts the games still to be reviewed. `refusal` says why some never will be.
 * @typedef {{ranking: Ranking, left: number, refusal?: string}} Step
 */

const GAMES_BETWEEN_RANKINGS = 50;

/**
 * @param {{id: string, ended: number}[]} games
 * @param {Map<string, KeptSummary>} kept
 */
function rank(games, kept) {
  const dated = games.flatMap(({ id, ended }) => {
    const summary = kept.get(id)?.summary;
    return summary ? [/** @type {[string, typeof summary]} */ ([weekOf(ended), summary])] : [];
  });
  return askForRanking(dated);
}

/**
 * The ranking again and again, as more games come into it, the latest first.
 * @param {Result[]} results Oldest first.
 * @returns {AsyncGenerator<Step>}
 */
export async function* rankingsOfResults(results) {
  const games = gamesThatCount(results.filter(showsSkill));
  const ids = games.map(({ id }) => id).reverse();
  const kept = await readSummaries(ids);
  // A summary of an earlier edition stands until its game has been reviewed again.
  const outdated = ids.filter((id) => (kept.get(id)?.edition ?? -1) < EDITION);
  const replayed = await withReplays(outdated);
  const byId = new Map(games.map((game) => [game.id, game]));
  const waiting = outdated.flatMap((id) => (replayed.has(id) && byId.get(id)) || []);
  let refusal;
  do {
    for (const batch of inBatches(waiting.splice(0, GAMES_BETWEEN_RANKINGS))) {
      try {
        await summarise(batch, kept);
      } catch (error) {
        if (error instanceof NoServerError) throw error;
        refusal = /** @type {Error} */ (error).message;
      }
    }
    yield { ranking: await rank(games, kept), left: waiting.length, refusal };
  } while (waiting.length);
}

/**
 * @param {string[]} ids
 * @param {Map<string, KeptSummary>} kept They are added to it.
 */
async function summarise(ids, kept) {
  const records = (await Promise.all(ids.map(findReplay))).flatMap((record) => record ?? []);
  const summaries = await askForSummaries(records.map((record) => replayOf(record)));
  const made = records.map(({ id }, at) => toKept(String(id), summaries[at]));
  for (const each of made) kept.set(each.id, each);
  // With no standing there are no games: all was erased while the coach was at work.
  if (readText("standing") !== null) await keepSummaries(made);
}

/**
 * @param {ImportedGame[]} imported Oldest first.
 * @returns {AsyncGenerator<Step>}
 */
export async function* rankingsOfImported(imported) {
  const games = gamesThatCount(imported);
  yield { ranking: await rank(games, new Map(games.map((game) => [game.id, game]))), left: 0 };
}
