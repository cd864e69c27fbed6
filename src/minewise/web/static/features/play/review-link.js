// Opens the review of a finished game.

import { address, reviewAddress } from "../../client/addresses.js";
import { toRecord } from "../../model/record.js";
import { replayOf } from "../../model/replay.js";
import { replayPath } from "../../model/replay-link.js";
import { needsServer } from "../../model/words.js";
import { deliver } from "../../storage/history.js";
import { readReplays } from "../../storage/replays.js";
import { notify } from "../../ui/notices.js";

/** @import { Screen } from "./screen.js" */
/** @import { Solo } from "../../model/solo.js" */

const PATIENCE_MS = 5000;

const serverAnswers = () =>
  fetch(address("/healthz"), { signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    (response) => response.ok,
    () => false,
  );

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
    const [review, reachable] = await Promise.all([addressOf(solo), serverAnswers()]);
    if (screen.solo !== solo) return;
    if (reachable) location.assign(review);
    else notify("move", needsServer("Review"));
  } catch (error) {
    notify("move", /** @type {Error} */ (error).message);
  }
}
