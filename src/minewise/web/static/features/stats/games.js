// The history: past games, in the order that the player chooses.

import { reviewAddress } from "../../client/addresses.js";
import { listGames, orderOf } from "../../model/game-list.js";
import { storedSize } from "../../model/record.js";
import { efficiency, speed } from "../../model/result.js";
import { capitalised, plural, timeText } from "../../model/words.js";
import { withReplays } from "../../storage/replays.js";
import { find, findAll, make, write } from "../../ui/dom.js";
import { table } from "../../ui/table.js";
import { choice, choose, offerChoice } from "./choices.js";
import { byField, fieldOptions } from "./fields.js";

/** @import { Result } from "../../model/result.js" */
/** @import { Listing } from "../../model/game-list.js" */

export const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
/** Each heading, with the sort that it offers. */
const COLUMNS = [
  ["When", "when"],
  ["Result"],
  ["Review"],
  ["Time", "time"],
  ["Field"],
  ["3BV", "bbbv"],
  ["3BV/s", "speed"],
  ["Efficiency", "efficiency"],
  ["Seed"],
];

/** The latest call of `showGames`. An earlier one draws nothing. */
let current = {};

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
  const marks = [
    result.daily && "daily",
    result.noGuess && "no-guess",
    result.fair && "fair",
    result.hinted && "hint",
  ];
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

/**
 * Make buttons of the headings that sort. The table is kept, so the focus and the scroll stay.
 * @param {Listing} listing
 * @param {() => void} changed
 */
function offerSorts(listing, changed) {
  const { name, ascending } = orderOf(listing);
  findAll("#games thead th").forEach((heading, at) => {
    const [label, sort] = COLUMNS[at];
    if (!sort) return;
    if (!heading.children.length) heading.replaceChildren(make("button", {}, label));
    heading.ariaSort = sort === name ? (ascending ? "ascending" : "descending") : null;
    find("button", heading).onclick = () => {
      const reversed = sort === name && !listing.reversed;
      choose({ sort: sort === "when" ? "" : sort, reversed: reversed ? "1" : "" });
      changed();
    };
  });
}

/** @param {Result[]} results Oldest first. */
export function showGames(results) {
  const every = make("option", { value: "" }, "All fields");
  find("#listed").replaceChildren(every, ...fieldOptions(byField(results).keys()));
  return showList(results);
}

/** @param {Result[]} results Oldest first. */
async function showList(results, count = 10) {
  const call = {};
  current = call;
  const changed = () => showList(results);
  const listing = {
    group: offerChoice("listed", changed),
    outcome: offerChoice("outcome", changed),
    sort: choice("sort"),
    reversed: choice("reversed") === "1",
  };
  const listed = listGames(results, listing);
  const shown = listed.slice(0, count);
  const kept = await withReplays(shown.map(({ id }) => id));
  if (current !== call) return;

  const headings = COLUMNS.map(([label]) => label);
  const rows = shown.map((result) => row(result, kept.has(result.id)));
  const drawn = table("Games", headings, rows);
  if (find("#games").children.length) find("#games tbody").replaceWith(find("tbody", drawn));
  else find("#games").append(drawn);
  offerSorts(listing, changed);
  const order = orderOf(listing).name === "when" || listing.outcome ? "" : ", wins first";
  const summary = listed.length ? `${plural(listed.length, "game")}${order}` : "No such game";
  write(find("#listed-count"), summary);
  find("#more").hidden = count >= listed.length;
  find("#more").onclick = () => showList(results, count + 50);
}
