// Question marks are notes on covered cells. They are no moves: rules, replays and reviews never see one.

import { COVERED, FLAGGED } from "../rules/position.js";

/** @import { Solo } from "./solo.js" */

/**
 * Flagging, where it turns a flag into a question mark or a question mark into nothing.
 * @param {Solo} solo
 * @param {number} cell
 * @param {boolean} isOn The setting. A mark that is there can be removed without it.
 * @param {number} [ms] The time of the move.
 * @returns {(() => void) | null} What withdraws it; null where flagging is an ordinary move.
 */
export function cycleQuestionMark(solo, cell, isOn, ms) {
  const { questions, game } = solo;
  if (game.cells[cell] === COVERED && questions.delete(cell)) return () => questions.add(cell);
  if (!isOn || game.cells[cell] !== FLAGGED) return null;
  const planted = solo.moves.at(-1);
  // A flag with no move after it was only the way to the mark, so it does not count as placed.
  const wasInPassing = solo.withdraw(cell);
  if (!wasInPassing) solo.play("flag", cell, ms);
  questions.add(cell);
  return () => {
    questions.delete(cell);
    if (wasInPassing) solo.play("flag", cell, planted?.ms);
    else solo.withdraw(cell);
  };
}
