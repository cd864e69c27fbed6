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
export function workOffline() {
  readWish().then((wish) => wish === "keep" && wantCoach());
  return keepPages();
}

let wanted = false;

/** The player has finished a game or taken a hint, and will be glad of the coach on the device. */
export function wantCoach() {
  if (wanted) return;
  wanted = true;
  import("./device/running.js").then(
    ({ tendCoach }) => tendCoach(),
    () => {},
  );
}
