// Co-op: each player's colour and sign, and where on the field the others are.

import { find, make, write } from "../../ui/dom.js";
import { nameNode } from "./names.js";

/** @import { Connection } from "./connect.js" */
/** @import { View } from "../../model/race.js" */

const legend = find("#team");
const markers = make("div", { id: "teammates", "aria-hidden": "true" });
find("#race .sheet").append(markers);
/** Whom the legend and the markers were made for. */
let drawn = "";

/**
 * The round's players. A sign is an initial, with a number where two would have the same.
 * @param {Connection} connection
 */
function teamOf({ roster, standings }) {
  const players = (roster?.players ?? [])
    .filter(({ number }) => standings?.rows.some(([each]) => each === number))
    .sort((one, other) => one.number - other.number);
  const initials = players.map(({ name }) => /\p{L}/u.exec(name)?.[0].toUpperCase() ?? "#");
  return players.map(({ number, name }, at) => {
    const unique = initials.indexOf(initials[at]) === initials.lastIndexOf(initials[at]);
    return { number, name, sign: initials[at] + (unique ? "" : at + 1) };
  });
}

/**
 * @param {Connection} connection
 * @param {View} view
 */
export function showTeam(connection, view) {
  const team = view.rules.shared ? teamOf(connection) : [];
  const key = JSON.stringify([view.number, team]);
  if (key !== drawn) makeTeam(team, view.number);
  drawn = key;
  const cells = new Map(view.you.selections);
  for (const [at, { number }] of team.entries()) {
    const cell = cells.get(number);
    const marker = /** @type {HTMLElement} */ (markers.children[at]);
    const where = find(".unseen", legend.children[at]);
    marker.hidden = cell === undefined;
    if (cell === undefined) {
      write(where, "");
      continue;
    }
    const [row, column] = [Math.floor(cell / view.rules.width), cell % view.rules.width];
    marker.style.setProperty("--row", String(row));
    marker.style.setProperty("--column", String(column));
    write(where, ` is at row ${row + 1}, column ${column + 1}`);
  }
}

/**
 * @param {ReturnType<typeof teamOf>} team
 * @param {number} own
 */
function makeTeam(team, own) {
  /** @param {string} sign */
  const badge = (sign) => make("b", { class: "sign", "aria-hidden": "true" }, sign);
  markers.replaceChildren(...team.map(({ sign }) => make("div", {}, badge(sign))));
  legend.replaceChildren(
    ...team.map(({ number, name, sign }) => {
      const shown = make("bdi", {}, number === own ? "You" : nameNode(name));
      return make("li", {}, badge(sign), shown, make("span", { class: "unseen" }));
    }),
  );
}
