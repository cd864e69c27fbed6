import { offerKeys } from "../settings/keys.js";
import { changeSettings, settings } from "../settings/settings.js";
import { findAll } from "../ui/dom.js";
import { sound } from "../ui/feedback.js";

/** @import { Settings } from "../settings/settings.js" */

/** @type {HTMLInputElement[]} */
const controls = findAll("[data-setting]");

for (const control of controls) {
  const current = settings[/** @type {keyof Settings} */ (control.id)];
  if (typeof current === "boolean") control.checked = current;
  else control.value = String(current);

  control.onchange = () => {
    const chosen = typeof current === "number" ? Number(control.value) : control.value;
    changeSettings({ [control.id]: typeof current === "boolean" ? control.checked : chosen });
    if (control.id === "sound") sound("opening");
  };
}
offerKeys();
