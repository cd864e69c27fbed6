// The review's challenge link. That of a game which the player won carries their time and name.

import { fullAddress } from "../../client/addresses.js";
import { challengePath, winText } from "../../model/challenge-link.js";
import { LONGEST_NAME } from "../../model/race.js";
import { changeRacer, racingName, signsOf } from "../../storage/racer.js";
import { find, write } from "../../ui/dom.js";
import { offerToShare } from "../../ui/share.js";
import { timeToBeat } from "./messages.js";

/**
 * @param {Parameters<typeof challengePath>[0]} field
 * @param {{timeMs: number, hinted?: boolean} | null} win
 */
export function offerChallenge(field, win) {
  const box = find("#share-challenge");
  box.hidden = false;
  find("#sender").hidden = !win;
  if (!win) return offerToShare(box, fullAddress(challengePath(field)));

  /** @param {string} name */
  const offer = (name) => offerToShare(box, fullAddress(challengePath(field, { ...win, name })));
  /** @type {HTMLInputElement} */
  const input = find("#sender input");
  write(find("#sender p"), timeToBeat(winText(win)));
  input.value = racingName();
  input.oninput = () => {
    const name = signsOf(input.value).slice(0, LONGEST_NAME).join("");
    changeRacer({ name });
    offer(name);
  };
  offer(input.value);
}

/** A win's Challenge a friend leads here. */
export function goToChallenge() {
  if (!new URLSearchParams(location.search).has("challenge")) return;
  find("#challenge").scrollIntoView({ block: "center" });
  find("#share-challenge button").focus({ preventScroll: true });
}
