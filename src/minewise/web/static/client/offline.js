// Readies a page for play with no network: the service worker, and the coach on the device.

import { address } from "./addresses.js";
import { readWish } from "./device/kept.js";

/** Plain HTTP has no service workers, and blocked storage refuses them: then play needs the server. */
export async function keepPages() {
  try {
    return await navigator.serviceWorker.register(address("/service-worker.js"));
  } catch {
    return null;
  }
}

/** For a page that is drawn. It resolves as `keepPages` does, and never waits for the coach. */
export async function keepPagesAndCoach() {
  const tendIfKept = async () => (await readWish()) === "keep" && tend();
  tendIfKept();
  const registration = await keepPages();
  // The new release may first be opened with no network, so its coach must come along now.
  registration?.addEventListener("updatefound", tendIfKept);
  return registration;
}

/**
 * For a page that does not reload itself between games. A new release that waits serves from the
 * next page on: a browser would keep it waiting for as long as any of our tabs is open.
 */
export async function workOffline() {
  (await keepPagesAndCoach())?.waiting?.postMessage("take over");
}

/** Whether the host has said on this page what it has. */
let answered = false;

async function tend() {
  const running = await import("./device/running.js").catch(() => null);
  if (running) answered = (await running.tendCoach()) !== "cut";
}

/** The player has finished a game or taken a hint, and will be glad of the coach on the device. */
export function wantCoach() {
  if (!answered) tend();
  // A browser does not try again by itself if the first download of the pages was cut.
  if (!navigator.serviceWorker?.controller) keepPages();
}
