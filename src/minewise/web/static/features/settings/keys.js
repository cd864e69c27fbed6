// The part of the settings page where keys are changed.

import { DEFAULT_KEYS, keyName } from "../../model/settings.js";
import { changeSettings, settings } from "../../storage/settings.js";
import { find, make } from "../../ui/dom.js";
import { say } from "../../ui/notices.js";

/** @import { Action } from "../../model/settings.js" */

/** @type {Record<Action, string>} */
const LABELS = {
  up: "Move up",
  down: "Move down",
  left: "Move left",
  right: "Move right",
  reveal: "Reveal",
  flag: "Flag",
  chord: "Chord",
  hint: "Hint",
  pause: "Pause",
  fresh: "New game",
  undo: "Undo leaving a game",
  takeBack: "Take back a losing move",
};
const ACTIONS = /** @type {Action[]} */ (Object.keys(LABELS));
const RESERVED = ["tab", "shift", "control", "alt", "meta", "capslock", "dead", "unidentified"];

/** @type {Action | null} */
let waiting = null;

const buttons = ACTIONS.map((action) => {
  const button = make("button");
  button.onclick = () => {
    wait(action);
    // Safari does not focus a button that is clicked.
    button.focus();
    say(`Press the new key for ${LABELS[action]}.`);
  };
  button.onblur = () => waiting === action && wait(null);
  button.onkeydown = (event) => {
    const key = event.key.toLowerCase();
    if (!waiting || RESERVED.includes(key) || event.ctrlKey || event.altKey || event.metaKey)
      return;
    event.preventDefault();
    if (key !== "escape") bind(action, key);
    wait(null);
  };
  return button;
});

/**
 * An action that loses its only key gets this action's old ones, so that none is left without.
 * @param {Action} action
 * @param {string} key
 */
function bind(action, key) {
  const keys = { ...settings.keys };
  for (const other of ACTIONS) {
    const rest = keys[other].filter((bound) => bound !== key);
    keys[other] = rest.length ? rest : settings.keys[action];
  }
  changeSettings({ keys: { ...keys, [action]: [key] } });
  say(`${LABELS[action]} is now ${keyName(key)}.`);
}

/** @param {Action | null} action */
function wait(action) {
  waiting = action;
  ACTIONS.forEach((each, at) => {
    const names = each === waiting ? ["Press a key"] : settings.keys[each].map(keyName);
    const keys = names.flatMap((name) => [" ", make("kbd", {}, name)]);
    buttons[at].replaceChildren(make("span", {}, LABELS[each]), ...keys);
  });
}

export function offerKeys() {
  find("#keys").replaceChildren(...buttons);
  find("#reset-keys").onclick = () => {
    changeSettings({ keys: DEFAULT_KEYS });
    wait(null);
    say("The keys are back to their defaults.");
  };
  wait(null);
}
