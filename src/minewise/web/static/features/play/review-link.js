// Opens the review of a finished game.

import { address, reviewAddress } from "../../client/addresses.js";
import { toRecord } from "../../model/record.js";
import { replayOf } from "../../model/replay.js";
import { replayPath } from "../../model/replay-link.js";
import { deliver } from "../../storage/history.js";
import { readReplays } from "../../storage/replays.js";
import { notify } from "../../ui/notices.js";

/** @import { Screen } from "./screen.js" */
/** @import { Solo } from "../../model/solo.js" */

/**
 * A game that could not be stored travels in the address.
 * @param {Solo} solo
 */
async function addressOf(solo) {
  const id = String(solo.id);
  await deliver();
  const stored = await readReplays(id).catch(() => []);
  return stored.length ? reviewAddress("game", id) : address(replayPath(replayOf(toRecord(solo))));
}

/** @param {Screen} screen */
export async function openReview(screen) {
  const { solo } = screen;
  try {
    const review = await addressOf(solo);
    if (screen.solo === solo) location.assign(review);
  } catch (error) {
    notify("move", /** @type {Error} */ (error).message);
  }
}
