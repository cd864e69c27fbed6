// The review's share links, and its Play Again and New Game.

import { address, fullAddress } from "../../client/addresses.js";
import { challengePath } from "../../model/challenge-link.js";
import { dailySetup } from "../../model/daily.js";
import { localDate } from "../../model/dates.js";
import { replayPath } from "../../model/replay-link.js";
import { customFaults, sizeText } from "../../rules/size.js";
import { find } from "../../ui/dom.js";
import { offerToShare } from "../../ui/share.js";
import { offerChallenge } from "./challenge.js";

/** @import { Timeline } from "./timeline.js" */

/** @param {Timeline} timeline */
export function offerLinks(timeline) {
  const { replay, layout, start } = timeline;
  const { size, seed, grade, fair, lives } = replay;
  const setup = { size, layout, start, ...(start === null ? {} : { grade, fair }) };
  // Only a game from the history is surely this player's own.
  const isOwn = new URLSearchParams(location.search).has("game") && !location.hash;
  const won = isOwn && timeline.review.result === "win";
  offerChallenge(setup, won ? { timeMs: timeline.timeMs, hinted: replay.hinted } : null);
  try {
    offer("#share-replay", replayPath(replay));
  } catch (error) {
    find("#unshared").textContent = /** @type {Error} */ (error).message;
  }

  const field = sizeText(size);
  const offered = !Object.values(customFaults(size.width, size.height, size.mines)).some(Boolean);
  const kind = fair ? "&fair=1" : grade ? "&noguess=1" : "";
  const fresh = offered ? `/?field=${field}${kind}` : "/";
  const again =
    seed && offered
      ? `/?${new URLSearchParams({ field, seed, first: String(start ?? "") })}${fair ? kind : ""}`
      : challengePath(setup);
  // Only on its own page does a win on today's field count for the streak.
  const today = dailySetup(localDate());
  const isDaily = !fair && seed === today.seed && field === sizeText(today.size);
  find("#play-again").setAttribute("href", address(isDaily ? "/daily" : again));
  find("#new-game").setAttribute("href", address(lives > 1 || replay.race ? "/race" : fresh));
}

/**
 * @param {string} selector
 * @param {string} path
 */
function offer(selector, path) {
  offerToShare(find(selector), fullAddress(path));
  find(selector).hidden = false;
}
