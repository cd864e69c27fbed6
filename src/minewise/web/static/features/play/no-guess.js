// Waiting for a no-guess field, and what the player can do when there is none.

import { NoServerError } from "../../client/api.js";
import { askToChoose } from "../../ui/choices.js";
import { find, make } from "../../ui/dom.js";
import { dismiss, notify, say } from "../../ui/notices.js";
import { noGuessSetup } from "./no-guess-cache.js";

/** @import { Setup } from "../../model/solo.js" */
/** @import { Order } from "./no-guess-cache.js" */

/** A field that comes sooner than this needs no word. */
const QUIET_MS = 300;
const MAKING = "Making a no-guess field…";

/**
 * Say that a field is being made: in the frame while it is empty, or else in a notice.
 * @param {() => void} stop
 * @returns {() => void} Takes the words away.
 */
function showWait(stop) {
  if (find(".field").hasChildNodes()) {
    notify("making", MAKING, { "Stop waiting": stop });
    return () => dismiss("making");
  }
  const button = make("button", {}, "Stop waiting");
  button.onclick = stop;
  const cover = make("div", { class: "cover" }, make("div", {}, make("h2", {}, MAKING), button));
  find(".frame").append(cover);
  say(MAKING);
  return () => cover.remove();
}

/** Ends the last wait, whose words a later one replaces. */
let endWait = () => {};

/**
 * The field's setup, or else why there is none.
 * @param {Order} order
 * @returns {Promise<Setup | string>}
 */
export function fieldOrReason(order) {
  endWait();
  return new Promise((resolve) => {
    let hideWait = () => {};
    const asking = new AbortController();
    const stop = () => end("The coach has not made one yet. It may be busy, or out of reach.");
    const slow = setTimeout(() => {
      hideWait = showWait(stop);
    }, QUIET_MS);
    /** @param {Setup | string} outcome */
    const end = (outcome) => {
      asking.abort();
      clearTimeout(slow);
      hideWait();
      hideWait = () => {};
      resolve(outcome);
    };
    endWait = stop;
    noGuessSetup(order, asking.signal).then(end, (error) =>
      end(error instanceof NoServerError ? `None is in stock. ${error.message}` : error.message),
    );
  });
}

/**
 * @param {string} reason
 * @param {Record<string, () => void>} choices Buttons, by their labels.
 */
export const offerChoices = (reason, choices) =>
  askToChoose("No field without guessing", reason, choices);
