// The arithmetic behind the statistics.

import { countsForWinRate, winStreaks } from "./progress.js";
import { efficiency, speed } from "./result.js";

/** @import { Result } from "./result.js" */

/** @param {(number | null)[]} values */
function median(values) {
  const sorted = Float64Array.from(values.filter((value) => value !== null)).sort();
  const half = sorted.length / 2;
  return half ? (sorted[Math.ceil(half) - 1] + sorted[Math.floor(half)]) / 2 : null;
}

/**
 * Time, speed and efficiency are the medians of the games won.
 * @param {Result[]} results Oldest first.
 */
export function summarise(results) {
  const wins = results.filter(({ outcome }) => outcome === "won");
  const lost = results.filter(({ outcome }) => outcome === "lost").length;
  const rated = results.filter(countsForWinRate).length;
  return {
    played: results.length,
    won: wins.length,
    lost,
    abandoned: results.length - wins.length - lost,
    winRate: rated ? (100 * wins.length) / rated : null,
    streaks: winStreaks(results),
    activeMs: results.reduce((sum, { timeMs }) => sum + timeMs, 0),
    timeMs: median(wins.map(({ timeMs }) => timeMs)),
    speed: median(wins.map(speed)),
    efficiency: median(wins.map(efficiency)),
  };
}

/** @param {Result[]} results */
export const fastestWin = (results) =>
  results.reduce(
    (best, each) =>
      each.outcome === "won" && each.timeMs < (best?.timeMs ?? Infinity) ? each : best,
    /** @type {Result | null} */ (null),
  );

/**
 * Cut into at most `most` runs of nearly equal length.
 * @template T
 * @param {T[]} items
 * @param {number} most
 */
function batches(items, most) {
  const count = Math.min(items.length, most);
  /** @param {number} at */
  const edge = (at) => Math.round((at * items.length) / count);
  return Array.from({ length: count }, (_, at) => items.slice(edge(at), edge(at + 1)));
}

/** @typedef {"timeMs" | "speed" | "efficiency" | "winRate"} Measure */

/**
 * How a measure went. Each step stands at its last game, and `across` places that from 0 to 1 on
 * an axis of real time, so that a month away looks like one.
 * @param {Result[]} results Oldest first.
 * @param {Measure} measure
 */
export function trend(results, measure) {
  const wins = results.filter(({ outcome }) => outcome === "won");
  // Single games scatter too much to show a trend, so a step stands for several once it can.
  const runs =
    measure === "winRate"
      ? batches(results, Math.min(Math.ceil(results.length / 10), 30))
      : batches(wins, Math.min(Math.max(Math.ceil(wins.length / 5), 10), 30));
  const steps = runs.flatMap((run) => {
    const value = summarise(run)[measure];
    return value === null ? [] : { value, games: run.length, ended: run[run.length - 1].ended };
  });
  const across = shares(steps.map(({ ended }) => ended));
  const up = shares(steps.map(({ value }) => value));
  return steps.map((step, at) => ({ ...step, across: across[at], up: up[at] }));
}

/**
 * Each value's place from the least, at 0, to the greatest, at 1.
 * @param {number[]} values
 */
function shares(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return values.map((value) => (high > low ? (value - low) / (high - low) : 0.5));
}

/** A lone band would be drawn as one block across the chart. */
const FEWEST_BANDS = 5;

/**
 * Times counted in bands of a round width. The slowest twentieth shares the last band, so that one
 * game left running over lunch does not squeeze the rest into a single bar.
 * @param {number[]} times
 */
export function spread(times) {
  const sorted = Float64Array.from(times).sort();
  const [least, most] = [sorted[0], sorted[Math.ceil(sorted.length * 0.95) - 1]];
  const widths = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600].map((seconds) => seconds * 1000);
  const width = widths.find((each) => most - least < each * 14) ?? Math.ceil(most / 6e5) * 6e4;
  const from = least - (least % width);
  const counts = new Array(Math.max(Math.floor((most - from) / width) + 1, FEWEST_BANDS)).fill(0);
  for (const time of sorted)
    counts[Math.min(Math.floor((time - from) / width), counts.length - 1)]++;
  return { from, width, counts, open: sorted[sorted.length - 1] >= from + counts.length * width };
}
