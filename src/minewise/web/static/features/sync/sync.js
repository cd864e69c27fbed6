// Syncing as a page sees it: start one, and follow how it goes.

import { NoServerError } from "../../client/errors.js";
import { ProfileError } from "../../client/profile.js";
import { isWhole, requireAll, requireVersion } from "../../model/checks.js";
import { randomText } from "../../model/solo.js";
import { plural } from "../../model/words.js";
import { readItem, watchItem, writeText } from "../../storage/local.js";
import { tellOwnTab } from "../../storage/own-tab.js";
import { membership, watchMembership } from "../../storage/profile.js";
import { Exchange } from "./exchange.js";

/**
 * @typedef {object} SyncState
 * @property {boolean} running
 * @property {number} done Events moved so far, of about `total`.
 * @property {number} total
 * @property {number | null} lastWorked By this device's clock.
 * @property {string | null} problem Why the last sync failed, for the player.
 * @property {boolean} removed The server no longer knows this device.
 * @property {boolean} full The profile is at its limit, and takes nothing new.
 * @property {number} refused How many of this device's events the server would not keep.
 * @property {string | null} remark That, for the player.
 */

/** @typedef {{version: number, device: string, lastWorked: number | null, removed: boolean, full?: boolean, refused?: number}} Status */

const REMOVED = "This device is no longer linked to your profile. Its games are still here.";
const STAYS_HERE = "New progress stays on this device.";
const NO_SERVER = "The server cannot be reached. Syncing goes on when it is back.";
const NO_STORAGE = "This browser's storage is blocked or full, so it cannot sync.";

/** @param {number} count */
const refusedWords = (count) =>
  `Your profile could not take ${plural(count, "damaged or oversized item")} from this device. The rest is synced.`;

/** What a page may add: a wait before each step, and what to do when results have come. */
export const hooks = {
  /** @type {() => unknown} */
  beforeWork: () => {},
  /** @type {() => unknown} */
  afterResults: () => {},
};

const now = { running: false, done: 0, total: 0, problem: /** @type {string | null} */ (null) };
/** @type {((state: SyncState) => void)[]} */
const watchers = [];

function tell() {
  for (const changed of watchers) changed(syncState());
}

function forgetProblem() {
  now.problem = null;
  tell();
}

watchItem("sync", forgetProblem);
watchMembership(forgetProblem);

/** @type {(value: any) => Status} */
function check(value) {
  requireVersion(value, 1);
  requireAll({
    time: value.lastWorked === null || isWhole(value.lastWorked, -Infinity),
    count: isWhole(value.refused ?? 0),
  });
  return value;
}

/** @returns {SyncState} */
export function syncState() {
  const status = readItem("sync", "time of the last sync", check);
  const own = status?.device === membership()?.device ? status : null;
  const removed = Boolean(own?.removed);
  const problem = removed ? REMOVED : now.problem;
  const refused = own?.refused ?? 0;
  return {
    ...now,
    lastWorked: own?.lastWorked ?? null,
    removed,
    full: Boolean(own?.full),
    problem,
    refused,
    remark: refused ? refusedWords(refused) : null,
  };
}

/** Call back now, and after each change. @param {(state: SyncState) => void} changed */
export function watchSync(changed) {
  watchers.push(changed);
  changed(syncState());
}

let latest = Promise.resolve();
/** The sync that has not yet begun, which a new wish can join. @type {{thorough: boolean} | null} */
let next = null;

/**
 * Resolves when all that is here now has been sent, or that has failed. It never rejects.
 * @param {{thorough?: boolean}} options Unless thorough, it looks only at what is marked as new.
 */
export function syncNow({ thorough = true } = {}) {
  if (next) next.thorough ||= thorough;
  else {
    const wish = { thorough };
    next = wish;
    latest = latest.then(() => {
      next = null;
      return sync(wish.thorough);
    });
  }
  return latest.then(syncState);
}

/** @param {boolean} thorough */
async function sync(thorough) {
  const member = membership();
  if (!member) return;
  const { device } = member;
  /** @param {Omit<Status, "version" | "device">} status */
  const note = (status) =>
    membership()?.device === device &&
    writeText("sync", JSON.stringify({ version: 1, device, ...status }));
  /** @param {Partial<typeof now>} changes */
  const change = (changes) => Object.assign(now, changes) && tell();
  const kinds = new Set();
  let problem = null;
  change({ running: true, done: 0, total: 0 });
  try {
    const refused = await new Exchange(member, {
      beforeWork: () => hooks.beforeWork(),
      progressed: (done, total) => change({ done, total }),
      brought: (kind) => kinds.add(kind),
    }).run(thorough);
    note({ lastWorked: Date.now(), removed: false, refused });
  } catch (error) {
    if (error instanceof TypeError) console.error(error);
    const refusal = error instanceof ProfileError ? error : null;
    const { lastWorked, refused } = syncState();
    if (refusal?.status === 401) note({ lastWorked, removed: true, refused });
    else if (refusal?.status === 409) {
      note({ lastWorked, removed: false, full: true, refused });
      problem = `${refusal.message} ${STAYS_HERE}`;
    } else problem = refusal?.message ?? (error instanceof NoServerError ? NO_SERVER : NO_STORAGE);
  }
  change({ running: false, problem });
  if (kinds.has("result")) hooks.afterResults();
  if (["result", "race", "imported", "removal", "training"].some((kind) => kinds.has(kind))) {
    writeText("synced", JSON.stringify({ version: 1, mark: randomText(8) }));
    tellOwnTab("synced");
  }
}
