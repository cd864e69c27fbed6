// Keeps one whole release, and answers from it first: the game starts at once, with or without the
// server. A new release waits until a page with no solo game under way tells it to take over.
// Chromium may then take up to five minutes to retire this one.
// Other apps may share the origin, another Minewise among them: their requests and caches are theirs.

/**
 * @typedef {object} Release
 * @property {string} id
 * @property {string} base
 * @property {Record<string, string>} pages Each page's address, by its path from the base.
 * @property {string | null} offline The page for an unknown address that cannot be reached.
 * @property {string} manifest
 * @property {string[]} files
 */

/** Written in when the site is built. @type {Release} */
const release = JSON.parse("RELEASE");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `minewise${release.base.slice(0, -1)}-`;
const CACHE = PREFIX + release.id;
const OWN = { cacheName: CACHE, ignoreVary: true };
/** Marks the cache of a release that took over, unlike one that failed or was overtaken. */
const USED = "/used";

/** @param {string} cacheName */
const holdsRelease = (cacheName) => cacheName.replace(/[0-9a-f]{12}$/, "") === PREFIX;

async function install() {
  const cache = await caches.open(CACHE);
  const pages = Object.values(release.pages).concat(release.offline ?? []);
  // A file host lets the browser keep these for a while, though they change with each release.
  const fresh = [...pages, release.manifest].map((url) => new Request(url, { cache: "no-cache" }));
  await cache.addAll([...fresh, ...release.files]);
  for (const page of pages) {
    const answer = await cache.match(page);
    const html = await answer?.text();
    if (!html?.includes(release.id)) throw new Error("The server changed its release meanwhile.");
    // Some hosts redirect /daily/ to /daily, and a browser will not open a redirected answer.
    if (answer?.redirected) await cache.put(page, new Response(html, answer));
  }
}

async function activate() {
  // The last release that was in use stays, for a tab that is still in the middle of a game on it.
  const names = (await caches.keys()).filter(holdsRelease);
  let spared = false;
  for (const cacheName of names.slice(0, names.indexOf(CACHE)).reverse()) {
    if (!spared && (await caches.match(USED, { cacheName }))) spared = true;
    else await caches.delete(cacheName);
  }
  await (await caches.open(CACHE)).put(USED, new Response());
  await worker.clients.claim();
}

/**
 * The address under which the page at this path is kept, if it is one of ours.
 * @param {string} path From the base.
 */
function pageAt(path) {
  const plain = path.replace(/\/(index\.html)?$/, "").replace(/^\/race\/[^/]+$/, "/race");
  return release.pages[plain || "/"];
}

/**
 * @param {Request} request
 * @param {string} address
 */
const page = async (request, address) => (await caches.match(address, OWN)) ?? fetch(request);

/**
 * @param {Request} request
 * @param {string} offline
 */
const unknownPage = (request, offline) =>
  fetch(request).catch(async () => (await caches.match(offline, OWN)) ?? Response.error());

/** @param {Request} request */
const file = async (request) =>
  (await caches.match(request, OWN)) ??
  (await caches.match(request, { ignoreVary: true })) ??
  fetch(request);

/**
 * Null for a request that is not ours.
 * @param {Request} request
 */
function answerTo(request) {
  const root = worker.location.origin + release.base;
  if (request.method !== "GET" || !request.url.startsWith(root)) return null;
  const { pathname } = new URL(request.url);
  const path = pathname.slice(release.base.length - 1);
  if (request.mode !== "navigate") {
    const ours = pathname === release.manifest || /^\/static\/[0-9a-f]{12}\//.test(path);
    return ours ? file(request) : null;
  }
  const address = pageAt(path);
  if (address) return page(request, address);
  return release.offline ? unknownPage(request, release.offline) : null;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const answer = answerTo(event.request);
  if (answer) event.respondWith(answer);
});
