// What the server says of this device's profile, and the changes of who this device is.

import { callProfile, isUnknown, ProfileError, tryToUnlink } from "../../client/profile.js";
import { membership, setMembership } from "../../storage/profile.js";
import { deviceLabel } from "./words.js";

/** @typedef {{id: string, label: string, created: number, seen: number}} Device */

const UNKEPT = "This browser's storage is blocked or full, so it cannot stay linked to a profile.";

export const account = {
  /** Null until the server has listed them. @type {Device[] | null} */
  devices: null,
  /** The server's time at that moment. */
  now: 0,
  /** Why the latest look failed. */
  problem: "",
  /** A secret that the server does not know. It stays stored: a host's restore may bring it back. */
  refused: "",
};

/** @type {(() => void)[]} */
const watchers = [];
let latestLook = 0;

/** @param {() => void} changed */
export const watchAccount = (changed) => void watchers.push(changed);

/** Null too if the server has said that this device is out. */
export function member() {
  const kept = membership();
  return kept && kept.secret !== account.refused ? kept : null;
}

export function tellWatchers() {
  for (const changed of watchers) changed();
}

/** Ask the server again. It never rejects. */
export async function refresh() {
  const [asker, look] = [membership(), ++latestLook];
  if (!asker) return;
  const answer = await callProfile(asker, "GET", "/api/profile").catch((error) => error);
  if (look !== latestLook || asker.secret !== membership()?.secret) return;
  if (isUnknown(answer)) Object.assign(account, { refused: asker.secret, devices: null });
  else if (answer instanceof Error) account.problem = answer.message;
  else {
    Object.assign(account, { devices: answer.devices, now: answer.now, problem: "", refused: "" });
    if (answer.name !== asker.name) setMembership({ ...asker, name: answer.name });
  }
  tellWatchers();
}

/**
 * Become a device of a profile, and leave any other.
 * @param {"create" | "join" | "recover"} way
 * @param {{name: string} | {secret: string}} body
 * @returns {Promise<{name: string, recoveryKey?: string}>}
 */
export async function enter(way, body) {
  const before = member();
  const labelled = { ...body, label: deviceLabel() };
  const told = await callProfile(null, "POST", `/api/profile/${way}`, labelled);
  Object.assign(account, { devices: null, problem: "" });
  if (!setMembership(told)) {
    if (way === "create") callProfile(told, "POST", "/api/profile/delete").catch(() => {});
    else tryToUnlink(told);
    throw new ProfileError(UNKEPT, 0);
  }
  if (before) tryToUnlink(before);
  return told;
}

/** @param {"unlink" | "delete"} way */
export async function leave(way) {
  const own = membership();
  await callProfile(own, "POST", `/api/profile/${way}`, { id: own?.device }).catch((error) => {
    // One that is out already has what it wanted. Its profile may live on, though.
    if (way === "delete" || !isUnknown(error)) throw error;
  });
  setMembership(null);
}
