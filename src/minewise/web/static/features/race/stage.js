// The race page shows one of its stages at a time.

import { find, findAll } from "../../ui/dom.js";

/**
 * @param {"lobby" | "ask-daily" | "waiting-room" | "room" | "race" | "ending"} id
 * @param {string} title
 * @returns {boolean} Whether another stage was on until now.
 */
export function showStage(id, title) {
  const stage = find(`#${id}`);
  if (document.title !== `${title} · Minewise`) document.title = `${title} · Minewise`;
  if (!stage.hidden) return false;
  const others = findAll(".stage:not([hidden])");
  for (const other of others) other.hidden = true;
  stage.hidden = false;
  document.body.className = id === "race" ? "playing" : "reading";
  find(".notices-follow", stage).after(find("#notices"));
  scrollTo(0, 0);
  // Whatever had the focus has just gone.
  if (others.length) find("h1", stage).focus({ preventScroll: true });
  return true;
}

/**
 * Tell a screen reader of the race. What a move did has its own region, and does not cut this short.
 * @param {string} text
 */
export function announce(text) {
  find("#announcer").textContent = text;
}
