// Drawing on the field, by touch, mouse and keyboard.

import { Controls } from "../../board/input/controls.js";
import { COVERED, FLAGGED } from "../../rules/position.js";
import { find, findAll } from "../../ui/dom.js";

/** @import { Board } from "../../board/board.js" */

/**
 * @typedef {object} Canvas
 * @property {() => Uint8Array | null} cells Null while they are not to be changed.
 * @property {(cell: number, state: number) => void} put
 * @property {() => void} undo
 */

/** @type {Record<string, number>} */
const TYPED = {
  ...Object.fromEntries([..."012345678"].map((key) => [key, Number(key)])),
  h: COVERED,
  f: FLAGGED,
};

/**
 * @param {Board} board
 * @param {Canvas} canvas
 */
export function listenToDrawing(board, canvas) {
  let brush = 1;
  const brushes = findAll("[data-brush]");
  /** @param {number} state */
  const choose = (state) => {
    brush = state;
    for (const each of brushes) each.ariaPressed = String(Number(each.dataset.brush) === state);
  };
  choose(brush);
  for (const each of brushes) each.onclick = () => choose(Number(each.dataset.brush));
  find("#undo").onclick = canvas.undo;

  // To the game's controls every cell is covered: a reveal draws, and a flag is a flag.
  const live = () => {
    const cells = canvas.cells()?.slice().fill(COVERED);
    const size = { width: board.width, height: board.height, mines: 0, name: null };
    return cells ? { size, cells } : null;
  };
  /** @type {(kind: string, cell: number) => void} */
  const play = (kind, cell) => {
    if (kind === "reveal") canvas.put(cell, brush);
    if (kind === "flag") canvas.put(cell, canvas.cells()?.[cell] === FLAGGED ? COVERED : FLAGGED);
  };
  new Controls(board, { live, play, withdraw: canvas.undo, dragDraws: true }, board.frame);

  // A finger that drags scrolls the field. A mouse draws.
  let dragging = false;
  /** @param {PointerEvent} event */
  const drag = (event) => {
    const held =
      event.pointerType === "mouse" && event.buttons === 1 && !event.ctrlKey && !event.shiftKey;
    dragging = held && (dragging || event.type === "pointerdown");
    const cell = board.cellAt(event);
    if (dragging && cell >= 0 && canvas.cells()) canvas.put(cell, brush);
  };
  board.grid.addEventListener("pointerdown", drag);
  board.grid.addEventListener("pointermove", drag);

  board.grid.addEventListener("keydown", (event) => {
    if (!canvas.cells() || event.altKey) return;
    const key = event.key.toLowerCase();
    const at = board.selected;
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z") return;
      canvas.undo();
    } else if (Object.hasOwn(TYPED, key)) {
      // Typing moves on, so that a position can be copied row by row.
      canvas.put(at, TYPED[key]);
      board.select(Math.min(at + 1, board.width * board.height - 1));
    } else if (key === "backspace" || key === "delete") {
      board.select(key === "delete" ? at : Math.max(at - 1, 0));
      canvas.put(board.selected, COVERED);
    } else return;
    event.preventDefault();
    event.stopPropagation();
    board.keyed = true;
    board.scrollTo();
  });
}
