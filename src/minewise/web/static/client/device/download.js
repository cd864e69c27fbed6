// Fetches the coach into Cache Storage, a file at a time, so that a cut costs one file at most.
// Tabs take turns under a lock, and tell each other how it goes.

import { CACHE, fetchManifest } from "./files.js";
import { commit, keptCopy, prune, readWish, writeWish } from "./kept.js";

/** @import { CoachFile } from "./files.js" */
/**
 * `done` and `total` are bytes over the wire. With `fetched` the copy is whole, though it may be for
 * a newer release than this page. With `unwanted` the player's wish stood in the way.
 * @typedef {{state: "loading", done: number, total: number}
 *   | {state: "unavailable", reason: string}
 *   | {state: "fetched" | "unwanted" | "building" | "cut" | "full" | "blocked"}} Progress
 */

const STALLED_MS = 30_000;
const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [5000, 300_000];
const NO_ROOM = "There is no room on this device for the coach, so it will not work offline.";

const otherTabs = new BroadcastChannel(CACHE);
/** @type {Set<(progress: Progress) => void>} */
const watchers = new Set();
/** @type {Promise<Progress> | null} */
let running = null;
let stopping = new AbortController();
const retry = { timer: 0, ms: FIRST_RETRY_MS };

/** @param {Progress} progress */
function hear(progress) {
  if (progress.state === "unwanted") stopping.abort();
  for (const watcher of watchers) watcher(progress);
}
otherTabs.onmessage = ({ data }) => hear(data);
addEventListener("online", () => retry.timer && download());

/** @param {Progress} progress */
function report(progress) {
  otherTabs.postMessage(progress);
  hear(progress);
  return progress;
}

/**
 * Hear of every tab's download.
 * @param {(progress: Progress) => void} watcher
 * @returns {() => void} Ends that.
 */
export function watchDownload(watcher) {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Shown by whichever page is open. Null takes it away. @param {string | null} detail */
export const showNotice = (detail) => dispatchEvent(new CustomEvent("coachnotice", { detail }));

/** @param {CoachFile[]} files */
export const wireBytesOf = (files) => files.reduce((sum, file) => sum + file.wireBytes, 0);

/** Whether the player has refused the download, or would not expect it. */
export async function isUnwanted() {
  const wish = await readWish();
  return wish ? wish !== "keep" : Boolean(/** @type {any} */ (navigator).connection?.saveData);
}

/** What "Keep the coach offline" does. */
export async function keepCoach() {
  await running;
  try {
    await writeWish("keep");
  } catch (error) {
    return report({ state: isFull(error) ? "full" : "blocked" });
  }
  return download();
}

/** It stays away until the player asks for it. */
export async function removeCoach() {
  report({ state: "unwanted" });
  await navigator.locks.request(CACHE, async () => {
    await prune(0);
    await writeWish("removed");
  });
  report({ state: "unwanted" });
}

/** Begins or resumes the download, or brings the copy up to date, unless that is unwanted. */
export function download() {
  running ??= attempt().finally(() => {
    running = null;
  });
  return running;
}

/** @returns {Promise<Progress>} */
async function attempt() {
  clearTimeout(retry.timer);
  retry.timer = 0;
  stopping = new AbortController();
  const { signal } = stopping;
  /** @type {Progress} */
  let outcome;
  try {
    outcome = await navigator.locks.request(CACHE, () => fetchAll(signal));
  } catch {
    // Plain HTTP has no locks, and blocked storage refuses them.
    outcome = { state: "blocked" };
  }
  if (signal.aborted || outcome.state === "unwanted") return { state: "unwanted" };
  const passing = outcome.state === "cut" || outcome.state === "building";
  if (passing && (await readWish()) === "keep" && !(await keptCopy())) {
    retry.timer = setTimeout(download, retry.ms);
    if (outcome.state === "cut") retry.ms = Math.min(2 * retry.ms, LONGEST_RETRY_MS);
  }
  return report(outcome);
}

/** @param {any} error */
const isFull = (error) => error?.name === "QuotaExceededError";

/**
 * @param {AbortSignal} wanted
 * @returns {Promise<Progress>}
 */
async function fetchAll(wanted) {
  if (await isUnwanted()) return { state: "unwanted" };
  const stalled = new AbortController();
  const signal = AbortSignal.any([wanted, stalled.signal]);
  let timer = 0;
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALLED_MS);
  };
  try {
    expectMore();
    const manifest = await fetchManifest(signal);
    if (manifest.state === "unavailable") return manifest;
    await writeWish("keep");
    if (manifest.state === "building") return manifest;
    const cache = await caches.open(CACHE);
    const lacking = [];
    for (const file of manifest.files) if (!(await holds(cache, file))) lacking.push(file);
    const total = wireBytesOf(manifest.files);
    let done = total - wireBytesOf(lacking);
    for (const file of lacking) {
      report({ state: "loading", done, total });
      const whole = await fetchFile(file, signal, (bytes) => {
        expectMore();
        done += (bytes * file.wireBytes) / file.bytes;
        report({ state: "loading", done, total });
      });
      await cache.put(file.url, new Response(whole));
    }
    await commit(manifest);
    return { state: "fetched" };
  } catch (error) {
    if (Object(error).name === "SecurityError") return { state: "blocked" };
    if (!isFull(error)) {
      // A first game may end with no network. The wish lets this page and later ones try again.
      await writeWish("keep").catch(() => {});
      return { state: "cut" };
    }
    // The player's games need the room more than half a coach does.
    await prune();
    await writeWish("full").catch(() => {});
    showNotice(NO_ROOM);
    return { state: "full" };
  } finally {
    clearTimeout(timer);
  }
}

/** @type {(cache: Cache, file: CoachFile) => Promise<boolean>} */
const holds = async (cache, { url, bytes }) =>
  (await (await cache.match(url))?.blob())?.size === bytes;

/**
 * @param {CoachFile} file
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} arrived
 */
async function fetchFile({ name, url, bytes }, signal, arrived) {
  // The browser's own cache would hold a second copy, which removal could not reach.
  const response = await fetch(url, { signal, cache: "no-store", priority: "low" });
  const counting = new TransformStream({
    transform(chunk, onward) {
      arrived(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const whole = await new Response(response.body?.pipeThrough(counting)).arrayBuffer();
  if (!response.ok || whole.byteLength !== bytes) throw new Error(`${name} did not arrive whole.`);
  return whole;
}
