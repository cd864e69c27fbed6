// A game that another page of this tab hands to the review, such as one read from a file.
// Each has an address of its own, so that Back and Forward show the right one.

import { requireVersion } from "../model/checks.js";
import { fingerprint } from "../model/checksum.js";
import { readReplay } from "../model/replay.js";

/** @import { SentReplay } from "../model/replay.js" */

const KEY = "minewise.handed";
const NO_ROOM = "This browser's storage is blocked or full, so the game cannot be opened.";

/** @param {string} id Empty in an address from the first release. */
const keyOf = (id) => (id ? `${KEY}.${id}` : KEY);

/**
 * Keep a replay as the server sent it, and give its id. Throws a RangeError that is fit to show.
 * @param {SentReplay} replay
 * @param {string[]} notes The reader's remarks on the file.
 */
export function handOver(replay, notes = []) {
  const handed = { version: 1, replay, notes };
  const id = fingerprint(handed);
  try {
    store(keyOf(id), JSON.stringify(handed));
  } catch {
    throw new RangeError(NO_ROOM);
  }
  return id;
}

/**
 * Earlier games make room if they must. Their addresses then say that the file is gone.
 * @param {string} key
 * @param {string} text
 */
function store(key, text) {
  try {
    sessionStorage.setItem(key, text);
  } catch {
    const earlier = Object.keys(sessionStorage).filter((each) => each.startsWith(KEY));
    for (const each of earlier) sessionStorage.removeItem(each);
    sessionStorage.setItem(key, text);
  }
}

/**
 * Null if this tab holds none that can be read.
 * @param {string} id
 */
export function readHanded(id) {
  try {
    const handed = JSON.parse(sessionStorage.getItem(keyOf(id)) ?? "");
    requireVersion(handed, 1);
    return { ...readReplay(handed.replay), notes: Array.from(handed.notes ?? [], String) };
  } catch {
    return null;
  }
}
