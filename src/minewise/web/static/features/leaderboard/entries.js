// One leaderboard: its entries, and the player's own place.

import { address } from "../../client/addresses.js";
import { DAILY, PERIODS, standingWords } from "../../model/ranks.js";
import { readLink, replayPath } from "../../model/replay-link.js";
import { timeText } from "../../model/words.js";
import { find, make, write } from "../../ui/dom.js";

/** @import { Choice } from "./address.js" */
/**
 * @typedef {{place: number, name: string, time_ms: number, ended: number, bbbv: number | null, review: string | null, yours: boolean}} Entry
 * @typedef {{players: number, entries: Entry[], you: (Entry & {percentile: number}) | null, tried: boolean | null}} Leaderboard
 */

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

/**
 * @param {Choice} choice
 * @param {Leaderboard | null} board Null while there is none to show.
 */
export function showEntries(choice, board) {
  const { entries = [], you = null } = board ?? {};
  const beyond = you && !entries.some(({ yours }) => yours) ? [row(you, "beyond")] : [];
  find("#entries").hidden = !entries.length;
  find("#entries").classList.toggle("secret", !entries.some(({ review }) => review));
  find("#entries tbody").replaceChildren(...entries.map((entry) => row(entry)), ...beyond);
  write(find("#summary"), board ? summary(choice, board) : "");
}

/**
 * @param {Choice} choice
 * @param {Leaderboard} board
 */
function summary({ field, period, date }, { players, you }) {
  if (you) return `Your ${timeText(you.time_ms)} is ${standingWords({ ...you, players })}.`;
  if (players)
    return `${players.toLocaleString("en-GB")} ${players === 1 ? "player has" : "players have"} a time here.`;
  if (date) return "Nobody cleared that day's field.";
  if (field === DAILY) return "Nobody has cleared today's field yet.";
  return `No times ${period === "all" ? "yet" : PERIODS[period]}. The first win takes first place.`;
}

/**
 * The server keeps a review with no name in it, since a profile can be renamed.
 * @param {string} review
 * @param {string} player
 */
function withName(review, player) {
  try {
    return replayPath({ ...readLink(review.split("#")[1]), player });
  } catch {
    // The review's page says what is wrong with it.
    return review;
  }
}

/** @param {Entry} entry */
function row({ place, name, time_ms, ended, bbbv, review, yours }, style = "") {
  const speed = bbbv && time_ms ? `${((1000 * bbbv) / time_ms).toFixed(2)} 3BV/s` : "";
  const label = `Review ${name}'s game`;
  return make(
    "tr",
    { class: `${yours ? "yours" : ""} ${style}` },
    make("td", {}, String(place)),
    make(
      "th",
      { scope: "row" },
      make("bdi", {}, name),
      make("small", { class: "small" }, `${yours ? "You · " : ""}${DAY.format(ended)}`),
    ),
    make("td", {}, timeText(time_ms), make("small", { class: "small" }, speed)),
    make(
      "td",
      {},
      review
        ? make("a", { href: address(withName(review, name)), "aria-label": label }, "Review")
        : "",
    ),
  );
}
