// Results lie in pages of JSON lines. A database item for each would make reading years of them
// many times slower, and with lines, damage to a page costs only the lines that it hits.

import { checkResult } from "../progress/result.js";
import { answer } from "./database.js";
import { reportSetAside } from "./trouble.js";

/** @import { Result } from "../progress/result.js" */
/** @import { Stores } from "./database.js" */

const PAGE_LINES = 200;

/**
 * Every sound line, in the order of writing. The others are set aside.
 * @param {Stores} stores With `results` and `aside`.
 */
export async function readPages({ results, aside }) {
  const [keys, pages] = await Promise.all([answer(results.getAllKeys()), answer(results.getAll())]);
  /** @type {Result[]} */
  const all = [];
  pages.forEach((page, at) => {
    const lines = typeof page === "string" ? page.split("\n") : [page];
    const sound = lines.filter((line) => {
      try {
        return all.push(checkResult(JSON.parse(line)));
      } catch (error) {
        aside.add({ from: "results", value: line });
        reportSetAside("result of an earlier game", error);
        return false;
      }
    });
    if (sound.length < lines.length) rewrite(results, keys[at], sound);
  });
  return all;
}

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
 * Strike out the line saying that this game was abandoned. It is recent, so two pages are enough.
 * @param {Stores} stores With `results`.
 * @param {string} id
 */
export async function strikeAbandoned({ results }, id) {
  const marks = [`"id":${JSON.stringify(id)}`, '"outcome":"abandoned"'];
  for (const key of (await answer(results.getAllKeys())).slice(-2)) {
    const lines = String(await answer(results.get(key))).split("\n");
    const kept = lines.filter((line) => !marks.every((mark) => line.includes(mark)));
    if (kept.length < lines.length) rewrite(results, key, kept);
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
