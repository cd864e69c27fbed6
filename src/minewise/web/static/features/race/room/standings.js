// One row for each player of the latest round: live while it runs, then with the places.

import { placeWords } from "../../../model/race.js";
import { find, write } from "../../../ui/dom.js";
import { writeName } from "../names.js";
import { hasDroppedOut, nameOf, placesOf, standingWords, teamStanding } from "./words.js";

/** @import { Roster, Standing, Standings, View } from "../../../model/race.js" */

const list = find("#ranking ol");
/** @type {HTMLTemplateElement} */
const template = find("#standing");
/** By the players' numbers, so that a bar moves and is not made anew. @type {Map<number, HTMLElement>} */
let rows = new Map();

/**
 * @param {Standings} standings
 * @param {Roster} roster
 * @param {View} view
 */
export function showStandings(standings, roster, view) {
  const { shared, hosted, fieldsShown } = view.rules;
  const over = standings.rows.every(([, , , , , , opened]) => opened !== null);
  // Until the end, a team has one score.
  const asOne = shared && !over;
  const shown = asOne ? [teamStanding(standings.rows)] : standings.rows;
  const places = asOne ? [] : placesOf(shown);
  const most = Math.max(1, ...standings.rows.map(([, , , , , , opened]) => opened ?? 0));
  const earlier = rows;
  rows = new Map();
  for (const [at, standing] of shown.entries()) {
    const [number, share, , , , , opened] = standing;
    const row = earlier.get(number) ?? find("li", document.importNode(template.content, true));
    rows.set(number, row);
    if (list.children[at] !== row) list.insertBefore(row, list.children[at] ?? null);
    write(find(".place", row), String(places[at] ?? ""));
    const length = shared && opened !== null ? Math.round((100 * opened) / most) : share;
    const name = asOne ? "Team" : nameOf(roster, number);
    const here = asOne || roster.players.some((each) => each.number === number && each.connected);
    row.classList.toggle("absent", !here);
    fillRow(row, standing, name, length, view);
  }
  while (list.children.length > rows.size) list.lastElementChild?.remove();

  const ending = shared
    ? "Who opened how much"
    : hosted
      ? `Round ${standings.round}: places`
      : "Places";
  write(find("#ranking-title"), over ? ending : shared ? "Progress" : "Standings");
  const own = places[standings.rows.findIndex(([number]) => number === view.number)];
  const summary = own && !shared ? `You: ${placeWords(own, rows.size)}` : "";
  write(find("#own-place"), over && !places[0] ? "It did not count" : summary);
  find("#fields-shown").hidden = over || !fieldsShown || !view.inRound;
  list.dataset.crowd = String(rows.size > 9);
}

/**
 * @param {HTMLElement} row
 * @param {Standing} standing
 * @param {string} name
 * @param {number} length Of the bar, in per cent.
 * @param {View} view
 */
function fillRow(row, standing, name, length, view) {
  const [number, , lives, ending] = standing;
  const [bar, hearts] = [find(".bar", row), find(".hearts", row)];
  const own = number === view.number;
  row.classList.toggle("own", own);
  row.dataset.ending = ending ?? "";
  writeName(find("bdi", row), name);
  write(find(".figure", row), standingWords(standing, view.rules.shared));
  write(find("span", hearts), String(lives));
  hearts.ariaLabel = `${name}'s lives: ${lives}`;
  hearts.hidden = hasDroppedOut(ending) || (view.rules.shared && view.inRound);
  // A player's own bar is at their field.
  bar.ariaHidden = String(own);
  bar.ariaLabel = `${name}'s progress`;
  bar.ariaValueNow = String(length);
  bar.style.setProperty("--share", `${length}%`);
}
