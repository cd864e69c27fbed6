// Opens the review of a finished game.

import { address, reviewAddress } from "../../client/addresses.js";
import { toRecord } from "../../model/record.js";
import { replayOf, writeReplay } from "../../model/replay.js";
import { replayPath } from "../../model/replay-link.js";
import { handOver } from "../../storage/handed-replays.js";
import { deliver } from "../../storage/history.js";
import { readReplays } from "../../storage/replays.js";
import { notify } from "../../ui/notices.js";

/** @import { Screen } from "./screen.js" */
/** @import { Solo } from "../../model/solo.js" */

/**
 * Practice, and a game that could not be stored, travel in the address if they fit.
 * @param {Solo} solo
 * @param {string} query More of it, for a stored game.
 */
async function addressOf(solo, query) {
  const id = String(solo.id);
  await deliver();
  const stored = solo.loss ? [] : await readReplays(id).catch(() => []);
  if (stored.length) return reviewAddress("game", id) + query;
  const replay = replayOf(toRecord(solo));
  try {
    return address(replayPath(replay));
  } catch {
    return reviewAddress("file", handOver(writeReplay(replay)));
  }
}

/** @param {Screen} screen */
export async function openReview(screen, query = "") {
  const { solo } = screen;
  try {
    const review = await addressOf(solo, query);
    if (screen.solo === solo) location.assign(review);
  } catch (error) {
    notify("move", /** @type {Error} */ (error).message);
  }
}
