// Games from other programs. Each lies under its id, so that none is ever counted twice.

import { checkImportedGame, unionOfImported } from "../model/summary.js";
import { answer, keysStarting, transact } from "./database.js";
import { parseRecord, readRecords } from "./keyed-records.js";
import { markUnsent, REMOVED } from "./unsent.js";

/** @import { ImportedGame } from "../model/summary.js" */

const PREFIX = "imported.";
const everyGame = () => keysStarting(PREFIX);

/** Oldest first. Those that cannot be read are set aside. */
export async function readImported() {
  const reading = transact(["saves", "aside"], (stores) =>
    readRecords(stores, PREFIX, "game from another program", checkImportedGame),
  );
  return (await reading.catch(() => [])).sort((a, b) => a.ended - b.ended);
}

export const countImported = () =>
  transact(["saves"], ({ saves }) => answer(saves.count(everyGame())), "readonly");

/**
 * Add every game that is new, or none. The player's own replays never give way to them.
 * @param {ImportedGame[]} offered
 * @returns {Promise<number>} How many were new.
 */
export const mergeImported = (offered) =>
  transact(["saves"], ({ saves }) => putImported(saves, offered));

/**
 * @param {IDBObjectStore} saves
 * @param {ImportedGame[]} offered
 */
export async function putImported(saves, offered) {
  const games = unionOfImported(offered);
  const texts = await Promise.all(games.map(({ id }) => answer(saves.get(PREFIX + id))));
  games.forEach((game, at) => {
    const held = parseRecord(texts[at], checkImportedGame);
    const [standing] = held instanceof Error ? [game] : unionOfImported([held, game]);
    if (standing !== game) return;
    saves.put(JSON.stringify(game), PREFIX + game.id);
    markUnsent(saves, PREFIX + game.id);
  });
  return texts.filter((text) => text === undefined).length;
}

/** On a linked device, the next sync removes these same games from the others. */
export const removeImported = () =>
  transact(["saves"], async ({ saves }) => {
    for (const key of await answer(saves.getAllKeys(everyGame()))) markUnsent(saves, key, REMOVED);
    saves.delete(everyGame());
  });
