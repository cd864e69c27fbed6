// Achievements. Unless one says otherwise, it counts only games that could set a record.

import { longestRun } from "./dates.js";
import { winStreaks } from "./progress.js";
import { efficiency, speed } from "./result.js";
import { capitalised, timeText } from "./words.js";

/** @import { Progress } from "./progress.js" */
/** @import { Result } from "./result.js" */

/**
 * @param {number} reached
 * @param {number} goal
 */
const count = (reached, goal, digits = 0) => ({
  share: Math.min(reached / goal, 1),
  state: `${Math.floor(Math.min(reached, goal) * 10 ** digits) / 10 ** digits} of ${goal}`,
});

/**
 * @param {Result | undefined} best
 * @param {number} seconds
 */
const within = (best, seconds) => ({
  share: best ? Math.min((seconds * 1000) / best.timeMs, 1) : 0,
  state: best ? `Best ${timeText(best.timeMs)}` : "No win yet",
});

/**
 * @param {Result[]} results
 * @param {(result: Result) => number | null} measure
 */
const most = (results, measure) =>
  results.reduce((top, each) => Math.max(top, measure(each) ?? 0), 0);

/** Goals for speed players, easiest first: a name, and the seconds or the 3BV/s to reach. */
const FASTER = {
  beginner: { "Quick Hands": 8, Blink: 3 },
  intermediate: { Brisk: 45, Swift: 25, Lightning: 12 },
  expert: { Eighty: 80, "One Minute": 60, Master: 50, "World Class": 40 },
  speed: { Rapid: 2.5, Flying: 4 },
};

/**
 * @typedef {object} Achievement
 * @property {string} name
 * @property {string} task
 * @property {number} share How much of it is done, from 0 to 1.
 * @property {string} state
 * @property {string} [after] The easier goal that it follows. Earning this one earns that too.
 */

/**
 * @param {string} first The goal that these follow.
 * @param {Record<string, number>} goals
 * @param {(goal: number) => {task: string, share: number, state: string}} judge
 * @returns {Achievement[]}
 */
const goalsAfter = (first, goals, judge) =>
  Object.entries(goals).map(([name, goal], at, all) => ({
    name,
    after: all[at - 1]?.[0] ?? first,
    ...judge(goal),
  }));

/**
 * Whether an easier goal has to be earned before this one is worth a player's attention.
 * @param {Achievement} achievement
 * @param {Achievement[]} all
 */
export const isFarOff = ({ after }, all) =>
  all.some(({ name, share }) => name === after && share < 1);

/**
 * Every achievement, with the share of it that is done.
 * @param {Progress} progress
 * @returns {Achievement[]}
 */
export function achievementsOf({ eligible, noFlagWins, best, runs }) {
  const wins = eligible.filter(({ outcome }) => outcome === "won");
  const large = wins.filter(({ field }) => field !== "beginner");
  const expert = wins.filter(({ field }) => field === "expert");
  const fields = new Set(wins.map(({ field }) => field)).size;
  const inARow = winStreaks(eligible).longest;
  const largeInARow = winStreaks(eligible.filter(({ field }) => field !== "beginner")).longest;
  const days = longestRun(runs);
  const fastest = most(large, speed);

  /** @type {[string, string, {share: number, state: string}][]} */
  const table = [
    ["All Clear", "Win a standard field.", count(wins.length, 1)],
    [
      "No Flag Win",
      "Win a new standard field without ever placing a flag.",
      count(noFlagWins.length, 1),
    ],
    ["Expert", "Win the Expert field.", count(expert.length, 1)],
    ["Full Set", "Win each of the five standard fields.", count(fields, 5)],
    [
      "From Memory",
      "Win Expert without a flag.",
      count(expert.filter(({ flags }) => !flags).length, 1),
    ],
    ["Quick Start", "Win Beginner within 20 seconds.", within(best.get("beginner"), 20)],
    ["In Stride", "Win Intermediate within 90 seconds.", within(best.get("intermediate"), 90)],
    ["Tall Order", "Win Hard within 2 minutes.", within(best.get("hard"), 120)],
    ["Deep Water", "Win Expert within 4 minutes.", within(best.get("expert"), 240)],
    ["Century", "Win Expert within 100 seconds.", within(best.get("expert"), 100)],
    ["Fluent", "Win at 1.5 3BV/s on a field larger than Beginner.", count(fastest, 1.5, 2)],
    [
      "No Waste",
      "Win at 100% efficiency on a field larger than Beginner.",
      count(most(large, efficiency), 100),
    ],
    ["On a Roll", "Win 5 games in a row.", count(inARow, 5)],
    [
      "Steady Hand",
      "Win 10 games in a row on fields larger than Beginner.",
      count(largeInARow, 10),
    ],
    ["Full Week", "Win the Daily Challenge 7 days running.", count(days, 7)],
    ["Full Month", "Win the Daily Challenge 30 days running.", count(days, 30)],
  ];
  /** @param {string} field */
  const timeOn = (field) => (/** @type {number} */ seconds) => ({
    task: `Win ${capitalised(field)} within ${seconds} seconds.`,
    ...within(best.get(field), seconds),
  });
  return [
    ...table.map(([name, task, standing]) => ({ name, task, ...standing })),
    ...goalsAfter("Century", FASTER.expert, timeOn("expert")),
    ...goalsAfter("In Stride", FASTER.intermediate, timeOn("intermediate")),
    ...goalsAfter("Quick Start", FASTER.beginner, timeOn("beginner")),
    ...goalsAfter("Fluent", FASTER.speed, (goal) => ({
      task: `Win at ${goal} 3BV/s on a field larger than Beginner.`,
      ...count(fastest, goal, 2),
    })),
  ];
}
