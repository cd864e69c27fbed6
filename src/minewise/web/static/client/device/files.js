// The device coach's files: the server's list of them, and their copies in Cache Storage.

import { address, fullAddress } from "../addresses.js";

/**
 * @typedef {object} CoachFile
 * @property {string} name What the worker knows it by.
 * @property {string} url Made from its content, so a stored copy is never out of date.
 * @property {number} bytes Its length. A copy of another length is not this file.
 * @property {number} wireBytes Its length when gzipped.
 */

/**
 * A ready manifest's `id` changes with any file, and `release` names the pages that it goes with.
 * A `reason` is one or two whole sentences: what is missing, and how to get it.
 * @typedef {{state: "ready", id: string, release: string, files: CoachFile[]}
 *   | {state: "building"}
 *   | {state: "unavailable", reason: string}} Manifest
 */

/** Every file of a manifest, by name. @typedef {Record<string, Blob>} CoachFiles */

/** Holds the files, each under its `url`. A service worker may delete names that start `minewise-`. */
export const CACHE = `minewise.coach${address("/")}`;

/**
 * The server's manifest, with every `url` made absolute. Rejects if it cannot be fetched.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Manifest>}
 */
export async function fetchManifest(signal) {
  const url = fullAddress("/device/manifest.json");
  const response = await fetch(url, { cache: "no-cache", signal });
  if (!response.ok) throw new Error(`The coach's manifest gave status ${response.status}.`);
  /** @type {Manifest} */
  const manifest = await response.json();
  if (manifest.state === "ready")
    for (const file of manifest.files) file.url = new URL(file.url, url).href;
  return manifest;
}

/**
 * Reads the files from the cache, with no network. Rejects unless every one is there and whole.
 * @param {CoachFile[]} files
 */
export const storedFiles = (files) =>
  collect(files, (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true }));

/**
 * Fetches the files without storing them, as over plain HTTP, where there is no Cache Storage.
 * @param {CoachFile[]} files
 */
export const fetchedFiles = (files) => collect(files, (url) => fetch(url));

/**
 * @param {CoachFile[]} files
 * @param {(url: string) => Promise<Response | undefined>} get
 * @returns {Promise<CoachFiles>}
 */
async function collect(files, get) {
  const entries = files.map(async ({ name, url, bytes }) => {
    const response = await get(url);
    const blob = response?.ok ? await response.blob() : null;
    if (blob?.size !== bytes) throw new Error(`The coach's ${name} is missing or incomplete.`);
    return [name, blob];
  });
  return Object.fromEntries(await Promise.all(entries));
}
