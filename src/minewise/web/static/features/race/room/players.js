// Who is in the room. The host can remove a player here.

import { plural } from "../../../model/words.js";
import { find, make, write } from "../../../ui/dom.js";
import { marksOf, nameOf } from "./words.js";

/** @import { Player, RoomMessage, Roster, View } from "../../../model/race.js" */

const list = find("#players ul");
/** @type {HTMLDialogElement} */
const question = find("#remove-question");
/** By all that a row shows. One that stays the same keeps its focus. @type {Map<string, HTMLElement>} */
let rows = new Map();

/**
 * @param {Roster} roster
 * @param {View} view
 * @param {((message: RoomMessage) => void) | null} command For the host.
 */
export function showPlayers(roster, view, command) {
  const seated = roster.players.filter((player) => player.seated);
  write(find("#players-title"), plural(seated.length, "player"));
  const notes = [roster.locked && "Locked", roster.watchers && `${roster.watchers} watching`];
  write(find("#watchers"), notes.filter(Boolean).join(" · "));
  if (!command) question.close();

  const earlier = rows;
  rows = new Map();
  for (const player of seated) {
    const [name, marks] = [nameOf(roster, player.number), marksOf(player, roster, view)];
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
