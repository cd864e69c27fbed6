// The keyboard. Its keys work wherever the focus is, unless a control there needs them.

import { keyName } from "../../model/settings.js";
import { settings } from "../../storage/settings.js";
import { findAll } from "../../ui/dom.js";

/** @import { Controls, Gesture } from "./controls.js" */
/** @import { Action } from "../../model/settings.js" */

/** @type {Record<string, number[]>} */
const STEPS = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
  home: [0, -Infinity],
  end: [0, Infinity],
};

/** @type {Record<string, Gesture>} */
const GESTURES = { reveal: "enter", flag: "flag", chord: "chord" };

/** Steps of the zoom, by key. @type {Record<string, number>} */
const ZOOMS = { "+": 1, "=": 1, "-": -1, 0: 0 };

/** @param {KeyboardEvent} event */
function actionOf(event) {
  /** @param {string} key */
  const bound = (key) => Object.entries(settings.keys).find(([, keys]) => keys.includes(key))?.[0];
  const key = event.key.toLowerCase();
  // On a layout with no Latin letters, a key stands for the letter in its place.
  const latin = key > "\u024f" && event.code.startsWith("Key") ? event.code[3].toLowerCase() : "";
  return bound(key) ?? bound(latin) ?? ["home", "end"].find((name) => name === key);
}

/** @param {KeyboardEvent} event */
function belongsToBrowser(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return true;
  if (target.closest?.("input, select, textarea, dialog")) return true;
  return [" ", "Enter"].includes(event.key) && target.closest?.("button, a, summary");
}

/**
 * @param {Controls} controls
 * @param {HTMLElement | Document} scope
 */
export function listenToKeys(controls, scope) {
  const { board, playable } = controls;
  for (const tip of findAll("[data-key]", scope)) {
    tip.textContent = keyName(settings.keys[/** @type {Action} */ (tip.dataset.key)][0] ?? "");
  }

  /** @param {KeyboardEvent} event */
  const pressed = (event) => {
    if (belongsToBrowser(event)) return;
    const action = actionOf(event);
    if (!action) {
      if (event.key in ZOOMS && board.grid.checkVisibility() && !board.grid.inert)
        controls.zoom?.(ZOOMS[event.key]);
      return;
    }
    const command = playable.commands?.[/** @type {Action} */ (action)];
    const [step, gesture] = [STEPS[action], GESTURES[action]];
    if (!command && (board.grid.inert || !(step || gesture))) return;
    event.preventDefault();
    if (event.repeat && !step) return;
    board.keyed = true;
    if (command) return command();
    if (step) {
      /** @type {(at: number, count: number) => number} */
      const within = (at, count) => Math.max(0, Math.min(at, count - 1));
      const row = within(Math.floor(board.selected / board.width) + step[0], board.height);
      board.select(
        row * board.width + within((board.selected % board.width) + step[1], board.width),
      );
    }
    board.focus();
    board.scrollTo();
    if (gesture) controls.act(gesture, board.selected);
  };
  scope.addEventListener("keydown", /** @type {EventListener} */ (pressed));
}
