// The streak and the level in the header. They are noted down whenever the history has been read,
// so that no page has to read it just for them.

import { isWhole, requireAll, requireVersion } from "../model/checks.js";
import { localDate, streakOn } from "../model/dates.js";
import { readItem, writeText } from "../storage/local.js";
import { watchDate } from "./date-change.js";
import { find } from "./dom.js";

/** @import { Progress } from "../model/progress.js" */

watchDate(() => showStanding());

/** @param {{level: number, runs: number[][]} | null} standing */
export function showStanding(standing = readItem("standing", "level badge", check)) {
  const streak = standing && streakOn(standing.runs, localDate());
  const parts = [streak && `${streak}-day streak`, standing && `Level\u00a0${standing.level}`];
  find(".standing").textContent = parts.filter(Boolean).join(" · ");
}

/** @param {Progress} progress */
export function noteStanding({ level, runs, results }) {
  const standing = results.length ? { version: 1, level, runs: runs.slice(-3) } : null;
  writeText("standing", standing && JSON.stringify(standing));
  showStanding(standing);
}

/** @param {any} value */
function check(value) {
  requireVersion(value, 1);
  /** @param {any} run */
  const isRun = (run) => isWhole(run[0]) && isWhole(run[1]);
  requireAll({ level: isWhole(value.level, 1), streak: value.runs.every(isRun) });
  return value;
}
