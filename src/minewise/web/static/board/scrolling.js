// Keeps what the coach points at in sight, on a field that is larger than its frame.

/** @import { Board } from "./board.js" */
/** @import { Marks } from "../model/explanation.js" */

const MARGIN_CELLS = 1.5;

/**
 * Scrolls the frame, never the page. Where not all fit, the answer wins over its clues.
 * @param {Board} board
 * @param {Marks} marks
 * @param {number[]} others Cells to show as well, if there is room.
 */
export function bringIntoSight(board, marks, others = []) {
  const { clue = [], safe = [], mine = [], guess = [] } = marks;
  const cells = [...others, ...clue, ...safe, ...mine, ...guess];
  const boxes = cells.map((cell) => board.boxOf(cell));
  const frame = board.scroller.getBoundingClientRect();
  /** @type {(start: "left" | "top", end: "right" | "bottom") => number} */
  const shift = (start, end) =>
    boxes.reduce((by, box) => {
      const margin = MARGIN_CELLS * box.width;
      return Math.min(
        Math.max(by, box[end] + margin - frame[end]),
        box[start] - margin - frame[start],
      );
    }, 0);
  board.scroller.scrollBy(shift("left", "right"), shift("top", "bottom"));
}
