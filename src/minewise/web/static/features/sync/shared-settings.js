// The settings that are about the player. Each has a revision, so no clock is asked: of two changes
// made apart, that which reaches the server last stands.

import { isWhole, requireAll, requireVersion, Unreadable } from "../../model/checks.js";
import { checkSettings, DEFAULTS } from "../../model/settings.js";
import { readItem } from "../../storage/local.js";
import { changeSettings } from "../../storage/settings.js";

/** @import { Batch } from "./batch.js" */
/** @import { Ledger } from "./ledger.js" */
/** @typedef {{version: number, name: (typeof SHARED)[number], value: unknown, revision: number}} Setting */

/** The size of cells, the time of a long press, sound and vibration are the device's own. */
const SHARED = /** @type {const} */ ([
  "theme",
  "classic",
  "plainSeconds",
  "chordOnTap",
  "questionMarks",
  "noGuess",
  "fair",
  "keys",
]);

/** This tab may not have heard yet of another's change. */
const stored = () => readItem("settings", "settings", checkSettings) ?? DEFAULTS;

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(event: any) => Setting} */
export function checkSetting(event) {
  requireVersion(event, 1);
  const name = SHARED.find((each) => each === event.name);
  if (!name) throw new Unreadable("it is of a kind that this Minewise does not know");
  requireAll({ revision: isWhole(event.revision) });
  // Filled out as it will be when it is read back, so that it does not look changed here.
  return { ...event, value: checkSettings({ version: 1, [name]: event.value })[name] };
}

/** As nothing has changed since, a device that was just linked takes the profile's where it has any. */
export function settingsAtLinking() {
  const own = stored();
  const agreed = SHARED.map((name) => [
    name,
    { value: own[name], revision: 0, sent: isSame(own[name], DEFAULTS[name]) },
  ]);
  return Object.fromEntries(agreed);
}

/** @type {(ledger: Ledger, batch: Batch) => void} */
export function collectSettings({ settings }, batch) {
  const own = stored();
  for (const name of SHARED) {
    const agreed = settings[name];
    const [value, changed] = [own[name], !isSame(own[name], agreed.value)];
    if (agreed.sent && !changed) continue;
    const revision = Math.max(agreed.revision + Number(changed), 1);
    const data = JSON.stringify({ version: 1, name, value, revision });
    batch.add({ kind: "setting", data, slot: `setting.${name}` });
    batch.whenTaken.push((_, ledger) => {
      ledger.settings[name] = { value, revision, sent: true };
    });
  }
}

/** @type {(ledger: Ledger, events: Setting[]) => void} */
export function receiveSettings({ settings }, events) {
  for (const { name, value, revision } of events) {
    const [own, agreed] = [stored(), settings[name]];
    if (revision < agreed.revision) {
      agreed.sent = false;
      continue;
    }
    if (isSame(own[name], agreed.value)) changeSettings({ ...own, [name]: value });
    settings[name] = { value, revision, sent: true };
  }
}
