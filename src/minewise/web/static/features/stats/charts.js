// The two charts of the statistics page, each with its table.

import { batches, spread, summarise } from "../../model/statistics.js";
import { clockText, timeText } from "../../model/words.js";
import { bars, chart, dot, line } from "../../ui/chart.js";
import { make } from "../../ui/dom.js";
import { asTable } from "../../ui/table.js";

/** @import { Result } from "../../model/result.js" */

/** @type {Record<string, {label: string, text: (value: number) => string}>} */
export const MEASURES = {
  timeMs: { label: "Median time", text: timeText },
  speed: { label: "3BV/s", text: (value) => value.toFixed(2) },
  efficiency: { label: "Efficiency", text: (value) => `${Math.round(value)}%` },
  winRate: { label: "Win rate", text: (value) => `${Math.round(value)}%` },
};

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

const nothingYet = () => [make("p", { class: "small" }, "Win a game here and the chart begins.")];

/**
 * @param {Result[]} results Oldest first.
 * @param {"timeMs" | "speed" | "efficiency" | "winRate"} measure
 */
export function progressChart(results, measure) {
  const { label, text } = MEASURES[measure];
  const wins = results.filter(({ outcome }) => outcome === "won");
  // Single games scatter too much to show a trend, so a point stands for several once it can.
  const runs =
    measure === "winRate"
      ? batches(results, Math.min(Math.ceil(results.length / 10), 30))
      : batches(wins, Math.min(Math.max(Math.ceil(wins.length / 5), 10), 30));
  const steps = runs.flatMap((run) => {
    const value = summarise(run)[measure];
    return value === null ? [] : { value, games: run.length, day: DAY.format(run.at(-1)?.ended) };
  });
  if (!steps.length) return nothingYet();
  const values = steps.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, at) => [
    values.length > 1 ? at / (values.length - 1) : 0.5,
    high > low ? (value - low) / (high - low) : 0.5,
  ]);
  const [first, last] = [steps[0], steps[steps.length - 1]];
  const name = `${label} over time, from ${text(first.value)} to ${text(last.value)}`;
  const shapes = [line(points), ...points.map((point) => dot(point))];
  const rows = steps.map(({ day, games, value }) => [day, String(games), text(value)]);
  return [
    chart(name, shapes, [first.day, last.day], [text(high), text(low)]),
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
