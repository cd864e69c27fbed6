// A button that waits for the server, and the question before what cannot be undone.

import { NoServerError } from "../../client/errors.js";
import { isUnknown, ProfileError } from "../../client/profile.js";
import { find, write } from "../../ui/dom.js";
import { refresh } from "./account.js";

/**
 * Do the work, unless the button is still at it, and show a refusal.
 * @param {HTMLElement} button
 * @param {HTMLElement} fault
 * @param {() => Promise<unknown>} work
 */
export async function attempt(button, fault, work) {
  if (button.ariaBusy) return;
  // Not `disabled`, which would lose the focus.
  button.ariaBusy = "true";
  write(fault, "");
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ProfileError || error instanceof NoServerError)) throw error;
    write(fault, error.message);
    fault.scrollIntoView({ block: "nearest" });
    if (isUnknown(error)) refresh();
  } finally {
    button.ariaBusy = null;
  }
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} yes The label of the button that agrees.
 */
export async function agrees(title, text, yes) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#question");
  write(find("h2", dialog), title);
  write(find("p", dialog), text);
  write(find("[value=yes]", dialog), yes);
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
  return dialog.returnValue === "yes";
}
