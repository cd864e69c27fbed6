// Waiting for a no-guess field, and what the player can do when there is none.

import { NoServerError } from "../coach/ask.js";
import { find, make } from "../ui/dom.js";
import { dismiss, notify } from "../ui/notices.js";
import { noGuessSetup } from "./stock.js";

/** @import { Order } from "./stock.js" */

/** A field that comes sooner than this needs no word. */
const QUIET_MS = 300;

/**
 * The field's setup, or else why there is none.
 * @param {Order} order
 */
export async function fieldOrReason(order) {
  const slow = setTimeout(() => notify("making", "Making a no-guess field…"), QUIET_MS);
  try {
    return await noGuessSetup(order);
  } catch (error) {
    if (!(error instanceof NoServerError)) return /** @type {Error} */ (error).message;
    return "Making one needs the Minewise server, which cannot be reached, and none is in stock.";
  } finally {
    clearTimeout(slow);
    dismiss("making");
  }
}

/**
 * @param {string} reason
 * @param {Record<string, () => void>} choices Buttons, by their labels.
 */
export function offerChoices(reason, choices) {
  const dialog = make("dialog", { class: "choices", "aria-labelledby": "no-field" });
  const buttons = Object.entries({ ...choices, Cancel: () => {} }).map(([label, choose]) => {
    const button = make("button", {}, label);
    button.onclick = () => {
      dialog.close();
      choose();
    };
    return button;
  });
  dialog.append(
    make("h2", { id: "no-field" }, "No field without guessing"),
    make("p", {}, reason),
    ...buttons,
  );
  dialog.onclose = () => dialog.remove();
  find("main").append(dialog);
  dialog.showModal();
}
