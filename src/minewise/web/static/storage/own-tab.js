import { PREFIX } from "./local.js";

/** A browser tells only other tabs of a write. This tells this one's watchers. @param {string} name */
export const tellOwnTab = (name) =>
  dispatchEvent(new StorageEvent("storage", { key: PREFIX + name }));
