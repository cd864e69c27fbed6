// The way from a finished game to its review.

import { toRecord } from "../play/record.js";
import { replayAddress } from "../review/link.js";
import { replayOf } from "../review/replay.js";
import { deliver } from "../storage/history.js";
import { readReplays } from "../storage/replays.js";
import { notify } from "../ui/notices.js";
import { needsServer } from "../ui/words.js";

/** @import { Screen } from "../play/screen.js" */
/** @import { Solo } from "../play/solo.js" */

const PATIENCE_MS = 5000;

const serverAnswers = () =>
  fetch("/healthz", { signal: AbortSignal.timeout(PATIENCE_MS) }).then(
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
  return stored.length ? `/review?game=${id}` : replayAddress(replayOf(toRecord(solo)));
}

/** @param {Screen} screen */
export async function openReview(screen) {
  const { solo } = screen;
  try {
    const [address, reachable] = await Promise.all([addressOf(solo), serverAnswers()]);
    if (screen.solo !== solo) return;
    if (reachable) location.assign(address);
    else notify("move", needsServer("Review"));
  } catch (error) {
    notify("move", /** @type {Error} */ (error).message);
  }
}
