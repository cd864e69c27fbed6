// Where training stands: today's plan, the rating and its trend, the cards and the sprints' bests.

import { trainingAddress } from "../../client/insights.js";
import { dateWords, dayOf } from "../../model/dates.js";
import { capitalised, plural } from "../../model/words.js";
import { chart, dot, line } from "../../ui/chart.js";
import { find, findAll, make, showFigures, write } from "../../ui/dom.js";
import { asTable } from "../../ui/table.js";
import { cardOutlook } from "./cards.js";

/** @import { Part, Standing } from "../../client/training.js" */

/** @param {Standing} standing */
export function showOverview(standing) {
  const { rating, settled, puzzles, cards } = standing;
  find("#overview").hidden = false;
  showPlan(standing);
  showFigures(find("#puzzle-figures"), [
    [settled ? "Your rating" : "Your rating, still settling", String(Math.round(rating.value))],
    ["Puzzles tried", String(puzzles)],
  ]);
  find("#trend").replaceChildren(...trend(standing.ratingByDay));
  showFigures(find("#card-figures"), [
    ["Due", String(cards.due)],
    ["For later", String(cards.later)],
    ["Learnt", String(cards.learnt)],
  ]);
  write(find("#card-outlook"), cards.due ? "" : cardOutlook(cards));
  find("#review-cards").hidden = !cards.due;
  showSprints(standing);
  for (const link of findAll("#overview a")) {
    const { search } = /** @type {HTMLAnchorElement} */ (link);
    link.ariaCurrent = search === location.search ? "page" : null;
  }
}

/** @param {Standing} standing */
function showPlan({ plan, sprints, finishedToday, daysRunning }) {
  const subject = sprints.find(({ idea }) => idea === plan.idea)?.subject;
  /** @type {[Part, string][]} */
  const parts = [
    [plan.cards, `${plural(plan.cards.total, "card")} from your own games`],
    [plan.sprint, `One minute on ${subject}. ${plan.why}`],
    [plan.puzzles, plural(plan.puzzles.total, "rated puzzle")],
  ];
  const items = parts
    .filter(([{ total }]) => total)
    .map(([{ done, total }, text]) => {
      const state = done === total ? "✓ Done" : done ? `${done} done` : "";
      return make("li", {}, make("span", {}, text), make("b", {}, state));
    });
  find("#plan").replaceChildren(...items);
  find("#plan").hidden = finishedToday;
  const run = daysRunning > 1 ? ` ${daysRunning} days running.` : "";
  write(find("#today-state"), (finishedToday ? "✓ Done for today." : "About five minutes.") + run);
}

/** @param {Standing} standing */
function showSprints({ sprints }) {
  const list = find("#sprints");
  // A link that was replaced would lose the focus.
  if (!list.children.length) {
    for (const { idea, subject } of sprints) {
      const href = trainingAddress(idea);
      list.append(make("li", {}, make("a", { href }, capitalised(subject), make("b"))));
    }
  }
  findAll("b", list).forEach((figure, at) => {
    write(figure, sprints[at].best === null ? "" : ` Best ${sprints[at].best}`);
  });
}

/** @param {Standing["ratingByDay"]} days */
function trend(days) {
  if (days.length < 2) return [];
  const [first, last, ratings] = [days[0], days[days.length - 1], days.map(([, value]) => value)];
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const points = days.map(([day, value]) => [
    (dayOf(day) - dayOf(first[0])) / (dayOf(last[0]) - dayOf(first[0])),
    high > low ? (value - low) / (high - low) : 0.5,
  ]);
  /** @param {string} day */
  const named = (day) => dateWords(day, { day: "numeric", month: "short" });
  const name = `Rating by day, from ${first[1]} to ${last[1]}`;
  const shapes = [line(points), ...points.map((point) => dot(point))];
  const rows = days.map(([day, value]) => [named(day), String(value)]);
  return [
    chart(name, shapes, [named(first[0]), named(last[0])], [String(high), String(low)]),
    asTable("Rating by day", ["Day", "Rating"], rows),
  ];
}
