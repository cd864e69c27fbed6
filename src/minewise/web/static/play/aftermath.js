// What follows a game. It is loaded once the field is playable, and never holds up the next game.

import { takeUpReleases } from "../offline/releases.js";
import { progressOf } from "../progress/progress.js";
import { earnedBy } from "../progress/rewards.js";
import { noteStanding, showStanding } from "../progress/standing.js";
import { deliver, readHistory } from "../storage/history.js";
import { find, make } from "../ui/dom.js";

export { deliver, retract } from "../storage/history.js";

/** @import { Screen } from "./screen.js" */
/** @import { Solo } from "./solo.js" */

/** @param {Screen} screen */
export function begin(screen) {
  showStanding();
  deliver();
  takeUpReleases(screen);
}

/**
 * @param {Screen} screen
 * @param {Solo} solo A game that has just ended.
 */
export async function reward(screen, solo) {
  if (solo.game.status !== "won") return deliver();
  // Asked when there is something to lose, since Firefox puts the question to the player.
  navigator.storage?.persist?.().catch(() => {});
  const history = await readHistory();
  noteStanding(progressOf(history));
  if (screen.solo !== solo) return;
  const { rewards, remarks } = earnedBy(history, String(solo.id));
  find("#earned").replaceChildren(
    ...rewards.map((text) => make("li", { class: "reward" }, text)),
    ...remarks.map((text) => make("li", {}, text)),
  );
  find("#speech").append(` ${[...rewards, ...remarks].join(". ")}`);
}
