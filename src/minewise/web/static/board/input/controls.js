// Turns gestures into moves. The devices say what the hand did; the tap mode says what it means.

import { chordTargets } from "../../rules/game.js";
import { COVERED } from "../../rules/position.js";
import { around } from "../../rules/size.js";
import { settings } from "../../storage/settings.js";
import { findAll } from "../../ui/dom.js";
import { lazy } from "../../ui/lazy.js";
import { notify } from "../../ui/notices.js";
import { loadMotion } from "../report.js";
import { listenToKeys } from "./keyboard.js";
import { listenToMouse } from "./mouse.js";
import { listenToTouch } from "./touch.js";

/** @import { Board } from "../board.js" */
/** @import { MoveKind } from "../../rules/game.js" */
/** @import { Size } from "../../rules/size.js" */
/** @import { Action } from "../../model/settings.js" */

/**
 * Whatever is played on the field.
 * @typedef {object} Playable
 * @property {() => {size: Size, cells: Uint8Array} | null} live Null while it takes no moves.
 * @property {(kind: MoveKind, cell: number) => void} play
 * @property {(cell: number) => void} withdraw Take back the flag move just made on this cell.
 * @property {boolean} [dragDraws] The mouse's drag is its own, so only with Shift does it move the field.
 * @property {Partial<Record<Action, () => void>>} [commands] What the other keys do.
 */

/**
 * `tap` follows the tap mode; `enter` reveals, or chords on an open number.
 * @typedef {"tap" | "enter" | "flag" | "chord"} Gesture
 */

const loadZoom = lazy(() => import("./zoom.js"));

export class Controls {
  /** @type {MoveKind} */
  mode = "reveal";
  /** Zooms by steps, once that has loaded. @type {((steps: number) => void) | undefined} */
  zoom;

  /**
   * @param {Board} board
   * @param {Playable} playable
   * @param {HTMLElement | Document} scope Where its keys are heard and its buttons stand.
   */
  constructor(board, playable, scope = document) {
    this.board = board;
    this.playable = playable;
    this.cancels = [listenToMouse(this), listenToTouch(this)];
    listenToKeys(this, scope);
    // After the first frame.
    setTimeout(async () => {
      loadMotion();
      this.zoom = (await loadZoom())?.listenToZoom(this);
    });
    this.modeButtons = findAll("[data-mode]", scope);
    for (const button of this.modeButtons) {
      button.onclick = () => this.setMode(/** @type {MoveKind} */ (button.dataset.mode));
    }
    for (const button of findAll("#chord-selected", scope)) {
      button.onclick = () => this.act("chord", board.selected);
    }
  }

  /** @param {MoveKind} mode */
  setMode(mode) {
    this.mode = mode;
    for (const button of this.modeButtons)
      button.ariaPressed = String(button.dataset.mode === mode);
  }

  /** Forget any press under way: the game that it was meant for is gone or paused. */
  interrupt() {
    for (const cancel of this.cancels) cancel();
  }

  /**
   * @param {Gesture} gesture
   * @param {number} cell
   */
  act(gesture, cell) {
    if (cell < 0) return;
    this.board.select(cell);
    const kind = this.#meaning(gesture, cell);
    if (kind) this.playable.play(kind, cell);
    else if (this.playable.live()) notify("move", "In Chord mode, tap an open number.");
  }

  /**
   * Show what the gesture would open; nothing, for a cell of -1.
   * @param {Gesture} gesture
   * @param {number} cell
   */
  preview(gesture, cell) {
    const live = this.playable.live();
    const kind = cell < 0 ? null : this.#meaning(gesture, cell);
    if (!live || !kind || kind === "flag") return this.board.press([]);
    const reach = kind === "chord" ? around(live.size)[cell] : [cell];
    const opening = kind === "reveal" || chordTargets(live.size, live.cells, cell).length > 0;
    const covered = reach.filter((near) => live.cells[near] === COVERED);
    this.board.press(covered, opening);
  }

  /** @param {number} cell */
  isOpen(cell) {
    return (this.playable.live()?.cells[cell] ?? COVERED) < COVERED;
  }

  /**
   * @param {Gesture} gesture
   * @param {number} cell
   * @returns {MoveKind | null}
   */
  #meaning(gesture, cell) {
    if (!this.playable.live()) return null;
    if (gesture === "flag" || gesture === "chord") return gesture;
    const open = this.isOpen(cell);
    if (gesture === "enter") return open ? "chord" : "reveal";
    if (!open) return this.mode === "chord" ? null : this.mode;
    const chords = { always: true, usual: this.mode !== "flag" }[settings.chordOnTap];
    return chords ? "chord" : this.mode;
  }
}
