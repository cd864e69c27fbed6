// The two charts of the statistics page, each with its table.

import { spread, trend } from "../../model/statistics.js";
import { clockText, timeText } from "../../model/words.js";
import { bars, chart, dot, line } from "../../ui/chart.js";
import { make } from "../../ui/dom.js";
import { asTable } from "../../ui/table.js";

/** @import { Result } from "../../model/result.js" */
/** @import { Measure } from "../../model/statistics.js" */

/** @type {Record<string, {label: string, text: (value: number) => string}>} */
export const MEASURES = {
  timeMs: { label: "Median time", text: timeText },
  speed: { label: "3BV/s", text: (value) => value.toFixed(2) },
  efficiency: { label: "Efficiency", text: (value) => `${Math.round(value)}%` },
  winRate: { label: "Win rate", text: (value) => `${Math.round(value)}%` },
};

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });
const HOUR = new Intl.DateTimeFormat("en-GB", { timeStyle: "short" });

const nothingYet = () => [make("p", { class: "small" }, "Win a game here and the chart begins.")];

/**
 * @param {Result[]} results Oldest first.
 * @param {Measure} measure
 */
export function progressChart(results, measure) {
  const { label, text } = MEASURES[measure];
  const steps = trend(results, measure);
  if (!steps.length) return nothingYet();
  const [first, last] = [steps[0], steps[steps.length - 1]];
  const axis = DAY.format(first.ended) === DAY.format(last.ended) ? HOUR : DAY;
  const values = steps.map(({ value }) => value);
  const points = steps.map(({ across, up }) => [across, up]);
  const rows = steps.map((step) => [DAY.format(step.ended), String(step.games), text(step.value)]);
  return [
    chart(
      `${label} over time, from ${text(first.value)} to ${text(last.value)}`,
      [line(points), ...points.map((point) => dot(point))],
      [axis.format(first.ended), axis.format(last.ended)],
      [text(Math.max(...values)), text(Math.min(...values))],
    ),
    asTable(`${label} over time`, ["Up to", "Games", label], rows),
  ];
}

/** @param {Result[]} results */
export function spreadChart(results) {
  const times = results.filter(({ outcome }) => outcome === "won").map(({ timeMs }) => timeMs);
  if (!times.length) return nothingYet();
  const { from, width, counts, open } = spread(times);
  const most = Math.max(...counts);
  /** @param {number} band */
  const edge = (band) => clockText(from + band * width);
  const rows = counts.map((count, band) => [
    open && band === counts.length - 1
      ? `${edge(band)} or more`
      : `${edge(band)} to ${edge(band + 1)}`,
    String(count),
  ]);
  const name = `Spread of winning times, most often ${rows[counts.indexOf(most)][0]}`;
  const across = [edge(0), edge(counts.length) + (open ? "+" : "")];
  return [
    chart(name, bars(counts.map((count) => count / most)), across, [String(most), "0"]),
    asTable("Spread of times", ["Time", "Wins"], rows),
  ];
}
