// The review's challenge link. That of a game which the player won carries their time and name.

import { fullAddress } from "../../client/addresses.js";
import { challengePath } from "../../model/challenge-link.js";
import { LONGEST_NAME } from "../../model/race.js";
import { timeText } from "../../model/words.js";
import { changeRacer, racingName, signsOf } from "../../storage/racer.js";
import { find, write } from "../../ui/dom.js";
import { offerToShare } from "../../ui/share.js";
import { timeToBeat } from "./messages.js";

/**
 * @param {Parameters<typeof challengePath>[0]} field
 * @param {number | null} timeMs
 */
export function offerChallenge(field, timeMs) {
  const box = find("#share-challenge");
  box.hidden = false;
  find("#sender").hidden = timeMs === null;
  if (timeMs === null) return offerToShare(box, fullAddress(challengePath(field)));

  /** @param {string} name */
  const offer = (name) => offerToShare(box, fullAddress(challengePath(field, { timeMs, name })));
  /** @type {HTMLInputElement} */
  const input = find("#sender input");
  write(find("#sender p"), timeToBeat(timeText(timeMs)));
  input.value = racingName();
  input.oninput = () => {
    const name = signsOf(input.value).slice(0, LONGEST_NAME).join("");
    changeRacer({ name });
    offer(name);
  };
  offer(input.value);
}
