// A player's name where it may be cut short. A bot's mark is never cut off with it.

import { make } from "../../ui/dom.js";

/** The server adds it, and takes it from any other name. */
const BOT_MARK = " (bot)";

/** @param {string} name */
export function nameNode(name) {
  if (!name.endsWith(BOT_MARK)) return name;
  const own = make("span", {}, name.slice(0, -BOT_MARK.length));
  return make("span", { class: "bot-name" }, own, BOT_MARK);
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 */
export function writeName(element, name) {
  if (element.textContent !== name) element.replaceChildren(nameNode(name));
}
