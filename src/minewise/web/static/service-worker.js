// Keeps one whole release, and answers from it first: the game starts at once, with or without the
// server. A new release waits until a page between games tells it to take over.

/** The server writes the release in. @type {{id: string, base: string, pages: string[], files: string[]}} */
const release = JSON.parse("RELEASE");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `minewise-${release.id}`;
/** Not the device coach's cache, which outlives releases. */
const RELEASE_CACHE = /^minewise-[0-9a-f]{12}$/;
/** Marks the cache of a release that took over, unlike one that failed or was overtaken. */
const USED = "/used";

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([...release.pages, ...release.files]);
  for (const page of release.pages) {
    const html = await (await cache.match(page))?.text();
    if (!html?.includes(release.id)) throw new Error("The server changed its release meanwhile.");
  }
}

async function activate() {
  // The last release that was in use stays, for a tab that is still in the middle of a game on it.
  const names = await caches.keys();
  let spared = false;
  for (const cacheName of names.slice(0, names.indexOf(CACHE)).reverse()) {
    if (!spared && (await caches.match(USED, { cacheName }))) spared = true;
    else if (RELEASE_CACHE.test(cacheName)) await caches.delete(cacheName);
  }
  await (await caches.open(CACHE)).put(USED, new Response());
  await worker.clients.claim();
}

/** @param {Request} request */
async function page(request) {
  const options = { cacheName: CACHE, ignoreVary: true };
  const path = new URL(request.url).pathname.replace(/\/race\/[^/]+$/, "/race");
  const kept = await caches.match(path, options);
  const unreachable = async () =>
    (await caches.match(`${release.base}offline`, options)) ?? Response.error();
  return kept ?? fetch(request).catch(unreachable);
}

/** @param {Request} request */
const file = async (request) =>
  (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ??
  (await caches.match(request, { ignoreVary: true })) ??
  fetch(request);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(page(request));
  else if (/^(static\/|manifest\.)/.test(new URL(request.url).pathname.slice(release.base.length)))
    event.respondWith(file(request));
});
