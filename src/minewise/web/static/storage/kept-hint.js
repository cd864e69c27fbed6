// The hint on the screen, kept for this tab while the player reads its lesson.

/** @import { Solo } from "../model/solo.js" */
/** @import { Explanation } from "../model/explanation.js" */

/**
 * `cells` is the position that it was given for.
 * @typedef {{tellings: Explanation[], lesson: string, cells: number[]}} Hint
 */

const ITEM = "minewise.hint";

/**
 * A hint holds for one state of one game. This file's address stands for the release that wrote it.
 * @param {Solo} solo
 */
const stamp = ({ id, game }) => [import.meta.url, id, game.cells.join("")].join(" ");

/**
 * @param {Solo} solo
 * @param {Hint | null} hint
 * @param {number} at The explanation that is shown.
 */
export function keepHint(solo, hint, at) {
  try {
    if (hint) sessionStorage.setItem(ITEM, JSON.stringify({ stamp: stamp(solo), hint, at }));
    else if (keptHint(solo)) sessionStorage.removeItem(ITEM);
  } catch {
    // With storage blocked the game is not kept either.
  }
}

/**
 * @param {Solo} solo
 * @returns {{hint: Hint, at: number} | null}
 */
export function keptHint(solo) {
  try {
    const kept = JSON.parse(sessionStorage.getItem(ITEM) ?? "null");
    return kept?.stamp === stamp(solo) ? kept : null;
  } catch {
    return null;
  }
}
