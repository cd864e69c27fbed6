// What one win earned: the difference that it made to the player's progress.

import { achievementsOf } from "./achievements.js";
import { localDate, streakOn } from "./dates.js";
import { DAILY_POINTS, groupOf, isStandard, progressOf } from "./progress.js";
import { plural, timeText } from "./words.js";

/** @import { Result } from "./result.js" */

/**
 * A pass over years of results takes a few frames, and the next game may have begun.
 * @template T
 * @param {() => T} work
 * @returns {Promise<T>}
 */
export const afterInput = (work) =>
  new Promise((resolve) => {
    // Unlike a timer, a message is not slowed in a hidden tab.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve(work());
    };
    port2.postMessage(null);
  });

/**
 * Judged against the results that arrived before it, so of two tabs only one collects a reward.
 * @param {Result[]} history
 * @param {string} id
 * @returns {Promise<{rewards: string[], remarks: string[]}>}
 */
export async function earnedBy(history, id) {
  const at = history.findIndex((result) => result.id === id);
  const result = history[at];
  if (result?.outcome !== "won") return { rewards: [], remarks: [] };
  const before = await afterInput(() => progressOf(history.slice(0, at)));
  const after = await afterInput(() => progressOf(history.slice(0, at + 1)));
  const daily = after.dailies.size > before.dailies.size;
  const points = after.points - before.points - (daily ? DAILY_POINTS : 0);
  const [oldBest, newBest] = [before, after].map(({ best }) => best.get(groupOf(result)));
  const streak = streakOn(after.runs, localDate());
  const had = await afterInput(() => achievementsOf(before));
  const has = await afterInput(() => achievementsOf(after));
  const earned = has.filter(({ share }, i) => share === 1 && had[i].share < 1);
  // Of goals that follow one another, only the hardest is named.
  const achieved = earned.filter(({ name }) => !earned.some(({ after }) => after === name));

  const rewards = [
    newBest === result && "New best time",
    points > 0 && `+${plural(points, "point")}`,
    daily && `Daily reward: +${DAILY_POINTS} points`,
    daily && streak > 0 && `${streak}-day streak`,
    after.level > before.level && `Level ${after.level}`,
    after.noFlagWins.includes(result) && "No Flag Win",
    ...achieved.map(({ name }) => name !== "No Flag Win" && `Achievement: ${name}`),
  ];
  const remarks = [
    after.eligible.includes(result)
      ? oldBest && `Best ${newBest === result ? "before" : "time"}: ${timeText(oldBest.timeMs)}`
      : whyNoRecord(result),
    result.daily && !daily && "This day's reward is already yours.",
  ];
  /** @param {unknown[]} texts */
  const said = (texts) => texts.filter((text) => typeof text === "string" && text).map(String);
  return { rewards: said(rewards), remarks: said(remarks) };
}

/** @param {Result} result */
function whyNoRecord(result) {
  if (!isStandard(result)) return "No record: this is a custom field.";
  if (result.hinted) return "No record: you had a hint.";
  if (result.seed.startsWith("link-")) return "No record: this field came from a link or a file.";
  return "No record: you have met this field before.";
}
