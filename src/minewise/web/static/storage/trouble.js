// What the player is told when storage fails them.

import { notify } from "../ui/notices.js";

/** A stored item or a backup that cannot be used. The message says why, as the end of a sentence. */
export class Unreadable extends Error {}

let told = false;

export function reportUnkept() {
  if (told) return;
  told = true;
  notify("unkept", "This browser's storage is blocked or full, so this visit will not be kept.");
}

/**
 * @param {string} what
 * @param {unknown} error
 */
export function reportSetAside(what, error) {
  const why = error instanceof Unreadable ? error.message : "it is damaged";
  notify(`aside ${what}`, `Your ${what} could not be read: ${why}. It is set aside in Settings.`);
}

/**
 * Throws unless this is a stored value of the version that this release writes.
 * @param {any} value
 * @param {number} version
 */
export function requireVersion(value, version) {
  if (value?.version > version) throw new Unreadable("it comes from a newer Minewise");
  if (value?.version !== version) throw new Unreadable("it is damaged");
}

/**
 * Throws unless every check passed.
 * @param {Record<string, unknown>} checks Each by the name of what it checked.
 */
export function requireAll(checks) {
  for (const name in checks) {
    if (!checks[name]) throw new Unreadable(`its ${name} is missing or impossible`);
  }
}
