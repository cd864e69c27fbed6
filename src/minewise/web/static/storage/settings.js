// The player's settings: read once, kept in step across tabs.

import { checkSettings, DEFAULTS } from "../model/settings.js";
import { setPlainSeconds } from "../model/words.js";
import { reportUnkept } from "./errors.js";
import { readItem, watchItem, writeText } from "./local.js";

/** @import { Settings } from "../model/settings.js" */

export const settings = { ...DEFAULTS };
/** @type {(() => void)[]} */
const watchers = [];

/** Call back now, and after each change. @param {() => void} changed */
export function watchSettings(changed) {
  watchers.push(changed);
  changed();
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  apply({ ...settings, ...changes });
  if (!writeText("settings", JSON.stringify(settings))) reportUnkept();
}

/** @param {Settings} next */
function apply(next) {
  Object.assign(settings, next);
  setPlainSeconds(settings.plainSeconds);
  for (const changed of watchers) changed();
}

const load = () => apply(readItem("settings", "settings", checkSettings) ?? DEFAULTS);
load();
watchItem("settings", load);
