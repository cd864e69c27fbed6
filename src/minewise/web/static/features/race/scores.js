// The player's progress and lives, and their rival's. In a room, that is the best of the others.

import { isRanked, roundRules } from "../../model/race.js";
import { find, findAll, write } from "../../ui/dom.js";
import { writeName } from "./names.js";

/** @import { Connection } from "./connect.js" */
/** @import { View } from "../../model/race.js" */

/**
 * @param {Connection} connection
 * @param {View} view
 */
export function showScores(connection, view) {
  const { lives, hosted, shared } = roundRules(view);
  const rival = hosted ? bestOther(connection, view) : view.rival;
  showScore(find("#you"), "Your", view.you, lives);
  write(find("#you bdi"), shared ? "Team" : "You");
  find("#rival").hidden = shared || isRanked(view.opponent);
  // The standings have this player too, under their own name.
  find("#rival").ariaHidden = String(hosted);
  if (!rival) return;
  showScore(find("#rival"), "Rival's", rival, lives);
  writeName(find("#rival bdi"), rival.name || "Rival");
  find("#rival").classList.toggle("away", !rival.connected);
}

/** Before the server has told of the race. @param {number} lives */
export function showFreshScore(lives) {
  showScore(find("#you"), "Your", { share: 0, lives }, lives);
  write(find("#you bdi"), "You");
}

/**
 * @param {Connection} connection
 * @param {View} view
 */
function bestOther({ standings, roster }, view) {
  const rows = standings?.round === view.round ? standings.rows : [];
  const [number, share = 0, lives = view.rules.lives] =
    rows.find(([each]) => each !== view.number) ?? [];
  const { name = "", connected = true } =
    roster?.players.find((each) => each.number === number) ?? {};
  return { name, share, lives, connected };
}

/**
 * @param {HTMLElement} row
 * @param {string} whose
 * @param {{share: number, lives: number}} racer
 * @param {number} livesAtStart
 */
function showScore(row, whose, { share, lives }, livesAtStart) {
  const bar = find("[role=progressbar]", row);
  bar.ariaValueNow = String(share);
  bar.style.setProperty("--share", `${share}%`);
  write(find(".percent", row), `${share}%`);
  find(".lives", row).ariaLabel = `${whose} lives: ${lives}`;
  for (const [at, heart] of findAll(".lives svg", row).entries()) {
    heart.classList.toggle("spent", at >= lives);
    heart.toggleAttribute("hidden", at >= livesAtStart);
  }
}
