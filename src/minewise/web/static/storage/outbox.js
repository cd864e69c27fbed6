// A game that has ended waits here until the history has it. Writing the history takes a moment,
// and the page may be gone by then; whichever page comes next takes over.

import { checkRecord, toRecord } from "../play/record.js";
import { checkResult, toResult } from "../progress/result.js";
import { itemNames, readItem, writeText } from "./local.js";

/** @import { GameRecord } from "../play/record.js" */
/** @import { Solo } from "../play/solo.js" */
/** @import { Result } from "../progress/result.js" */
/** @typedef {{result: Result, game: GameRecord}} Entry */

const OUTBOX = "outbox.";

/** Those for which localStorage had no room. @type {Map<string, Entry>} */
export const unkept = new Map();

/**
 * @param {Solo} solo Finished, or left after its first reveal.
 * @param {boolean} met Whether its field is known from a game that the history does not have.
 */
export function post(solo, met = false) {
  const entry = { result: toResult(solo), game: toRecord(solo) };
  entry.result.known ||= met;
  const { id } = entry.result;
  if (writeText(OUTBOX + id, JSON.stringify(entry))) unkept.delete(id);
  else unkept.set(id, entry);
}

/** @returns {Entry[]} Oldest first. */
export function waiting() {
  /** @param {any} entry */
  const check = (entry) => ({ result: checkResult(entry.result), game: checkRecord(entry.game) });
  const kept = itemNames(OUTBOX).flatMap((name) => readItem(name, "latest result", check) ?? []);
  return [...kept, ...unkept.values()].sort((a, b) => a.result.ended - b.result.ended);
}

/** @param {Result} result */
export function remove({ id, outcome }) {
  // An abandoned game may have been finished in the meantime, and wait here under the same id.
  if (waiting().some(({ result }) => result.id === id && result.outcome !== outcome)) return;
  unkept.delete(id);
  writeText(OUTBOX + id, null);
}
