// The controls that choose which games the statistics count.

import { plural } from "../../model/words.js";
import { find, write } from "../../ui/dom.js";
import { choose, offerChoice } from "./choices.js";

/** @import { Filter } from "../../model/game-filter.js" */

/**
 * @param {() => void} changed
 * @returns {Filter}
 */
export function offerFilter(changed) {
  const [period, style, from, to] = ["period", "style", "from", "to"].map((name) =>
    offerChoice(name, changed),
  );
  find("#dates").hidden = period !== "dates";
  find("#unfilter").onclick = () => {
    choose({ period: "", style: "", from: "", to: "" });
    changed();
    find("#period").focus();
  };
  return { period, style, from, to };
}

/**
 * @param {number} counted
 * @param {number} played
 */
export function showCounted(counted, played) {
  const some = counted < played;
  write(find("#counted"), some ? `Counting ${counted} of ${plural(played, "game")}.` : "");
  find("#none-counted").hidden = !some || counted > 0;
}
