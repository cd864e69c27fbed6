// Telling the player something without getting in their way.

import { find, make } from "./dom.js";

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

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
}

/** @param {string} topic */
export function dismiss(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/**
 * Say something to a screen reader.
 * @param {string} text
 */
export function say(text) {
  const speech = find("#speech");
  // A live region is silent when its text does not change.
  speech.textContent = speech.textContent === text ? `${text}\u00a0` : text;
}
