import { offerData } from "../features/data/panel.js";
import { offerKeys } from "../features/settings/keys.js";
import { offerOffline } from "../features/settings/offline.js";
import { themeOf, withTheme } from "../model/settings.js";
import { changeSettings, settings } from "../storage/settings.js";
import { forgetZooms } from "../storage/zoom.js";
import { findAll } from "../ui/dom.js";
import { sound } from "../ui/feedback.js";
import { showStanding } from "../ui/level-badge.js";

/** @import { Settings } from "../model/settings.js" */

/** @type {HTMLInputElement[]} */
const controls = findAll("[data-setting]");

/** @param {HTMLInputElement} control */
const current = (control) =>
  control.id === "theme" ? themeOf(settings) : settings[/** @type {keyof Settings} */ (control.id)];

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
    if (control.id === "theme") return changeSettings(withTheme(control.value));
    if (control.id === "cellSize") forgetZooms();
    changeSettings({ [control.id]: control.type === "checkbox" ? control.checked : chosen });
    if (control.id === "sound") sound("opening");
  };
}
show();
offerData(show);
showStanding();
offerOffline();
