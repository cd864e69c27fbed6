// Gives the race page the parts of a ranked game.

import { showMinesLeft } from "../../../board/counter.js";
import { DAILY, DAILY_SIZE, rankedTitle } from "../../../model/ranks.js";
import { capitalised, clockText } from "../../../model/words.js";
import { parseSize } from "../../../rules/size.js";
import { find, findAll, write } from "../../../ui/dom.js";
import { showFreshScore } from "../scores.js";

/** @param {string | null} field Null for any other race. */
export function arrangeRanked(field) {
  find("#race").classList.toggle("ranked", field !== null);
  find("#race").classList.toggle("one-try", field === DAILY);
  find("#clock").ariaLabel = field ? "Time" : "Time left";
  if (!field) return;
  write(find("#race h1"), rankedTitle(field));
  write(find("#race .choice"), capitalised(field));
}

/**
 * As the countdown will look, so that one game follows another with no jump. Gives the field's size.
 * @param {string} field
 */
export function arrangeDealing(field) {
  const size = parseSize(field === DAILY ? DAILY_SIZE : field);
  arrangeRanked(field);
  find("#race").classList.remove("over", "in-room", "frozen");
  for (const part of findAll("#result, #afterwards, #rival")) part.hidden = true;
  find("#countdown").hidden = false;
  find("#clock").classList.remove("danger");
  write(find("#countdown b"), "1");
  write(find("#clock span"), clockText(0));
  write(find("#news"), "");
  showFreshScore(1);
  showMinesLeft(size.mines);
  return size;
}
