// A race against the computer whose log is kept in this browser. minewise/api/computer_race.py folds
// it, so no rule is here.

import { ask } from "../../client/api.js";
import { isName, isWhole, requireAll, requireVersion } from "../../model/checks.js";
import { isComputer } from "../../model/race.js";
import { randomText } from "../../model/solo.js";
import { itemNames, readItem, writeText } from "../../storage/local.js";

/** @import { View } from "../../model/race.js" */
/** @typedef {[kind: string, ...unknown[]]} Command As minewise/race/log.py writes it. */
/**
 * @typedef {object} DeviceLog
 * @property {number} version
 * @property {string} opponent
 * @property {string} seed
 * @property {string} tab The one in which the race goes on.
 * @property {[time: number, Command][]} log
 */

const PREFIX = "device-race.";
/** There is one player, so one number stands for every page of theirs. */
export const LINK = 0;

/** Those that storage would not take. @type {Map<string, DeviceLog>} */
const unkept = new Map();
let clockOffset = -Infinity;

/** The wall's time, which runs on in sleep, except that it never goes back. */
export function deviceTime(atLeast = 0) {
  const page = performance.now();
  clockOffset = Math.max(clockOffset, Math.max(Date.now(), atLeast) - page);
  return page + clockOffset;
}

/**
 * @param {any} value
 * @returns {DeviceLog}
 */
function check(value) {
  requireVersion(value, 1);
  requireAll({
    opponent: isComputer(value.opponent),
    seed: isName(value.seed),
    log: value.log.every((/** @type {any} */ [time, [kind]]) => isWhole(time) && isName(kind)),
  });
  return value;
}

/** @param {string} code */
export const readLog = (code) =>
  unkept.get(code) ?? readItem(PREFIX + code, "race against the computer", check);

/** @type {(code: string, race: DeviceLog) => void} */
export function writeLog(code, race) {
  if (writeText(PREFIX + code, JSON.stringify(race))) unkept.delete(code);
  else unkept.set(code, race);
}

/**
 * @param {string} opponent
 * @returns {string} The new race's code. No server's code has a vowel.
 */
export function openLog(opponent) {
  const code = `A${randomText(5).toUpperCase()}`;
  writeLog(code, { version: 1, opponent, seed: randomText(16), tab: "", log: [] });
  return code;
}

/** @param {(code: string) => boolean} isNeeded */
export function dropLogs(isNeeded) {
  for (const name of itemNames(PREFIX))
    if (!isNeeded(name.slice(PREFIX.length))) writeText(name, null);
}

/**
 * Append the commands at this moment, and fold the log. Rejects as `ask` does.
 * @param {string} code
 * @param {DeviceLog} race
 * @param {Command[]} commands
 * @param {AbortSignal} [signal]
 * @returns {Promise<{view: View | null, askAt: number | null}>}
 */
export function append(code, race, commands, signal) {
  const { opponent, seed, log } = race;
  const time = Math.ceil(deviceTime(log.at(-1)?.[0]));
  for (const command of commands) log.push([time, command]);
  writeLog(code, race);
  return ask("computer-race", { code, opponent, seed, log }, signal);
}
