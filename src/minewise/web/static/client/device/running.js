// This page's one worker, and where its files come from.

import { MISSING, NoServerError } from "../errors.js";
import { DeviceCoach } from "./coach.js";
import { download, isUnwanted, showNotice, watchDownload } from "./download.js";
import { fetchedFiles, fetchManifest } from "./files.js";
import { keptCopy, RELEASE, readWish } from "./kept.js";

/** @import { Reply } from "../api.js" */
/** @import { CoachFiles } from "./files.js" */

const FETCHING = "Fetching the coach, which then works offline…";
const FETCHING_UNKEPT = "Fetching the coach. This browser cannot keep it for offline play…";
const PROGRESS_STEP = 20;

/** On a site with no server, in a browser that will not store them. @type {CoachFiles | null} */
let unkept = null;
/** @type {Promise<void> | null} */
let obtaining = null;

const coach = new DeviceCoach(async () => {
  const files = unkept ?? (await keptCopy())?.files;
  if (!files) throw new Error("The coach is no longer on the device.");
  return files;
});

export const isRunning = () => coach.ready;

export const isOnDevice = async () => coach.ready || Boolean(unkept ?? (await keptCopy()));

/** So that the first question need not wait. If it fails, that question tries again. */
async function startAhead() {
  if (await isOnDevice()) await coach.start().catch(() => {});
}

/** Starts a stored coach, and fetches whatever it lacks. Gives the state in which that ended. */
export async function tendCoach() {
  startAhead();
  const { state } = await download();
  if (state === "fetched") startAhead();
  return state;
}

// A page that the browser keeps for Back would hold the worker's memory too.
addEventListener("pagehide", () => coach.stop());
addEventListener("pageshow", ({ persisted }) => persisted && startAhead());

/**
 * Rejects with a NoServerError if the worker fails.
 * @param {string} name
 * @param {Blob | string} body
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export async function askDevice(name, body, signal) {
  const bytes =
    body instanceof Blob
      ? new Uint8Array(await body.arrayBuffer())
      : new TextEncoder().encode(body);
  const reply = await coach.ask(name, bytes, signal).catch((cause) => {
    throw new NoServerError(MISSING.stopped, { cause });
  });
  const answer = JSON.parse(new TextDecoder().decode(reply.body));
  return reply.refused ? { refusal: answer.error } : { answer };
}

/**
 * Where there is no server: fetches the coach while the player waits. Rejects with a NoServerError.
 * @param {AbortSignal} signal Ends the wait, but not the download.
 */
export function obtain(signal) {
  obtaining ??= fetchNow().finally(() => {
    obtaining = null;
    showNotice(null);
  });
  const givenUp = new Promise((resolve) => signal.addEventListener("abort", resolve));
  return Promise.race([obtaining, givenUp]);
}

async function fetchNow() {
  const wish = await readWish();
  if (wish !== "full" && (await isUnwanted())) {
    throw new NoServerError(wish ? MISSING.removed : MISSING.savingData);
  }
  const { state } = wish === "full" ? { state: wish } : await downloadInSight();
  if (state === "unavailable") throw new NoServerError(MISSING.unavailable);
  if (state === "full" || state === "blocked") unkept = await fetchUnkept();
  if (!(await isOnDevice())) {
    throw new NoServerError(state === "fetched" ? MISSING.outdated : MISSING.network);
  }
  await startAhead();
}

/** In steps, since a screen reader says each one. */
function downloadInSight() {
  let shown = 0;
  showNotice(FETCHING);
  const unwatch = watchDownload((progress) => {
    if (progress.state !== "loading") return;
    const share = (100 * progress.done) / progress.total;
    if (share < shown + PROGRESS_STEP) return;
    shown = share - (share % PROGRESS_STEP);
    showNotice(`${FETCHING} ${shown}%`);
  });
  return download().finally(unwatch);
}

async function fetchUnkept() {
  showNotice(FETCHING_UNKEPT);
  const manifest = await fetchManifest().catch(() => null);
  if (manifest?.state !== "ready") return null;
  if (manifest.release !== RELEASE) throw new NoServerError(MISSING.outdated);
  return fetchedFiles(manifest.files).catch(() => null);
}
