// A game that another page of this tab hands to the review, such as one read from a file.

import { requireVersion } from "../storage/checks.js";
import { readReplay } from "./replay.js";

/** @import { SentReplay } from "./replay.js" */

const KEY = "minewise.handed";

/**
 * Go to the review of a replay as the server sent it. Throws a RangeError that is fit to show.
 * @param {SentReplay} replay
 */
export function openInReview(replay) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: 1, replay }));
  } catch {
    throw new RangeError(
      "This browser's storage is blocked or full, so the game cannot be opened.",
    );
  }
  location.assign("/review?file");
}

/** Null if this tab holds none that can be read. */
export function readHanded() {
  try {
    const handed = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    requireVersion(handed, 1);
    return readReplay(handed.replay);
  } catch {
    return null;
  }
}
