// When syncing last worked, and how far a long one has come.

import { find, write } from "../../ui/dom.js";
import { say } from "../../ui/notices.js";
import { account, member, refresh, watchAccount } from "./account.js";
import { syncWords } from "./words.js";

/** @import { Syncing } from "./words.js" */

/**
 * @param {{syncNow: () => Promise<unknown>, syncState: () => Syncing, watchSync: (changed: () => void) => void}} sync
 */
export function showSyncing({ syncNow, syncState, watchSync }) {
  /** @type {HTMLProgressElement} */
  const bar = find("#sync progress");
  const button = find("#sync-now");

  function show() {
    const { headline, detail, share } = syncWords(syncState(), Date.now());
    write(find("#sync-state"), headline);
    write(find("#sync-more"), detail);
    bar.hidden = share === null;
    bar.value = share ?? 0;
    return `${headline} ${detail}`;
  }

  let wasRemoved = syncState().removed;
  watchSync(() => {
    show();
    const { removed } = syncState();
    if (removed !== wasRemoved) refresh();
    wasRemoved = removed;
  });
  let wasAway = false;
  watchAccount(() => {
    show();
    if (wasAway && !account.problem) syncNow();
    wasAway = Boolean(account.problem);
  });
  button.onclick = async () => {
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    await Promise.all([syncNow(), refresh()]);
    button.ariaBusy = null;
    say(show());
  };
  // A host's restore can bring back a device that syncing has given up on.
  if (wasRemoved) refresh().then(() => member() && syncNow());
}
