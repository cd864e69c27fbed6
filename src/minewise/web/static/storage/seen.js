// The fields that the player has seen in a replay, another's or an unfinished one of their own.
// No record may be set on them.

import { draws } from "../rules/draws.js";
import { sizeNumbers } from "../rules/size.js";
import { isWhole, requireAll, requireVersion } from "./checks.js";
import { readItem, writeText } from "./local.js";

/** @import { Size } from "../rules/size.js" */
/** @typedef {{size: Size, seed: string}} Seeded */

const MOST_KEPT = 2000;

/** @param {Seeded} field */
const digest = ({ size, seed }) => draws(`${sizeNumbers(size)}:${seed}`)(2 ** 32);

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
 * @param {Seeded} field
 */
export function noteSeen(field) {
  if (!field.seed) return;
  const fields = [...new Set([...read(), digest(field)])].slice(-MOST_KEPT);
  writeText("seen", JSON.stringify({ version: 1, fields }));
}

/** @param {Seeded} field */
export const wasSeen = (field) => read().includes(digest(field));
