// The statistics of each field: a table of them all, and one in detail.

import { groupOf } from "../../model/progress.js";
import { fastestWin, summarise } from "../../model/statistics.js";
import { capitalised, durationText, timeText } from "../../model/words.js";
import { STANDARD } from "../../rules/size.js";
import { find, make, showFigures } from "../../ui/dom.js";
import { table } from "../../ui/table.js";
import { MEASURES, progressChart, spreadChart } from "./charts.js";
import { offerChoice } from "./choices.js";

/** @import { Measure } from "../../model/statistics.js" */
/** @import { Result } from "../../model/result.js" */

const CLASSIC = [...STANDARD.map(({ name }) => String(name)), "custom"];

/**
 * @param {Result[]} results
 * @param {Set<Result>} eligible Those that can set a record.
 */
function figuresOf(results, eligible) {
  const best = fastestWin(results.filter((result) => eligible.has(result)));
  const summary = summarise(results);
  /** @param {Measure} name */
  const measured = (name) => {
    const value = summary[name];
    return [MEASURES[name].label, value === null ? "–" : MEASURES[name].text(value)];
  };
  return [
    ["Played", String(summary.played)],
    ["Won", String(summary.won)],
    measured("winRate"),
    ["Best time", best ? timeText(best.timeMs) : "–"],
    measured("timeMs"),
    measured("speed"),
    measured("efficiency"),
    ["Lost", String(summary.lost)],
    ["Abandoned", String(summary.abandoned)],
    ["Streak", String(summary.streaks.current)],
    ["Longest streak", String(summary.streaks.longest)],
    ["Active time", durationText(summary.activeMs)],
  ];
}

/**
 * The games of each field: every classic one, and the no-guess and fair ones that were played.
 * @param {Result[]} results
 */
export function byField(results) {
  /** @type {Map<string, Result[]>} */
  const groups = new Map(
    ["", " no-guess", " fair"].flatMap((kind) => CLASSIC.map((name) => [name + kind, []])),
  );
  for (const result of results) groups.get(groupOf(result))?.push(result);
  return new Map([...groups].filter(([name, played]) => played.length || CLASSIC.includes(name)));
}

/** @param {Iterable<string>} names */
export const fieldOptions = (names) =>
  [...names].map((name) => make("option", { value: name }, capitalised(name)));

/**
 * @param {Result[]} results At least one, oldest first.
 * @param {Set<Result>} eligible Those that can set a record.
 */
export function showFields(results, eligible) {
  const shown = [...byField(results)].map(([name, played]) => ({
    name,
    played,
    figures: figuresOf(played, eligible),
  }));
  const columns = 7;
  const headings = ["Field", ...shown[0].figures.slice(0, columns).map(([label]) => label)];
  const rows = shown.map(({ name, figures }) => [
    capitalised(name),
    ...figures.slice(0, columns).map(([, value]) => value),
  ]);
  find("#fields").replaceChildren(table("All fields", headings, rows));
  find("#field").replaceChildren(...fieldOptions(shown.map(({ name }) => name)));

  const showOne = () => {
    const field = offerChoice("field", showOne, groupOf(results[results.length - 1]));
    const measure = /** @type {Measure} */ (offerChoice("measure", showOne, "timeMs"));
    const { played, figures } = shown.find(({ name }) => name === field) ?? shown[0];
    showFigures(find("#field-figures"), figures);
    find("#over-time").replaceChildren(...progressChart(played, measure));
    find("#spread").replaceChildren(...spreadChart(played));
  };
  showOne();
}
