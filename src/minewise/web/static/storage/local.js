// Small JSON items in localStorage, which can be read before the first paint.

import { reportSetAside, reportUnkept } from "./errors.js";

export const PREFIX = "minewise.";
export const ASIDE = "aside.";
/** Written for a moment, for other tabs to hear. */
export const ERASED = "erased";

/** Unreadable items for which there was no room elsewhere: they must not be written over. */
const untouchable = new Set();

/**
 * The item's text; null where there is none, or storage is blocked.
 * @param {string} name
 */
export function readText(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    reportUnkept();
    return null;
  }
}

/**
 * The item, or null. One that `check` throws on is set aside.
 * @template T
 * @param {string} name
 * @param {string} what The item's name for the player.
 * @param {(value: any) => T} check
 */
export function readItem(name, what, check) {
  const text = readText(name);
  if (text === null) return null;
  try {
    return check(JSON.parse(text));
  } catch (error) {
    try {
      let copy = 1;
      while (readText(`${ASIDE}${name}.${copy}`) !== null) copy++;
      localStorage.setItem(`${PREFIX}${ASIDE}${name}.${copy}`, text);
      localStorage.removeItem(PREFIX + name);
    } catch {
      untouchable.add(name);
    }
    reportSetAside(what, error);
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | null} text Null removes the item.
 * @returns {boolean} Whether it was kept.
 */
export function writeText(name, text) {
  try {
    if (untouchable.has(name)) return false;
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} start */
export function itemNames(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * Call back when another page may have written the item, or has erased everything.
 * @param {string} name
 * @param {(erased: boolean) => void} changed
 */
export function watchItem(name, changed) {
  addEventListener("storage", ({ key, newValue }) => {
    // Reading what a tab on a newer release wrote would set it aside under that tab's feet.
    const newer = /^{"version":(?!1,)/.test(newValue ?? "");
    const erased = key === null || key === PREFIX + ERASED;
    if (erased || (key === PREFIX + name && !newer)) changed(erased);
  });
  // Back can restore a page from memory, and it has heard nothing meanwhile.
  let existed = false;
  addEventListener("pagehide", () => {
    existed = itemNames(name).length > 0;
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) changed(existed && !itemNames(name).length);
  });
}
