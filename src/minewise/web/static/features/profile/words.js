// How a profile's devices, times and syncing are put for people.

import { dateWords, localDate } from "../../model/dates.js";
import { plural } from "../../model/words.js";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
/** The server notes that it has seen a device only this often. */
const SEEN_EVERY_MS = 10 * MINUTE_MS;
/** A sync of fewer is over before a bar could be read. */
const LONG_SYNC_EVENTS = 200;

// The first match counts, since a user agent also names others: Edge's has Chrome and Safari.
const BROWSERS = Object.entries({
  Edge: /Edg/,
  Opera: /OPR|OPT/,
  Samsung: /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari|iPhone|Macintosh/,
});
const SYSTEMS = Object.entries({
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
});

/**
 * Such as "Safari on iPhone".
 * @param {{userAgent: string, maxTouchPoints: number}} device
 */
export function deviceLabel({ userAgent, maxTouchPoints } = navigator) {
  const [browser = "Browser", system] = [BROWSERS, SYSTEMS].map(
    (known) => known.find(([, sign]) => sign.test(userAgent))?.[0],
  );
  // An iPad says that it is a Mac.
  const machine = system === "Mac" && maxTouchPoints > 1 ? "iPad" : system;
  return machine ? `${browser} on ${machine}` : browser;
}

/** @param {number} moment */
const onDate = (moment) =>
  `on ${dateWords(localDate(new Date(moment)), { day: "numeric", month: "short", year: "numeric" })}`;

/**
 * @param {number} moment
 * @param {number} now
 */
export function ago(moment, now) {
  const passed = now - moment;
  if (passed < MINUTE_MS) return "just now";
  if (passed < HOUR_MS) return `${plural(Math.floor(passed / MINUTE_MS), "minute")} ago`;
  if (passed < 48 * HOUR_MS) return `${plural(Math.floor(passed / HOUR_MS), "hour")} ago`;
  return onDate(moment);
}

/**
 * @param {{created: number, seen: number}} device
 * @param {boolean} isThisOne
 * @param {number} now By the server's clock.
 */
export function deviceWords({ created, seen }, isThisOne, now) {
  const lately = now - seen < SEEN_EVERY_MS ? "in the last 10 minutes" : ago(seen, now);
  return `${isThisOne ? "This device" : `Seen ${lately}`}. Linked ${ago(created, now)}.`;
}

/** The secret in a link's address, or null. @param {string} text */
export const secretOfLink = (text) => /#link=(\S*)/i.exec(text)?.[1] ?? null;

/**
 * @typedef {object} Syncing
 * @property {boolean} running
 * @property {number} done
 * @property {number} total
 * @property {number | null} lastWorked
 * @property {string | null} problem
 * @property {string | null} remark
 * @property {boolean} removed
 */

/**
 * `share` is how far a long sync has come, and null for any other.
 * @param {Syncing} syncing
 * @param {number} now
 */
export function syncWords({ running, done, total, lastWorked, problem, remark }, now) {
  if (running && total >= LONG_SYNC_EVENTS) {
    const share = Math.min(done / total, 1);
    return {
      headline: `Syncing… ${Math.floor(100 * share)}%`,
      detail: "You can play meanwhile.",
      share,
    };
  }
  const never = running && !problem ? "Syncing…" : "Not synced yet.";
  const worked = problem ? "Last synced" : "✓ Synced";
  const headline = lastWorked === null ? never : `${worked} ${ago(lastWorked, now)}.`;
  return { headline, detail: problem ?? remark ?? "", share: null };
}
