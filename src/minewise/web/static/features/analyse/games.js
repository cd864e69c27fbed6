// The list from which one game of a set of replays is chosen.

import { find, make, write } from "../../ui/dom.js";

/** @import { ReplaySet } from "./page-state.js" */

/**
 * @param {ReplaySet | undefined} set
 * @param {(set: ReplaySet, game: number) => void} choose The game is counted from 1.
 */
export function showGames(set, choose) {
  find("#set").hidden = !set;
  if (!set) return;
  write(find("#set-title"), `This file holds ${set.games.length} games`);
  write(find("#set-notes"), ["Choose one to review.", ...set.notes].join(" "));
  const items = set.games.map(({ width, height, mines, won, timeMs }, at) => {
    const result = `${won ? "won" : "not won"}, ${(timeMs / 1000).toFixed(1)} s`;
    const button = make("button", {}, `Game ${at + 1}: ${width}×${height}/${mines}, ${result}`);
    button.onclick = () => choose(set, at + 1);
    return button;
  });
  find("#games").replaceChildren(...items);
}
