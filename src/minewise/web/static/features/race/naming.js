// The one box for the player's name. It goes wherever a name can be given.

import { LONGEST_NAME } from "../../model/race.js";
import { changeRacer, racingName, signsOf } from "../../storage/racer.js";
import { find, write } from "../../ui/dom.js";

/** @param {HTMLElement} place */
export function offerNaming(place) {
  /** @type {HTMLInputElement} */
  const name = find("#name");
  const fault = find("#name-fault");
  place.append(find(".naming"));
  name.value = racingName();
  write(fault, "");
  name.oninput = () => {
    const signs = signsOf(name.value);
    const kept = signs.slice(0, LONGEST_NAME).join("");
    const cut = `A name has at most ${LONGEST_NAME} characters, so you race as “${kept}”.`;
    write(fault, signs.length > LONGEST_NAME ? cut : "");
    changeRacer({ name: kept });
  };
}
