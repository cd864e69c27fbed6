// This device's place in a profile. The secret goes into no address and no backup.

import { isWhole, requireAll, requireVersion } from "../model/checks.js";
import { readItem, watchItem, writeText } from "./local.js";
import { tellOwnTab } from "./own-tab.js";

/** @typedef {{version: number, profile: number, name: string, device: string, secret: string}} Membership */

/**
 * @param {any} value
 * @returns {Membership}
 */
function check(value) {
  requireVersion(value, 1);
  requireAll({
    profile: isWhole(value.profile, 0, Number.MAX_SAFE_INTEGER),
    name: typeof value.name === "string",
    device: typeof value.device === "string",
    secret: typeof value.secret === "string" && /^[!-~]+$/.test(value.secret),
  });
  return value;
}

/** Null on a device that is not linked. */
export const membership = () => readItem("profile", "link to a profile", check);

/**
 * @param {Omit<Membership, "version"> | null} given As the server tells it. A recovery key is left out.
 * @returns {boolean} Whether it was kept.
 */
export function setMembership(given) {
  const { profile, name, device, secret } = given ?? {};
  const text = given && JSON.stringify({ version: 1, profile, name, device, secret });
  const kept = writeText("profile", text);
  tellOwnTab("profile");
  return kept;
}

/** Call back after each change, in this tab or another. @param {() => void} changed */
export const watchMembership = (changed) => watchItem("profile", () => changed());

/** @param {any} value */
function checkUnconfirmed(value) {
  requireVersion(value, 1);
  requireAll({ device: typeof value.device === "string" });
  return value.device;
}

/** Whether a recovery key was shown here, and the player has not said that they have kept it. */
export const isKeyUnconfirmed = () =>
  readItem("unconfirmed-key", "reminder of a recovery key", checkUnconfirmed) ===
  membership()?.device;

/** @param {string | null} device The one that has shown a key. Null once the key is kept. */
export const setKeyUnconfirmed = (device) =>
  writeText("unconfirmed-key", device && JSON.stringify({ version: 1, device }));
