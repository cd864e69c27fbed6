// The list of past games, newest first.

import { storedSize } from "../play/record.js";
import { efficiency, speed } from "../progress/result.js";
import { find, make } from "../ui/dom.js";
import { table } from "../ui/table.js";
import { capitalised, timeText } from "../ui/words.js";

/** @import { Result } from "../progress/result.js" */

export const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const HEADINGS = ["When", "Result", "Time", "Field", "3BV", "3BV/s", "Efficiency", "Seed"];

/** @param {Result} result */
function row(result) {
  const { field, outcome, bbbv, bbbvSolved } = result;
  const marks = [result.daily && "daily", result.noGuess && "no-guess", result.hinted && "hint"];
  return [
    WHEN.format(result.ended),
    make("b", { class: outcome }, capitalised(outcome)),
    timeText(result.timeMs),
    [capitalised(storedSize(field).name ?? field), ...marks.filter(Boolean)].join(", "),
    outcome === "won" ? String(bbbv) : `${bbbvSolved}/${bbbv}`,
    speed(result)?.toFixed(2) ?? "–",
    `${Math.round(efficiency(result))}%`,
    result.seed,
  ];
}

/** @param {Result[]} results Oldest first. */
export function showGames(results, count = 10) {
  find("#games").replaceChildren(
    table("Games", HEADINGS, results.slice(-count).reverse().map(row)),
  );
  find("#more").hidden = count >= results.length;
  find("#more").onclick = () => showGames(results, count + 50);
}
