// The card that says what there is most to gain from, in the games played here or those brought in.

import { NoServerError } from "../../client/api.js";
import { trainingAddress } from "../../client/insights.js";
import { dateWords, dayOf } from "../../model/dates.js";
import { showsSkill } from "../../model/summary.js";
import { plural } from "../../model/words.js";
import { readLastRanking, writeLastRanking } from "../../storage/last-ranking.js";
import { readText } from "../../storage/local.js";
import { chart, dot, line } from "../../ui/chart.js";
import { find, make, write } from "../../ui/dom.js";
import { rankingsOfImported, rankingsOfResults } from "./ranking.js";

/** @import { RankedItem, Ranking } from "../../client/insights.js" */
/** @import { Result } from "../../model/result.js" */
/** @import { ImportedGame } from "../../model/summary.js" */

const REVIEWING = "Reviewing your games…";
const NO_COACH = "Your latest games will be reviewed when the coach can be reached.";
const NO_GAMES =
  "None of these games can be ranked. It takes finished games, played without hints.";

/** The latest call. An earlier one stops when it sees that it is not. */
let current = {};
let drawnItems = "";

/** For the next drawing of the card. */
export function preferImported() {
  /** @type {HTMLSelectElement} */ (find("#coaching-source")).value = "imported";
}

/**
 * @param {Result[]} results Oldest first, as are the others.
 * @param {ImportedGame[]} imported
 * @param {string} filter Names the choice of games, so that a kept ranking of others is not shown.
 */
export async function showCoaching(results, imported, filter = "") {
  const call = {};
  current = call;
  /** @type {HTMLSelectElement} */
  const source = find("#coaching-source");
  if (!results.length || !imported.length) source.value = imported.length ? "imported" : "here";
  source.hidden = !results.length || !imported.length;
  source.onchange = () => showCoaching(results, imported, filter);
  find("#coaching").hidden = !results.length && !imported.length;
  const isImported = source.value === "imported";
  if (!isImported && !results.some(showsSkill)) return draw(null, NO_GAMES);

  const key = `${source.value} ${filter}`;
  let shown = /** @type {Ranking | null} */ (readLastRanking(key));
  try {
    draw(shown, shown ? "" : REVIEWING);
  } catch {
    shown = null;
  }
  try {
    const steps = isImported ? rankingsOfImported(imported) : rankingsOfResults(results);
    for await (const { ranking, left, refusal } of steps) {
      if (current !== call) return;
      shown = ranking;
      const fault = refusal ? `Not every game could be reviewed. ${refusal}` : "";
      draw(ranking, left ? `Reviewing ${left} more…` : fault);
      if (readText("standing") !== null) writeLastRanking(key, ranking);
    }
  } catch (error) {
    const why = error instanceof NoServerError ? NO_COACH : /** @type {Error} */ (error).message;
    if (current === call) draw(shown, why);
  }
}

/**
 * @param {Ranking | null} ranking
 * @param {string} state
 */
function draw(ranking, state) {
  const items = ranking?.items ?? [];
  // A link that was replaced would lose the focus.
  if (drawnItems !== JSON.stringify(items)) find("#gains").replaceChildren(...items.map(itemOf));
  drawnItems = JSON.stringify(items);
  find("#gains").hidden = !items.length;
  write(find("#coaching-remark"), ranking?.games ? ranking.remark : "");
  write(find("#coaching-basis"), `${ranking ? basisOf(ranking) : ""} ${state}`.trim());
}

/** @param {Ranking} ranking */
function basisOf({ games, losses, avoidableLosses }) {
  if (!games) return "None of these games has a replay to review.";
  const basis = games === 1 ? "From one game." : `From the latest ${plural(games, "game")}.`;
  return losses ? `${basis} Losses that a mistake caused: ${avoidableLosses} of ${losses}.` : basis;
}

/** @param {RankedItem} item */
function itemOf(item) {
  const { idea, isNamed, name, size, sureness, trend } = item;
  const link = { href: trainingAddress(idea), "aria-label": `Train: ${name}` };
  return make(
    "li",
    {},
    make("h3", {}, name),
    make("p", {}, size),
    make("p", { class: "small" }, `${sureness} ${trend}`.trim()),
    ...(item.weeks.length > 1 ? [weeksChart(item)] : []),
    make("a", { class: isNamed ? "button primary" : "button", ...link }, "Train"),
  );
}

/** @param {RankedItem} item With two weeks or more. */
function weeksChart({ weeks, weeksTitle }) {
  const days = weeks.map(([start]) => dayOf(start) - dayOf(weeks[0][0]));
  const most = Math.max(0.1, ...weeks.map(([, , cost]) => cost));
  const points = weeks.map(([, , cost], at) => [days[at] / days[days.length - 1], cost / most]);
  const dates = weeks.map(([start]) => dateWords(start, { day: "numeric", month: "short" }));
  const said = weeks.map(([, , cost], at) => `${dates[at]}: ${cost.toFixed(2)}`);
  const title = `${weeksTitle}, by week`;
  return make(
    "div",
    {},
    make("p", { class: "small", "aria-hidden": "true" }, title),
    chart(
      `${title}. ${said.join("; ")}`,
      [line(points), ...points.map((point) => dot(point))],
      [dates[0], dates[dates.length - 1]],
      [most.toFixed(most < 1 ? 2 : 1), "0"],
    ),
  );
}
