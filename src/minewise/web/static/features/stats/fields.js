// The statistics of each field: a table of them all, and one in detail.

import { groupOf } from "../../model/progress.js";
import { summarise } from "../../model/statistics.js";
import { capitalised, clockText, timeText } from "../../model/words.js";
import { STANDARD } from "../../rules/size.js";
import { find, make, showFigures } from "../../ui/dom.js";
import { table } from "../../ui/table.js";
import { MEASURES, progressChart, spreadChart } from "./charts.js";

/** @import { Progress } from "../../model/progress.js" */
/** @import { Result } from "../../model/result.js" */

const CLASSIC = [...STANDARD.map(({ name }) => String(name)), "custom"];

/**
 * @param {Result[]} results
 * @param {Result | undefined} best
 */
function figuresOf(results, best) {
  const summary = summarise(results);
  /** @param {"timeMs" | "speed" | "efficiency" | "winRate"} name */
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
    ["Active time", clockText(summary.activeMs)],
  ];
}

/** @param {Progress} progress With at least one result. */
export function showFields({ results, best }) {
  /** @type {Map<string, Result[]>} */
  const groups = new Map(
    [...CLASSIC, ...CLASSIC.map((name) => `${name} no-guess`)].map((name) => [name, []]),
  );
  for (const result of results) groups.get(groupOf(result))?.push(result);
  const shown = [...groups]
    .filter(([name, played]) => played.length || CLASSIC.includes(name))
    .map(([name, played]) => ({ name, played, figures: figuresOf(played, best.get(name)) }));

  const columns = 7;
  const headings = ["Field", ...shown[0].figures.slice(0, columns).map(([label]) => label)];
  const rows = shown.map(({ name, figures }) => [
    capitalised(name),
    ...figures.slice(0, columns).map(([, value]) => value),
  ]);
  find("#fields").replaceChildren(table("All fields", headings, rows));

  /** @type {HTMLSelectElement[]} */
  const [field, measure] = [find("#field"), find("#measure")];
  field.replaceChildren(
    ...shown.map(({ name }) => make("option", { value: name }, capitalised(name))),
  );
  field.value = groupOf(results[results.length - 1]);
  const showOne = () => {
    const { played, figures } = shown[field.selectedIndex];
    showFigures(find("#field-figures"), figures);
    find("#over-time").replaceChildren(
      ...progressChart(played, /** @type {any} */ (measure.value)),
    );
    find("#spread").replaceChildren(...spreadChart(played));
  };
  field.onchange = showOne;
  measure.onchange = showOne;
  showOne();
}
