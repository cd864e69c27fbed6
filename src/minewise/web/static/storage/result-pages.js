// Results lie in pages of JSON lines. A database item for each would make reading years of them
// many times slower, and with lines, damage to a page costs only the lines that it hits.

import { checkResult } from "../model/result.js";
import { answer } from "./database.js";
import { reportSetAside } from "./errors.js";

/** @import { Result } from "../model/result.js" */
/** @import { Stores } from "./database.js" */

export const PAGE_LINES = 200;
/** Few enough that a click between two batches is not kept waiting. */
const PAGES_AT_ONCE = 8;

/** The sound pages that this tab has read. @type {Map<IDBValidKey, {page: string, read: Result[]}>} */
const parsed = new Map();

/**
 * Every sound line, in the order of writing. The others are set aside, if `aside` is given.
 * @param {Stores} stores With `results`.
 */
export async function readPages(stores) {
  const keys = await answer(stores.results.getAllKeys());
  const firsts = keys.filter((_, at) => at % PAGES_AT_ONCE === 0);
  const batches = firsts.map(async (first, batch) => {
    const pages = await answer(stores.results.getAll(IDBKeyRange.lowerBound(first), PAGES_AT_ONCE));
    return pages.map((page, at) => readPage(stores, keys[batch * PAGES_AT_ONCE + at], page));
  });
  return /** @type {Result[]} */ ([]).concat(...(await Promise.all(batches)).flat());
}

/**
 * @param {Stores} stores
 * @param {IDBValidKey} key
 * @param {any} page
 */
function readPage({ results, aside }, key, page) {
  const before = parsed.get(key);
  if (before && before.page === page) return before.read;
  /** @type {Result[]} */
  const read = [];
  const lines = typeof page === "string" ? page.split("\n") : [page];
  const sound = lines.filter((line) => {
    try {
      return read.push(checkResult(JSON.parse(line)));
    } catch (error) {
      aside?.add({ from: "results", value: line });
      reportSetAside("result of an earlier game", error);
      return false;
    }
  });
  if (sound.length === lines.length) parsed.set(key, { page, read });
  else if (aside) rewrite(results, key, sound);
  return read;
}

/** The key of the page that takes the next result, or 0. @param {Stores} stores */
export const lastPage = async ({ results }) =>
  Number((await answer(results.openKeyCursor(null, "prev")))?.key ?? 0);

/**
 * @param {Stores} stores With `results`.
 * @param {Result[]} added
 */
export async function appendToPages({ results }, added) {
  if (!added.length) return;
  const lines = added.map((result) => JSON.stringify(result));
  const last = await answer(results.openCursor(null, "prev"));
  if (last && typeof last.value === "string") {
    const held = last.value.split("\n");
    const room = Math.max(PAGE_LINES - held.length, 0);
    if (room) rewrite(results, last.key, [...held, ...lines.splice(0, room)]);
  }
  for (let at = 0; at < lines.length; at += PAGE_LINES) {
    results.add(lines.slice(at, at + PAGE_LINES).join("\n"));
  }
}

/**
 * @param {IDBObjectStore} results
 * @param {IDBValidKey} key
 * @param {string[]} lines
 */
function rewrite(results, key, lines) {
  if (lines.length) results.put(lines.join("\n"), key);
  else results.delete(key);
}
