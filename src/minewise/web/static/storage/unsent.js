// On a linked device, notes what has changed, so that a sync need not look through the rest.

import { answer, transact } from "./database.js";
import { readText } from "./local.js";

/** Before an item's key in `saves`: it has changed, or is `REMOVED`. */
export const UNSENT = "sync.unsent.";
export const REMOVED = "removed";
/** Before an item's key: the digests of its lines that the server has. */
export const SENT = "sync.sent.";
/** The first page of results that must be sent again. */
export const RESEND = "sync.resend";

/** @type {(() => void)[]} */
const watchers = [];

export const isLinked = () => readText("profile") !== null;

/** Call back when this tab is keeping something new. @param {() => void} kept */
export const watchKept = (kept) => void watchers.push(kept);

export function tellKept() {
  for (const kept of watchers) kept();
}

/**
 * @param {IDBObjectStore} saves In the transaction that changes the item.
 * @param {IDBValidKey} key
 * @param {true | typeof REMOVED} change
 */
export function markUnsent(saves, key, change = true) {
  if (!isLinked()) return;
  saves.put(change, UNSENT + key);
  if (change === REMOVED) saves.delete(SENT + key);
  tellKept();
}

/** For results that may have been sent before their replays were here. @param {number} page */
export async function resendFrom(page) {
  if (!isLinked()) return;
  await transact(["saves"], async ({ saves }) => {
    saves.put(Math.min(page, (await answer(saves.get(RESEND))) ?? page), RESEND);
  }).catch(() => {});
  tellKept();
}
