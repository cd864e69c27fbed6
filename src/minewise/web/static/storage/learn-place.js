// Where the player last was in the guide.

import { isName, isWhole, requireAll, requireVersion } from "../model/checks.js";
import { readItem, writeText } from "./local.js";

/** @typedef {{lesson: string, step: number}} Place `step` counts the moves of a guided game. */

/** @returns {Place | null} */
export const readPlace = () => readItem("learn", "place in Learn", check);

/** @param {Place} place */
export const writePlace = (place) => writeText("learn", JSON.stringify({ version: 1, ...place }));

/** @param {any} value */
function check(value) {
  requireVersion(value, 1);
  requireAll({ lesson: isName(value.lesson), step: isWhole(value.step) });
  return value;
}
