// A question in a dialog, with a button for each answer and one to cancel.

import { find, make } from "./dom.js";

/**
 * @param {string} title
 * @param {string} reason
 * @param {Record<string, () => void>} choices Buttons, by their labels.
 */
export function askToChoose(title, reason, choices) {
  const dialog = make("dialog", { class: "choices", "aria-labelledby": "choice-title" });
  const buttons = Object.entries({ ...choices, Cancel: () => {} }).map(([label, choose]) => {
    const button = make("button", {}, label);
    button.onclick = () => {
      dialog.close();
      choose();
    };
    return button;
  });
  dialog.append(make("h2", { id: "choice-title" }, title), make("p", {}, reason), ...buttons);
  dialog.onclose = () => dialog.remove();
  find("main").append(dialog);
  dialog.showModal();
}
