// One idea against the clock. The clock starts at the first answer, and runs only while a position
// is waiting for one.

import { askForSprint, askForSprintResult } from "../../client/training.js";
import { eventOf } from "../../model/training.js";
import { clockText } from "../../model/words.js";
import { find, write } from "../../ui/dom.js";
import { ahead } from "./ahead.js";

/** @import { SprintIdea } from "../../client/training.js" */
/** @import { Drill } from "../../model/attempt.js" */
/** @import { Log } from "./log.js" */
/** @import { FirstTry, Stage } from "./stage.js" */

const SPRINT_MS = 60_000;
const MISS_MS = 5000;
// Long enough to see that it was right, and for a double tap to end.
const PRAISE_MS = 400;

/** Gives an idea's positions one by one, with the next few always on their way. @param {string} idea */
export function positionsOn(idea) {
  const fetchAhead = () => ahead(() => askForSprint(idea, String(Math.random())));
  let coming = fetchAhead();
  /** @type {Drill[]} */
  let ready = [];
  return async () => {
    if (!ready.length) [ready, coming] = [await coming(), fetchAhead()];
    return /** @type {Drill} */ (ready.pop());
  };
}

/**
 * @param {Stage} stage
 * @param {Log} log
 * @param {SprintIdea} sprint
 * @param {() => Promise<Drill>} positions
 * @param {string} title
 * @returns {Promise<[title: string, lines: string[]]>} The result, in words.
 */
export async function playSprint(stage, log, { idea, subject, best }, positions, title) {
  let [solved, missed, leftMs] = [0, 0, SPRINT_MS];
  showTime(leftMs);
  while (leftMs > 0) {
    const drill = await stage.get(positions);
    const started = solved + missed > 0;
    const posed = stage.pose(drill, started ? `Sprint · ${solved} solved` : title);
    if (!started) stage.note("The clock starts at your first answer.", subject);
    const first = await (started ? within(leftMs, posed, stage) : posed);
    if (!first || (started && first.ms >= leftMs)) break;
    leftMs -= (started ? first.ms : 0) + (first.right ? 0 : MISS_MS);
    showTime(leftMs);
    if (first.right) {
      solved++;
      await Promise.race([stage.next(), new Promise((done) => setTimeout(done, PRAISE_MS))]);
    } else {
      missed++;
      stage.note("A miss costs 5 seconds. The clock waits while you read.");
      await stage.next();
    }
  }
  find("#clock").hidden = true;
  log.add(eventOf({ kind: "sprint", idea, solved, missed }));
  const result = await stage.get(() => askForSprintResult({ idea, solved, missed, best }));
  log.follow();
  return [result.title, result.lines];
}

/**
 * Counts down until the answer; null if the time runs out first.
 * @param {number} leftMs
 * @param {Promise<FirstTry>} posed
 * @param {Stage} stage
 * @returns {Promise<FirstTry | null>}
 */
function within(leftMs, posed, stage) {
  let ticking = 0;
  const timeUp = new Promise((resolve) => {
    ticking = setInterval(() => {
      showTime(leftMs - stage.ms);
      if (stage.ms >= leftMs) resolve(null);
    }, 100);
  });
  return Promise.race([posed, timeUp]).finally(() => clearInterval(ticking));
}

/** @param {number} ms */
function showTime(ms) {
  find("#clock").hidden = false;
  write(find("#clock"), clockText(Math.ceil(Math.max(ms, 0) / 1000) * 1000));
}
