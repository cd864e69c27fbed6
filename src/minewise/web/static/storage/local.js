// Small JSON items in localStorage, which can be read before the first paint.

import { reportSetAside, reportUnkept } from "./trouble.js";

export const PREFIX = "minewise.";
export const ASIDE = `${PREFIX}aside.`;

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
      while (localStorage.getItem(`${ASIDE}${name}.${copy}`) !== null) copy++;
      localStorage.setItem(`${ASIDE}${name}.${copy}`, text);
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

/**
 * Call back when another tab writes the item, or erases everything.
 * @param {string} name
 * @param {() => void} changed
 */
export function watchItem(name, changed) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key === PREFIX + name) changed();
  });
}
