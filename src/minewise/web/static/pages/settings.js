import { offerData } from "../data/panel.js";
import { workOffline } from "../offline/releases.js";
import { showStanding } from "../progress/standing.js";
import { offerKeys } from "../settings/keys.js";
import { changeSettings, settings } from "../settings/settings.js";
import { findAll } from "../ui/dom.js";
import { sound } from "../ui/feedback.js";

/** @import { Settings } from "../settings/settings.js" */

/** @type {HTMLInputElement[]} */
const controls = findAll("[data-setting]");

/** @param {HTMLInputElement} control */
const current = (control) => settings[/** @type {keyof Settings} */ (control.id)];

function show() {
  for (const control of controls) {
    if (control.type === "checkbox") control.checked = Boolean(current(control));
    else control.value = String(current(control));
  }
  offerKeys();
}

for (const control of controls) {
  control.onchange = () => {
    const chosen = typeof current(control) === "number" ? Number(control.value) : control.value;
    changeSettings({ [control.id]: control.type === "checkbox" ? control.checked : chosen });
    if (control.id === "sound") sound("opening");
  };
}
show();
offerData(show);
showStanding();
workOffline();
