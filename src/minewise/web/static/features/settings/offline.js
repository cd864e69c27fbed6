// The card that says what works offline, and keeps or removes the coach.

import { hasServer } from "../../client/addresses.js";
import {
  download,
  keepCoach,
  removeCoach,
  watchDownload,
  wireBytesOf,
} from "../../client/device/download.js";
import { fetchManifest } from "../../client/device/files.js";
import { keptCopy, readWish } from "../../client/device/kept.js";
import { keepPages } from "../../client/offline.js";
import { find, write } from "../../ui/dom.js";

/** @import { Progress } from "../../client/device/download.js" */
/** @typedef {Progress | {state: "absent" | "kept"}} State */

const MEANWHILE = hasServer ? "Until then it needs the server." : "";
/** Each state's headline, and what more there is to say. */
const WORDS = {
  absent: ["The coach is not on this device", MEANWHILE && "Until it is, these need the server."],
  unwanted: ["The coach is not on this device", "It is not fetched again unless you ask."],
  loading: ["Fetching the coach…", "You can play meanwhile."],
  kept: ["The coach works offline", ""],
  fetched: ["The coach is ready for a newer Minewise", "Open Play, and it updates between games."],
  building: ["The server is still building the coach", "It takes about a minute."],
  unavailable: ["This site has no coach for your device", ""],
  cut: ["The coach could not be fetched", "It goes on when the connection is back."],
  full: ["There is no room for the coach", `Free some space, and try again. ${MEANWHILE}`],
  blocked: ["This browser's storage is blocked", "Allow this site to store data, and try again."],
};

/** @param {number} bytes */
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)}\u00a0MB`;

export function offerOffline() {
  const pages = keepPages();
  // Only iOS has the property, and it is false in a browser's tab.
  find("#home-screen").hidden = !("standalone" in navigator);
  find("#plain-http").hidden = isSecureContext;
  find("#coach").hidden = !isSecureContext;
  if (!isSecureContext) return;

  let latest = {};
  /** A whole copy outranks whatever became of a later download. @param {State} state */
  async function show(state) {
    latest = state;
    const copy = state.state === "loading" ? null : await keptCopy();
    // The coach is of no use offline until the pages are kept too.
    if (copy && (await pages)) await navigator.serviceWorker.ready;
    if (latest !== state) return;
    draw(copy ? { state: "kept" } : state);
    if (!copy) return;
    const stored = copy.manifest.files.reduce((sum, file) => sum + file.bytes, 0);
    write(find("#coach-size"), `${megabytes(stored)} on this device`);
  }

  watchDownload(show);
  find("#keep-coach").onclick = () => {
    // Asked when there is something to lose, since Firefox puts the question to the player.
    navigator.storage?.persist?.().catch(() => {});
    keepCoach();
  };
  find("#remove-coach").onclick = () => removeCoach().catch(() => show({ state: "blocked" }));
  readWish().then(async (wish) => {
    /** @type {State} */
    const first = { state: wish === "full" ? wish : wish === "removed" ? "unwanted" : "absent" };
    await show(first);
    if (wish === "keep") return download();
    const manifest = await fetchManifest().catch(() => null);
    if (latest !== first || !manifest) return;
    if (manifest.state !== "ready") return show(manifest);
    write(find("#coach-size"), `${megabytes(wireBytesOf(manifest.files))} to fetch`);
  });
}

/** @param {State} now */
function draw(now) {
  const [headline, more] = WORDS[now.state];
  write(find("#coach-state"), headline);
  write(find("#coach-more"), now.state === "unavailable" ? now.reason : more);
  /** @type {HTMLProgressElement} */
  const bar = find("#coach progress");
  bar.hidden = now.state !== "loading";
  if (now.state === "loading") bar.value = now.done / now.total;
  const size = now.state === "loading" ? `${megabytes(now.done)} of ${megabytes(now.total)}` : "";
  write(find("#coach-size"), size);

  const [keep, remove] = [find("#keep-coach"), find("#remove-coach")];
  const hadFocus = [keep, remove].some((button) => button === document.activeElement);
  remove.hidden = !["loading", "kept", "fetched"].includes(now.state);
  keep.hidden = !remove.hidden || now.state === "unavailable";
  if (hadFocus) (keep.hidden ? remove : keep).focus({ preventScroll: true });
}
