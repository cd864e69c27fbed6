// Modules that are loaded only when they are first used.

import { notLoaded } from "../model/words.js";
import { notify } from "./notices.js";

/**
 * A function that gives the module; or null while it cannot be had.
 * @template T
 * @param {() => Promise<T>} load An `import()`.
 * @param {string} [what] Its name, if the player is to be told of that.
 * @returns {() => Promise<T | null>}
 */
export function lazy(load, what) {
  let attempt = load;
  return () =>
    attempt().catch((error) => {
      // A browser never asks twice for an address whose import failed. Its error names the address.
      const [address, file] = /http\S+(\/[\w-]+\.js)\?*/.exec(error.message) ?? [];
      if (address && String(load).includes(file)) attempt = () => import(`${address}?`);
      if (what) notify("move", notLoaded(what));
      return null;
    });
}
