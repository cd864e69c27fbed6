// The player's rating in random duels, and how it came about.

import { callProfile, isUnknown } from "../../client/profile.js";
import { signedChange } from "../../model/ranks.js";
import { capitalised, plural } from "../../model/words.js";
import { membership } from "../../storage/profile.js";
import { chart, dot, line } from "../../ui/chart.js";
import { find, write } from "../../ui/dom.js";
import { asTable } from "../../ui/table.js";

/** @import { Rating, RatingChange } from "../../model/ranks.js" */

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });
const UNRATED = "Race a random opponent who has a profile too, and you get a rating.";

export async function showRating() {
  const secret = membership()?.secret;
  /** @type {Rating | Error | null} */
  const told = secret
    ? await callProfile({ secret }, "GET", "/api/profile/rating").catch((error) => error)
    : null;
  if (secret !== membership()?.secret) return;
  const isGuest = !told || isUnknown(told);
  find("#guest").hidden = !isGuest;
  // The leaderboard above says what is wrong.
  find("#rating").hidden = !told || told instanceof Error;
  if (!told || told instanceof Error) return;
  const { rating, provisional, duels, history } = told;
  const basis = `From ${plural(duels, "duel")} against random opponents.`;
  write(find("#rating-value"), duels ? String(rating) : "");
  write(
    find("#rating-text"),
    duels ? `${basis}${provisional ? " It is still settling." : ""}` : UNRATED,
  );
  find("#rating-history").replaceChildren(...(history.length ? historyChart(history) : []));
}

/** @param {RatingChange[]} history At least one, oldest first. */
function historyChart(history) {
  const values = [history[0].before, ...history.map(({ after }) => after)];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, at) => [
    at / history.length,
    high > low ? (value - low) / (high - low) : 0.5,
  ]);
  const name = `Rating over time, from ${values[0]} to ${values.at(-1)}`;
  const days = [history[0], history[history.length - 1]].map(({ ended }) => DAY.format(ended));
  const rows = history.map((duel) => [
    DAY.format(duel.ended),
    capitalised(duel.outcome),
    signedChange(duel),
    String(duel.after),
  ]);
  return [
    chart(
      name,
      [line(points), dot(points[history.length])],
      [...new Set(days)],
      [high, low].map(String),
    ),
    asTable("Rating over time", ["When", "Result", "Change", "Rating"], rows.reverse()),
  ];
}
