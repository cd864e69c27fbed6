// Who this browser is in a race. The token holds the seat, so it goes into no address and no backup.

import { requireAll, requireVersion } from "../model/checks.js";
import { LONGEST_NAME } from "../model/race.js";
import { randomText } from "../model/solo.js";
import { reportUnkept } from "./errors.js";
import { readItem, writeText } from "./local.js";
import { membership } from "./profile.js";

/** @typedef {{version: number, token: string, name: string, code: string | null, inRoom?: boolean}} Kept */

/**
 * As the server will count it. Half a surrogate pair would make the hello unreadable.
 * @param {string} text
 */
export const signsOf = (text) => [
  ...text
    .trim()
    .replace(/\p{Cs}/gu, "")
    .normalize(),
];

/**
 * @param {any} value
 * @returns {Kept}
 */
function check(value) {
  requireVersion(value, 1);
  requireAll({
    token: typeof value.token === "string" && /^\w{16,64}$/.test(value.token),
    name: typeof value.name === "string" && signsOf(value.name).length <= LONGEST_NAME,
    code: value.code === null || typeof value.code === "string",
  });
  return value;
}

/** Where storage is blocked or full, the tab's history holds it, which outlasts a reload. @type {Kept | null} */
let unkept = history.state?.racer ?? null;

/** `code` is that of a race whose end this browser has not seen, or with `inRoom` of a room. */
export function racer() {
  const known = unkept ?? readItem("racer", "racing name", check);
  return known ?? keep({ version: 1, token: randomText(32), name: "", code: null });
}

/** The name that the player chose for races, or else their profile's. */
export const racingName = () => racer().name || (membership()?.name ?? "");

/** @param {Partial<Kept>} changes */
export const changeRacer = (changes) => keep({ ...racer(), ...changes });

/** What each entry of the tab's history must carry. */
export const historyState = () => unkept && { racer: unkept };

/** @param {Kept} value */
function keep(value) {
  unkept = writeText("racer", JSON.stringify(value)) ? null : value;
  if (unkept) reportUnkept();
  if (unkept || history.state) history.replaceState(historyState(), "");
  return value;
}
