// Draws the room's own stage: which of its cards this person gets, and their words.

import { address } from "../../../client/addresses.js";
import { find, findAll, make, write } from "../../../ui/dom.js";
import { showInvitation } from "../invitation.js";
import { offerNaming } from "../naming.js";
import { showPlayers } from "./players.js";
import { chosenRules, fixedRules, isUnderWay, maySit, stateWords } from "./words.js";

/** @import { Connection } from "../connect.js" */
/** @import { RoomMessage, Roster, View } from "../../../model/race.js" */

/**
 * @param {Connection} connection
 * @param {View} view
 * @param {Roster} roster
 * @param {(message: RoomMessage) => void} send
 */
export function showPanels({ wish, problem, goodbye, table }, view, roster, send) {
  const { rules, seated } = view;
  const [projector, open] = [Boolean(wish.token), !goodbye];
  const joining = open && !projector && maySit(view);
  const hosting = open && roster.host === view.number;
  const choosing = hosting && !isUnderWay(view);
  const inviting = !roster.locked && (projector ? !isUnderWay(view) : seated);
  const shown = {
    "#take-seat": joining,
    "#room-invitation": open && inviting,
    "#players": rules.hosted && !(projector && view.round),
    "#add-computer": choosing && !rules.shared,
    "#own-seat": open && seated,
    "#lock": hosting,
    "#room-rules": !joining && !(projector && view.round),
    "#choices": choosing,
    "#room-exits": !projector,
    "#projector": open && hosting,
  };
  for (const [selector, wanted] of Object.entries(shown)) find(selector).hidden = !wanted;
  find("#room").dataset.shows = view.round ? (isUnderWay(view) ? "round" : "places") : "players";
  find("#room").classList.toggle("projector", projector);
  find("#room").classList.toggle("duel", !rules.hosted);

  const trouble = problem && (problem === "lost" ? "Connection lost." : problem.message);
  write(find("#room .problem"), goodbye?.message ?? (trouble ? `${trouble} Reconnecting…` : ""));
  write(find("#room-state"), open ? stateWords(view, roster, projector) : "");
  const [goal, ...penalty] = fixedRules(rules);
  const lines = [goal, ...(choosing ? [] : chosenRules(rules)), ...penalty];
  for (const list of findAll("#room .rules")) {
    if (list.textContent !== lines.join(""))
      list.replaceChildren(...lines.map((line) => make("li", {}, line)));
  }
  find("#projector").setAttribute("href", address(`/race/${view.code}?projector`));
  showInvitation(find("#room-invitation"), problem ? null : view.code);
  // No table is sent during a round, so the last one may still name a player who was removed.
  showPlayers(roster, isUnderWay(view) ? null : table, view, hosting ? send : null);
  const naming = find(joining ? "#take-seat > div" : "#own-seat > div");
  if (!naming.firstChild) offerNaming(naming);
}
