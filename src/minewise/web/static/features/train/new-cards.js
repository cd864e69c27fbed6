// Has the coach make cards from the latest finished games that it has not yet looked through.

import { NoServerError } from "../../client/api.js";
import { askForGameCards } from "../../client/training.js";
import { fromRecord } from "../../model/record.js";
import { deliver } from "../../storage/history.js";
import { readRaces } from "../../storage/races.js";
import { latestReplays } from "../../storage/replays.js";

/** @import { FinishedGame } from "../../client/training.js" */
/** @import { Log } from "./log.js" */

const LATEST_GAMES = 100;

/**
 * Newest first.
 * @param {Log} log
 * @returns {Promise<FinishedGame[]>}
 */
export async function gamesWithoutCards(log) {
  await deliver();
  const [solos, races] = await Promise.all([latestReplays(LATEST_GAMES), readRaces()]);
  return [
    ...solos.map(({ ended, game }) => ({ id: String(game.id), ended, game, race: false })),
    // A co-op game has the whole team's moves, and so their mistakes too.
    ...races.flatMap(({ id, ended, game, opponent }) =>
      game && opponent !== "coop" ? { id, ended, game, race: true } : [],
    ),
  ]
    .sort((a, b) => b.ended - a.ended)
    .slice(0, LATEST_GAMES)
    .filter(({ id }) => !log.events.has(`cards.${id}`));
}

/**
 * It stops where the coach cannot be reached, and the next visit goes on from there.
 * @param {Log} log
 * @param {FinishedGame[]} games
 */
export async function makeCards(log, games) {
  for (const game of games) {
    try {
      // A game that was left can be taken up again, and its cards would give its mines away.
      if (game.race || fromRecord(game.game).game.isOver) log.add(await askForGameCards(game));
    } catch (error) {
      if (error instanceof NoServerError) return;
    }
  }
}
