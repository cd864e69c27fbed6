// A game that has ended waits here until the history has it. Writing the history takes a moment,
// and the page may be gone by then; whichever page comes next takes over.

import { checkRecord, toRecord } from "../model/record.js";
import { checkResult, toResult } from "../model/result.js";
import { unionOfResults } from "../model/union.js";
import { itemNames, readItem, writeText } from "./local.js";

/** @import { GameRecord } from "../model/record.js" */
/** @import { Solo } from "../model/solo.js" */
/** @import { Result } from "../model/result.js" */
/** @typedef {{result: Result, game: GameRecord}} Entry */

const OUTBOX = "outbox.";

/** Those for which localStorage had no room. @type {Map<string, Entry>} */
export const unkept = new Map();

/** @param {any} entry */
const check = (entry) => ({ result: checkResult(entry.result), game: checkRecord(entry.game) });

/** @param {string} id */
const entryOf = (id) => unkept.get(id) ?? readItem(OUTBOX + id, "latest result", check);

/**
 * @param {Solo} solo Finished, or left after its first reveal. Practice after a loss has no result.
 * @param {Partial<Result>} more What the game itself cannot know of its result.
 */
export function post(solo, more = {}) {
  if (solo.loss) return;
  const entry = { result: { ...toResult(solo), ...more }, game: toRecord(solo) };
  const { id } = entry.result;
  const held = entryOf(id)?.result;
  if (held && unionOfResults([held, entry.result])[0] === held) return;
  if (writeText(OUTBOX + id, JSON.stringify(entry))) unkept.delete(id);
  else unkept.set(id, entry);
}

/** @returns {Entry[]} Oldest first. */
export function waiting() {
  const ids = new Set([
    ...itemNames(OUTBOX).map((name) => name.slice(OUTBOX.length)),
    ...unkept.keys(),
  ]);
  return [...ids]
    .flatMap((id) => entryOf(id) ?? [])
    .sort((a, b) => a.result.ended - b.result.ended);
}

/**
 * The history has this result. A later state of the same game may have taken its place here meanwhile.
 * @param {Result} result
 */
export function remove(result) {
  if (JSON.stringify(entryOf(result.id)?.result) !== JSON.stringify(result)) return;
  unkept.delete(result.id);
  writeText(OUTBOX + result.id, null);
}
