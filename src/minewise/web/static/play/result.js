// The result of a finished game.

import { find, showFigures } from "../ui/dom.js";
import { say } from "../ui/notices.js";
import { timeText } from "../ui/words.js";

/** @import { Solo } from "./solo.js" */

/**
 * Solved 3BV a second; a game that took no time has none.
 * @param {{bbbvSolved: number, timeMs: number}} figures
 */
export const speed = ({ bbbvSolved, timeMs }) => (timeMs ? (bbbvSolved * 1000) / timeMs : null);

/**
 * Solved 3BV for each hundred clicks.
 * @param {{bbbvSolved: number, clicks: number}} figures
 */
export const efficiency = ({ bbbvSolved, clicks }) => (100 * bbbvSolved) / clicks;

/** @param {Solo} solo */
export function showResult({ game, figures }) {
  const won = game.status === "won";
  const shown = [
    ["Time", timeText(figures.timeMs)],
    ["Flags placed", String(figures.flags)],
    ["3BV", won ? String(figures.bbbv) : `${figures.bbbvSolved}/${figures.bbbv}`],
    ["3BV/s", speed(figures)?.toFixed(2) ?? "–"],
    ["Efficiency", `${Math.round(efficiency(figures))}%`],
  ];
  const verdict = won ? "You won" : "You lost";
  find("#result").dataset.status = game.status;
  find("#verdict").textContent = verdict;
  find("#earned").replaceChildren();
  showFigures(find("#figures"), shown);
  say(`${verdict}. ${shown.map((figure) => figure.join(" ")).join(", ")}.`);
}
