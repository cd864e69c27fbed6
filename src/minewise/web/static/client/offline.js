// Installs the service worker.

import { address } from "./addresses.js";

/** Plain HTTP has no service workers, and blocked storage refuses them: then play needs the server. */
export async function workOffline() {
  try {
    return await navigator.serviceWorker.register(address("/service-worker.js"));
  } catch {
    return null;
  }
}
