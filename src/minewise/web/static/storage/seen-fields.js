// The fields that the player has seen in a replay, another's or an unfinished one of their own.
// No record may be set on them.

import { isWhole, requireAll, requireVersion } from "../model/checks.js";
import { Solo } from "../model/solo.js";
import { draws } from "../rules/draws.js";
import { sizeNumbers } from "../rules/size.js";
import { readItem, writeText } from "./local.js";

/** @import { Size } from "../rules/size.js" */
/** @import { Move } from "../model/solo.js" */

const MOST_KEPT = 2000;

/**
 * With no first cell, it stands for every field of that size and seed.
 * @param {Size} size
 * @param {string} seed
 * @param {number | null} [first]
 */
const digest = (size, seed, first) =>
  draws(`${sizeNumbers(size)}${first == null ? "" : `@${first}`}:${seed}`)(2 ** 32);

/** @returns {number[]} */
const read = () => readItem("seen", "list of fields seen in replays", check)?.fields ?? [];

/** @param {any} value */
function check(value) {
  requireVersion(value, 1);
  requireAll({ list: value.fields.every((/** @type {unknown} */ each) => isWhole(each)) });
  return value;
}

/**
 * A field with no seed needs no note: it can only be played from a link, which sets no record.
 * @param {{size: Size, seed: string, moves: Move[]}} game
 */
export function noteSeen({ size, seed, moves }) {
  if (!seed) return;
  const { first } = new Solo({ size, seed }, moves).game;
  const fields = [...new Set([...read(), digest(size, seed, first)])].slice(-MOST_KEPT);
  writeText("seen", JSON.stringify({ version: 1, fields }));
}

/** @type {(...field: Parameters<typeof digest>) => boolean} */
export function wasSeen(size, seed, first) {
  const fields = read();
  return fields.includes(digest(size, seed, first)) || fields.includes(digest(size, seed));
}
