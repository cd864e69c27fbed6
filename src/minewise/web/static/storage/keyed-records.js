// Records that each lie under a key of their own, as JSON, in the store of the saves.

import { answer, keysStarting } from "./database.js";
import { reportSetAside } from "./errors.js";

/** @import { Stores } from "./database.js" */

/**
 * The record, or why it cannot be read.
 * @template T
 * @param {string} text
 * @param {(value: any) => T} check
 * @returns {T | Error}
 */
export function parseRecord(text, check) {
  try {
    return check(JSON.parse(text));
  } catch (error) {
    return /** @type {Error} */ (error);
  }
}

/**
 * All whose keys have the prefix. Those that cannot be read are set aside.
 * @template T
 * @param {Stores} stores With `saves` and `aside`.
 * @param {string} prefix
 * @param {string} what One record, as the player is told of it.
 * @param {(value: any) => T} check
 * @returns {Promise<T[]>}
 */
export async function readRecords({ saves, aside }, prefix, what, check) {
  const range = keysStarting(prefix);
  const [keys, texts] = await Promise.all([
    answer(saves.getAllKeys(range)),
    answer(saves.getAll(range)),
  ]);
  return texts.flatMap((value, at) => {
    const record = parseRecord(value, check);
    if (!(record instanceof Error)) return [record];
    aside.add({ from: keys[at], value });
    saves.delete(keys[at]);
    reportSetAside(what, record);
    return [];
  });
}
