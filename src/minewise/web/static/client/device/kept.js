// What the coach's cache holds beside its files: the player's wish, and each whole copy's manifest.
// A manifest is written after its last file, so half a download is never taken for a coach.

import { fullAddress } from "../addresses.js";
import { CACHE, storedFiles } from "./files.js";

/** @import { Manifest } from "./files.js" */
/** @typedef {Extract<Manifest, {state: "ready"}>} ReadyManifest */
/**
 * With `full`, it is wanted but found no room. Then, as after `removed`, it is not fetched unasked.
 * @typedef {"keep" | "removed" | "full"} Wish
 */

/** This page's. The file is at static/RELEASE/client/device/. */
export const RELEASE = import.meta.url.split("/").at(-4);

const WISH = fullAddress("/device/kept/wish");
const COPIES = fullAddress("/device/kept/release/");
/** As for the pages, the release before the latest stays for a tab that is in a game on it. */
const RELEASES_KEPT = 2;

/** Null too where there is no Cache Storage, or it is blocked. @param {string} key */
async function read(key) {
  try {
    const entry = await (await caches.match(key, { cacheName: CACHE }))?.json();
    return entry?.version === 1 ? entry.value : null;
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => Promise<void>} */
const write = async (key, value) =>
  (await caches.open(CACHE)).put(key, Response.json({ version: 1, value }));

/** @returns {Promise<Wish | null>} */
export const readWish = () => read(WISH);

/** @param {Wish} wish */
export const writeWish = (wish) => write(WISH, wish);

/** The whole copy for this page, or null. Another release's Python may answer in other shapes. */
export async function keptCopy() {
  /** @type {ReadyManifest | null} */
  const manifest = await read(COPIES + RELEASE);
  const files = manifest && (await storedFiles(manifest.files).catch(() => null));
  return files && { manifest, files };
}

/** Whether there is one for any release. */
export async function holdsAnyCopy() {
  if ((await readWish()) !== "keep") return false;
  return (await (await caches.open(CACHE)).keys()).some(({ url }) => url.startsWith(COPIES));
}

/** Declare a copy whole, and drop what it outdates. @param {ReadyManifest} manifest */
export async function commit(manifest) {
  if ((await read(COPIES + manifest.release))?.id === manifest.id) return;
  await write(COPIES + manifest.release, manifest);
  await prune();
}

/** Drop all but the wish and the latest whole copies. @param {number} [copies] */
export async function prune(copies = RELEASES_KEPT) {
  const cache = await caches.open(CACHE);
  const keys = (await cache.keys()).map(({ url }) => url).reverse();
  const records = keys.filter((key) => key.startsWith(COPIES));
  const needed = new Set([WISH]);
  for (const key of records.slice(0, copies)) {
    needed.add(key);
    for (const { url } of (await read(key))?.files ?? []) needed.add(url);
  }
  for (const key of keys) if (!needed.has(key)) await cache.delete(key);
}
