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
  const { view } = board;
  view.measure();
  const corners = cells.map((cell) => view.cornerOf(cell));
  const margin = MARGIN_CELLS * view.side;
  const [across, down] = [view.width, view.height].map((length, axis) =>
    corners.reduce((by, corner) => {
      const start = corner[axis];
      return Math.min(Math.max(by, start + view.side + margin - length), start - margin);
    }, 0),
  );
  view.scroller.scrollBy(across / view.ratio, down / view.ratio);
  view.measure();
}
