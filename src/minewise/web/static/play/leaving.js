// Leaving one game for another. It never asks first, which would slow a speed player: it offers Undo.

import { dismiss, notify, say } from "../ui/notices.js";
import { sizeName, sizeWords } from "../ui/words.js";
import { Solo } from "./solo.js";

/** @import { Screen } from "./screen.js" */
/** @import { Setup } from "./solo.js" */

/** Enough for the clicks already under way when a key was hit by mistake. */
const MOVES_BEFORE_UNDO_LAPSES = 5;

/**
 * @param {Screen} screen
 * @returns {(setup: Setup) => void} Starts a game.
 */
export function allowLeaving(screen) {
  screen.addEventListener("move", () => {
    const { moves, game } = screen.solo;
    if (moves.length >= MOVES_BEFORE_UNDO_LAPSES || game.isOver) dismiss("undo");
  });

  return (setup) => {
    const left = screen.solo;
    left.setPaused(true);
    screen.show(new Solo(setup));
    screen.focus();
    say(`New game: ${sizeName(setup.size)}, ${sizeWords(setup.size)}`);
    if (left.game.status !== "playing") return;
    const undo = () => {
      dismiss("undo");
      screen.show(left);
      screen.setPaused(false);
    };
    notify("undo", `You left your ${sizeName(left.setup.size)} game.`, { Undo: undo });
  };
}
