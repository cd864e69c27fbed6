// The ways on from a review: two links to pass on, and the next game.

import { dailySetup } from "../daily/setup.js";
import { challengeAddress } from "../play/challenge.js";
import { localDate } from "../progress/dates.js";
import { customFaults, sizeText } from "../rules/size.js";
import { find } from "../ui/dom.js";
import { offerToShare } from "../ui/share.js";
import { replayAddress } from "./link.js";

/** @import { Timeline } from "./timeline.js" */

/** @param {Timeline} timeline */
export function offerLinks(timeline) {
  const { replay, layout, start } = timeline;
  const { size, seed, grade, lives } = replay;
  const challenge = challengeAddress({ size, layout, start, grade: start === null ? null : grade });
  offer("#share-challenge", challenge);
  try {
    offer("#share-replay", replayAddress(replay));
  } catch (error) {
    find("#unshared").textContent = /** @type {Error} */ (error).message;
  }

  const field = sizeText(size);
  const offered = !Object.values(customFaults(size.width, size.height, size.mines)).some(Boolean);
  const fresh = offered ? `/?field=${field}${grade ? "&noguess=1" : ""}` : "/";
  const again = seed && offered ? `/?${new URLSearchParams({ field, seed })}` : challenge;
  // Only on its own page does a win on today's field count for the streak.
  const today = dailySetup(localDate());
  const isDaily = seed === today.seed && field === sizeText(today.size);
  find("#play-again").setAttribute("href", isDaily ? "/daily" : again);
  find("#new-game").setAttribute("href", lives > 1 ? "/race" : fresh);
}

/**
 * @param {string} selector
 * @param {string} address
 */
function offer(selector, address) {
  offerToShare(find(selector), address);
  find(selector).hidden = false;
}
