// The list of past games, newest first.

import { reviewAddress } from "../../client/addresses.js";
import { storedSize } from "../../model/record.js";
import { efficiency, speed } from "../../model/result.js";
import { capitalised, timeText } from "../../model/words.js";
import { withReplays } from "../../storage/replays.js";
import { find, make } from "../../ui/dom.js";
import { table } from "../../ui/table.js";

/** @import { Result } from "../../model/result.js" */

export const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const HEADINGS = [
  "When",
  "Result",
  "Review",
  "Time",
  "Field",
  "3BV",
  "3BV/s",
  "Efficiency",
  "Seed",
];

/**
 * @param {"game" | "race"} kind
 * @param {{id: string, ended: number}} played
 */
export function reviewLink(kind, { id, ended }) {
  const name = `Review the ${kind} of ${WHEN.format(ended)}`;
  return make("a", { href: reviewAddress(kind, id), "aria-label": name }, "Review");
}

/** In two parts, for a narrow screen to put on two lines. @param {number} ended */
function when(ended) {
  const [day, hour] = WHEN.format(ended).split(/ (?=\S+$)/);
  return make(
    "time",
    { datetime: new Date(ended).toISOString() },
    `${day} `,
    make("span", {}, hour),
  );
}

/**
 * @param {Result} result
 * @param {boolean} hasReplay
 */
function row(result, hasReplay) {
  const { field, outcome, bbbv, bbbvSolved } = result;
  const marks = [result.daily && "daily", result.noGuess && "no-guess", result.hinted && "hint"];
  return [
    when(result.ended),
    make("b", { class: outcome }, capitalised(outcome)),
    hasReplay ? reviewLink("game", result) : make("span", { class: "small" }, "Dropped for space"),
    timeText(result.timeMs),
    [capitalised(storedSize(field).name ?? field), ...marks.filter(Boolean)].join(", "),
    outcome === "won" ? String(bbbv) : `${bbbvSolved}/${bbbv}`,
    speed(result)?.toFixed(2) ?? "–",
    `${Math.round(efficiency(result))}%`,
    result.seed,
  ];
}

/** @param {Result[]} results Oldest first. */
export async function showGames(results, count = 10) {
  const shown = results.slice(-count).reverse();
  const kept = await withReplays(shown.map(({ id }) => id));
  const rows = shown.map((result) => row(result, kept.has(result.id)));
  find("#games").replaceChildren(table("Games", HEADINGS, rows));
  find("#more").hidden = count >= results.length;
  find("#more").onclick = () => showGames(results, count + 50);
}
