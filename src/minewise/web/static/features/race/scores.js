// Both players' names, progress and lives.

import { find, findAll, write } from "../../ui/dom.js";

/** @import { Racer, View } from "../../model/race.js" */

/** @param {View} view */
export function showScores({ you, rival }) {
  showScore(find("#you"), "Your", you);
  if (!rival) return;
  showScore(find("#rival"), "Rival's", rival);
  write(find("#rival bdi"), rival.name || "Rival");
  find("#rival").classList.toggle("away", !rival.connected);
}

/**
 * @param {HTMLElement} row
 * @param {string} whose
 * @param {Racer} racer
 */
function showScore(row, whose, { share, lives }) {
  const bar = find("[role=progressbar]", row);
  bar.ariaValueNow = String(share);
  bar.style.setProperty("--share", `${share}%`);
  write(find(".percent", row), `${share}%`);
  find(".lives", row).ariaLabel = `${whose} lives: ${lives}`;
  for (const [at, heart] of findAll(".lives svg", row).entries()) {
    heart.classList.toggle("spent", at >= lives);
  }
}
