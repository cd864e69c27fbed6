// Stores results and shows rewards. It is loaded once the field is playable, and never holds up the next game.

import { wantCoach } from "../../client/offline.js";
import { progressOf } from "../../model/progress.js";
import { toRecord } from "../../model/record.js";
import { afterInput, earnedBy } from "../../model/rewards.js";
import { Solo } from "../../model/solo.js";
import { deliver, readHistory } from "../../storage/history.js";
import { find, make } from "../../ui/dom.js";
import { noteStanding, showStanding } from "../../ui/level-badge.js";
import { adviseOnHomeScreen, adviseOnPlainHttp } from "./offline-advice.js";
import { takeUpReleases } from "./upgrade.js";

export { deliver } from "../../storage/history.js";

/** @import { Screen } from "./screen.js" */
/** @import { Size } from "../../rules/size.js" */

/** @param {Screen} screen */
export function begin(screen) {
  showStanding();
  deliver();
  takeUpReleases(screen);
  adviseOnHomeScreen(async () => (await readHistory()).length > 0);
  rehearse(screen.solo.setup.size);
  // The result card is whole without it.
  import("./result-line.js").then(({ explainResults }) => explainResults(screen)).catch(() => {});
}

/**
 * Plays unseen first moves, so that the player's own, the largest of a game, runs on compiled code.
 * @param {Size} size
 */
function rehearse(size) {
  for (const seed of "abcd") {
    const solo = new Solo({ size, seed });
    solo.play("reveal", 0);
    toRecord(solo);
  }
}

/**
 * @param {Screen} screen
 * @param {Solo} solo A game that has just ended.
 */
export async function reward(screen, solo) {
  wantCoach();
  adviseOnPlainHttp();
  if (solo.game.status !== "won") return deliver();
  // Asked when there is something to lose, since Firefox puts the question to the player.
  navigator.storage?.persist?.().catch(() => {});
  const history = await readHistory();
  noteStanding(await afterInput(() => progressOf(history)));
  if (screen.solo !== solo) return;
  const { rewards, remarks } = await earnedBy(history, String(solo.id));
  if (screen.solo !== solo) return;
  find("#earned").replaceChildren(
    ...rewards.map((text) => make("li", { class: "reward" }, text)),
    ...remarks.map((text) => make("li", {}, text)),
  );
  // On a small screen the list may lie below the fold.
  if (rewards.length) find("#verdict").append(make("small", { "aria-hidden": "true" }, rewards[0]));
  find("#speech").append(` ${[...rewards, ...remarks].join(". ")}`);
}
