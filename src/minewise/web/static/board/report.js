// Reports what a move did, by animation, sound and the live region.

import { plural } from "../model/words.js";
import { COVERED, FLAGGED } from "../rules/position.js";
import { sound, vibrate } from "../ui/feedback.js";
import { lazy } from "../ui/lazy.js";
import { say } from "../ui/notices.js";
import { stateName } from "./extras.js";

/** @import { MoveKind, Outcome } from "../rules/game.js" */
/** @import { Board } from "./board.js" */

/** Null until it has loaded, for play can begin without it. @type {typeof import("./motion.js") | null} */
export let motion = null;

export async function loadMotion() {
  motion ??= await lazy(() => import("./motion.js"))();
}

/**
 * @param {Board} board
 * @param {{kind: MoveKind, cell: number}} move
 * @param {Pick<Outcome, "opened" | "exploded">} outcome
 * @param {Uint8Array} cells After the move.
 */
export function reportMove(board, { kind, cell }, { opened, exploded }, cells) {
  if (exploded.length) {
    sound("lost");
    vibrate(120);
  } else if (opened.length) {
    const shows = opened.length === 1 ? `: ${stateName(cells[opened[0]])}` : "";
    say(`${plural(opened.length, "cell")} opened${shows}`);
    const spread = opened.some((each) => cells[each] === 0);
    sound(spread ? "opening" : "reveal");
    if (spread) motion?.ripple(board, cell, opened);
  } else if (kind === "flag" && cells[cell] >= COVERED) {
    say(cells[cell] === FLAGGED ? "Flag planted" : "Flag lifted");
    sound("flag");
    if (cells[cell] === FLAGGED) motion?.dropFlag(board, cell);
  } else {
    say(whyNothing(kind, cells[cell]));
  }
}

/**
 * @param {MoveKind} kind
 * @param {number} state
 */
function whyNothing(kind, state) {
  if (kind !== "chord") return state === FLAGGED ? "This cell is flagged" : "This cell is open";
  if (state >= COVERED) return "A chord needs an open number";
  return `Nothing opened: a chord here needs exactly ${plural(state, "flag")} and a cell to open`;
}
