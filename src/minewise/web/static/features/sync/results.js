// Results, each with its replay. Pages are only ever added to at the end, so what is new is found
// there, whichever release wrote it.

import { isName, isWhole } from "../../model/checks.js";
import { checkRecord, fromRecord } from "../../model/record.js";
import { toResult } from "../../model/result.js";
import { unionOfResults } from "../../model/union.js";
import { answer } from "../../storage/database.js";
import { putReplay } from "../../storage/replays.js";
import { appendToPages, lastPage } from "../../storage/result-pages.js";
import { RESEND, SENT } from "../../storage/unsent.js";
import { linesOf, noteSent, unsentLines } from "./ledger.js";

/** @import { Result } from "../../model/result.js" */
/** @import { Stores } from "../../storage/database.js" */
/** @import { Batch } from "./batch.js" */
/** @import { Ledger } from "./ledger.js" */

const PAGES_AT_ONCE = 10;

/**
 * @param {Stores} stores
 * @param {number} from
 * @param {number} [most]
 * @returns {Promise<{number: number, key: string, page: unknown}[]>}
 */
async function pagesFrom({ results }, from, most) {
  const range = IDBKeyRange.lowerBound(from);
  const [keys, pages] = await Promise.all([
    answer(results.getAllKeys(range, most)),
    answer(results.getAll(range, most)),
  ]);
  return keys.map((key, at) => ({ number: Number(key), key: `results.${key}`, page: pages[at] }));
}

/** @type {(stores: Stores, from: number) => Promise<Set<string>>} */
export const linesFrom = async (stores, from) =>
  new Set((await pagesFrom(stores, from)).flatMap(({ page }) => linesOf(page)));

/** @type {(stores: Stores, ledger: Ledger, batch: Batch) => Promise<void>} */
export async function collectResults(stores, ledger, batch) {
  const { saves } = stores;
  const again = await answer(saves.get(RESEND));
  if (again !== undefined) {
    const keys = await answer(stores.results.getAllKeys(IDBKeyRange.lowerBound(again)));
    for (const key of keys) saves.delete(`${SENT}results.${key}`);
    saves.delete(RESEND);
    // A request under way in another tab must not note these as sent.
    Object.assign(ledger, { page: Math.min(ledger.page, again), revision: "" });
  }
  const last = await lastPage(stores);
  const pages = await pagesFrom(stores, Math.min(ledger.page, last), PAGES_AT_ONCE);
  for (const { number, key, page } of pages) {
    if (!batch.lines.length) ledger.page = number;
    const lines = await unsentLines(saves, key, page);
    const replays = await replaysOf(stores, lines);
    for (const [at, data] of lines.entries()) {
      if (batch.isFull) return;
      batch.add({ kind: "result", data, replay: replays[at] });
      batch.lines.push([key, data]);
    }
  }
  if (ledger.page < last) batch.isLast = false;
}

/** @type {(stores: Stores, lines: string[]) => Promise<(string | undefined)[]>} */
async function replaysOf({ replays }, lines) {
  const results = lines.map((line) => orNull(() => JSON.parse(line)));
  const ends = results.map((result) => result?.ended).filter((ended) => isWhole(ended));
  if (!ends.length) return [];
  // A page's games mostly ended in a row, and one request costs a quarter of one for each.
  const span = IDBKeyRange.bound(Math.min(...ends), Math.max(...ends));
  const inSpan = await answer(replays.index("ended").getAll(span, ends.length));
  const byId = new Map(inSpan.map((held) => [held.game?.id, held]));
  const texts = results.map(async (result) => {
    if (!isName(result?.id) || result.withdrawn) return undefined;
    const held = byId.get(result.id) ?? (await answer(replays.get(result.id)));
    return held && held.ended === result.ended ? JSON.stringify(held.game) : undefined;
  });
  return Promise.all(texts);
}

/**
 * @param {Stores} stores
 * @param {Result[]} results
 * @param {Set<string>} held Lines that are here already. Another copy would only take up room.
 */
export async function putResults(stores, results, held) {
  const byLine = new Map(results.map((result) => [JSON.stringify(result), result]));
  for (const line of byLine.keys()) if (held.has(line)) byLine.delete(line);
  const from = await lastPage(stores);
  await appendToPages(stores, [...byLine.values()]);
  /** @type {[string, string][]} */
  const written = [];
  for (const { key, page } of await pagesFrom(stores, from)) {
    for (const line of linesOf(page)) if (byLine.has(line)) written.push([key, line]);
  }
  await noteSent(stores.saves, written);
}

/**
 * A game has one replay: that of the result which stands. One that cannot be read is passed over.
 * @param {Stores} stores
 * @param {{value: Result, replay?: string}[]} arrived
 */
export async function putReplays(stores, arrived) {
  const offered = arrived.filter(({ replay }) => replay);
  const texts = new Map(offered.map(({ value, replay }) => [value, String(replay)]));
  const results = unionOfResults([...texts.keys()]);
  const held = await Promise.all(results.map(({ id }) => answer(stores.replays.get(id))));
  results.forEach((result, at) => {
    const game = orNull(() => checkRecord(JSON.parse(String(texts.get(result)))));
    if (game?.id !== result.id) return;
    const rival = held[at] && orNull(() => resultOf(held[at]));
    if (rival && unionOfResults([rival, result])[0] === rival) return;
    putReplay(stores, game, result.ended);
  });
}

/** @param {{game: unknown, ended: number}} replay */
const resultOf = ({ game, ended }) => ({ ...toResult(fromRecord(checkRecord(game))), ended });

/** @type {<T>(read: () => T) => T | null} */
function orNull(read) {
  try {
    return read();
  } catch {
    return null;
  }
}
