// What the player is told when storage fails them.

import { notify } from "../ui/notices.js";
import { whyUnreadable } from "./checks.js";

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
  const why = whyUnreadable(error);
  notify(`aside ${what}`, `Your ${what} could not be read: ${why}. It is set aside in Settings.`);
}
