// The summaries of games that were played here. They are a cache: replays can give them again.

import { checkKeptSummary, EDITION } from "../model/summary.js";
import { answer, keysStarting, transact } from "./database.js";
import { earlierFindings } from "./findings.js";

/** @import { KeptSummary, Summary } from "../model/summary.js" */

// They share the store of the saves: a new store would need every open tab to let go of the database.
const PREFIX = "summary.";
const MOST_KEPT = 4000;
const everySummary = () => keysStarting(PREFIX);

/**
 * Those that are here and can be read, by id.
 * @param {string[]} ids
 * @returns {Promise<Map<string, KeptSummary>>}
 */
export async function readSummaries(ids) {
  const texts = await transact(
    ["saves"],
    ({ saves }) => Promise.all(ids.map((id) => answer(saves.get(PREFIX + id)))),
    "readonly",
  ).catch(() => []);
  const held = texts.flatMap((text) => {
    try {
      return text ? checkKeptSummary(JSON.parse(text)) : [];
    } catch {
      return [];
    }
  });
  const wanted = new Set(ids);
  const earlier = earlierFindings().filter(({ id }) => wanted.has(id));
  return new Map([...earlier, ...held].map((kept) => [kept.id, kept]));
}

/**
 * Those of the latest games that have replays, oldest first. It need not read the history.
 * @param {number} most
 */
export async function latestSummaries(most) {
  /** @type {string[]} */
  const ids = [];
  // Backwards, since listing every key of years of games would hold up the page.
  await transact(
    ["replays"],
    async ({ replays }) => {
      const request = replays.index("ended").openKeyCursor(null, "prev");
      for (let at = await answer(request); at && ids.length < most; at = await answer(request)) {
        ids.unshift(String(at.primaryKey));
        at.continue();
      }
    },
    "readonly",
  ).catch(() => {});
  return [...(await readSummaries(ids)).values()];
}

/**
 * @param {string} id
 * @param {Summary} summary
 * @returns {KeptSummary}
 */
export const toKept = (id, summary) => ({ version: 1, id, edition: EDITION, summary });

/** With no room they are not kept, and are made again when needed. @param {KeptSummary[]} games */
export const keepSummaries = (games) =>
  transact(["saves"], ({ saves }) => {
    for (const game of games) saves.put(JSON.stringify(game), PREFIX + game.id);
  }).catch(() => {});

/** @param {{id: string}[]} results Oldest first. */
export function dropOldSummaries(results) {
  return transact(["saves"], async ({ saves }) => {
    if ((await answer(saves.count(everySummary()))) <= MOST_KEPT) return;
    const kept = new Set(results.slice(-MOST_KEPT / 2).map(({ id }) => PREFIX + id));
    const keys = await answer(saves.getAllKeys(everySummary()));
    for (const key of keys) if (!kept.has(String(key))) saves.delete(key);
  }).catch(() => {});
}
