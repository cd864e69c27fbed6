// Drawing on the field, by touch, mouse and keyboard.

import { Controls } from "../input/controls.js";
import { COVERED, FLAGGED } from "../rules/position.js";
import { find, findAll } from "../ui/dom.js";

/** @import { FieldView } from "../field/view.js" */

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
 * @param {FieldView} view
 * @param {Canvas} canvas
 */
export function listenToDrawing(view, canvas) {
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
    const size = { width: view.width, height: view.height, mines: 0, name: null };
    return cells ? { size, cells } : null;
  };
  /** @type {(kind: string, cell: number) => void} */
  const play = (kind, cell) => {
    if (kind === "reveal") canvas.put(cell, brush);
    if (kind === "flag") canvas.put(cell, canvas.cells()?.[cell] === FLAGGED ? COVERED : FLAGGED);
  };
  new Controls(view, { live, play, withdraw: canvas.undo }, view.frame);

  // A finger that drags scrolls the field. A mouse draws.
  let dragging = false;
  /** @param {PointerEvent} event */
  const drag = (event) => {
    const held = event.pointerType === "mouse" && event.buttons === 1 && !event.ctrlKey;
    dragging = held && (dragging || event.type === "pointerdown");
    const cell = view.cellAt(event);
    if (dragging && cell >= 0 && canvas.cells()) canvas.put(cell, brush);
  };
  view.grid.addEventListener("pointerdown", drag);
  view.grid.addEventListener("pointermove", drag);

  view.grid.addEventListener("keydown", (event) => {
    if (!canvas.cells() || event.altKey) return;
    const key = event.key.toLowerCase();
    const at = view.selected;
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z") return;
      canvas.undo();
    } else if (Object.hasOwn(TYPED, key)) {
      // Typing moves on, so that a position can be copied row by row.
      canvas.put(at, TYPED[key]);
      view.select(Math.min(at + 1, view.elements.length - 1));
    } else if (key === "backspace" || key === "delete") {
      view.select(key === "delete" ? at : Math.max(at - 1, 0));
      canvas.put(view.selected, COVERED);
    } else return;
    event.preventDefault();
    event.stopPropagation();
    view.keyed = true;
    view.scrollToSelected();
  });
}
