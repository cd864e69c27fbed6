// The coach's latest word on what to work on, so that it shows at once, and where no coach answers.

import { readText, writeText } from "./local.js";

/**
 * It is only a cache, so one that cannot be read is passed over.
 * @param {string} key What it was a ranking of.
 * @returns {unknown}
 */
export function readLastRanking(key) {
  try {
    const kept = JSON.parse(readText("ranking") ?? "");
    return kept.version === 1 && kept.key === key ? kept.ranking : null;
  } catch {
    return null;
  }
}

/** @type {(key: string, ranking: unknown) => unknown} */
export const writeLastRanking = (key, ranking) =>
  writeText("ranking", JSON.stringify({ version: 1, key, ranking }));
