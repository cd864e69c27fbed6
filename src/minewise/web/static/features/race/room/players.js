// Who is in the room. The host can remove a player here, also one who has left a name in the table.

import { plural } from "../../../model/words.js";
import { find, make, write } from "../../../ui/dom.js";
import { formerPlayers, marksOf } from "./words.js";

/** @import { Player, RoomMessage, Roster, Table, View } from "../../../model/race.js" */

const list = find("#players ul");
/** @type {HTMLDialogElement} */
const question = find("#remove-question");
/** By all that a row shows. One that stays the same keeps its focus. @type {Map<string, HTMLElement>} */
let rows = new Map();

/**
 * @param {Roster} roster
 * @param {Table | null} table
 * @param {View} view
 * @param {((message: RoomMessage) => void) | null} command For the host.
 */
export function showPlayers(roster, table, view, command) {
  const seated = roster.players.filter((player) => player.seated);
  write(find("#players-title"), plural(seated.filter((each) => !each.sitsOut).length, "player"));
  const notes = [roster.locked && "Locked", roster.watchers && `${roster.watchers} watching`];
  write(find("#watchers"), notes.filter(Boolean).join(" · "));
  if (!command) question.close();

  const earlier = rows;
  rows = new Map();
  for (const player of [...seated, ...(command ? formerPlayers(roster, table) : [])]) {
    const [name, marks] = [player.name, marksOf(player, roster, view)];
    const removable = command && player.number !== view.number;
    const key = JSON.stringify([view.code, player.number, name, marks, Boolean(removable)]);
    const note = make("span", { class: "small" }, marks.join(", "));
    const button = removable ? [removeButton(player, command)] : [];
    rows.set(key, earlier.get(key) ?? make("li", {}, make("bdi", {}, name), note, ...button));
  }
  for (const [key, row] of earlier) if (!rows.has(key)) row.remove();
  for (const [at, row] of [...rows.values()].entries()) {
    if (list.children[at] !== row) list.insertBefore(row, list.children[at] ?? null);
  }
}

/**
 * @param {Player} player
 * @param {(message: RoomMessage) => void} command
 */
function removeButton({ number, name, kind }, command) {
  const button = make("button", { class: "quiet square", "aria-label": `Remove ${name}` }, "×");
  const remove = () => command({ type: "remove", number });
  button.onclick = () => {
    if (kind === "computer") return remove();
    write(find("bdi", question), name);
    find("#remove-now").onclick = remove;
    question.showModal();
  };
  return button;
}
