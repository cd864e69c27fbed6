// Telling the player something without getting in their way.

import { find, make, oncePerFrame, write } from "./dom.js";

/** @type {Map<string, HTMLElement>} */
const shown = new Map();
const sizes = new ResizeObserver(oncePerFrame(place));

/**
 * Show a notice until it is dismissed. A later one on the same topic replaces it.
 * @param {string} topic
 * @param {string} text
 * @param {Record<string, () => void>} actions Buttons, by their labels.
 */
export function notify(topic, text, actions = {}) {
  dismiss(topic);
  const buttons = Object.entries(actions).map(([label, act]) => {
    const button = make("button", {}, label);
    button.onclick = act;
    return button;
  });
  const close = make("button", { class: "quiet square", "aria-label": "Dismiss" }, "×");
  close.onclick = () => {
    dismiss(topic);
    /** @type {HTMLElement | null} */ (document.querySelector("main [tabindex='0']"))?.focus({
      preventScroll: true,
    });
  };
  const notice = make("div", { class: "notice" }, make("p", {}, text), ...buttons, close);
  shown.set(topic, notice);
  find("#notices").append(notice);
  place();
}

/**
 * Keeps the notices in sight and off the field. Where a phone has no room for them all, the newest
 * shows in a slim strip; with no room even for that, the strip lies over the status.
 */
function place() {
  const notices = find("#notices");
  const play = notices.closest(".play");
  if (!play || !shown.size) return;
  const frame = find(".frame", play);
  for (const part of [play, frame]) sizes.observe(part);
  const fieldEnd = frame.getBoundingClientRect().bottom + scrollY;
  const floor = innerHeight - find(".dock", play).offsetHeight;
  for (const where of ["below", "slim", "top"]) {
    notices.dataset.place = where;
    const { height, bottom } = notices.getBoundingClientRect();
    if (Math.max(fieldEnd + height, bottom) <= floor + 1) break;
  }
  notices.scrollTop = notices.scrollHeight;
}

/** @param {string} topic */
export function dismiss(topic) {
  shown.get(topic)?.remove();
  if (shown.delete(topic)) place();
}

/**
 * Say something to a screen reader.
 * @param {string} text
 */
export function say(text) {
  const speech = find("#speech");
  // A live region is silent when its text does not change.
  write(speech, speech.textContent === text ? `${text}\u00a0` : text);
}
