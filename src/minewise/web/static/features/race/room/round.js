// What everyone is shown of the latest round: the standings, the table and the fields.

import { find } from "../../../ui/dom.js";
import { showFields } from "./fields.js";
import { showRounds } from "./rounds.js";
import { showStandings } from "./standings.js";

/** @import { Connection } from "../connect.js" */
/** @import { Roster, View } from "../../../model/race.js" */

/**
 * A connection keeps the latest message of each kind, which may be of an earlier round.
 * @param {Connection} connection
 * @param {View} view
 * @param {Roster} roster
 */
export function showRound({ standings, table, fields }, view, roster) {
  const over = view.phase === "over";
  // A team has one score, which is at its field already.
  const inTeam = view.rules.shared && view.inRound && !over;
  const ranking = standings?.round === view.round && !inTeam && standings;
  const rounds = over && table?.rows.length && table;
  // A player is sent no fields once the round is over, so theirs would be out of date.
  const watched = fields?.round === view.round && !(over && view.inRound) && fields;
  find("#round").hidden = !ranking && !rounds && !watched;
  find("#ranking").hidden = !ranking;
  find("#rounds").hidden = !rounds;
  find("#fields").hidden = !watched;
  find("#save-table").hidden = roster.host !== view.number;
  if (ranking) showStandings(ranking, roster, view);
  if (rounds) showRounds(rounds, view);
  if (watched) showFields(watched, roster, view.rules.shared);
}
