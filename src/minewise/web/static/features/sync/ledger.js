// What this device knows of the server's log: its place in it, and which of its own lines it has.
// All of it can be lost at no cost but time, since sending an event twice changes nothing.

import { isWhole } from "../../model/checks.js";
import { randomText } from "../../model/solo.js";
import { answer, keysStarting } from "../../storage/database.js";
import { SENT, UNSENT } from "../../storage/unsent.js";
import { settingsAtLinking } from "./shared-settings.js";

/**
 * @typedef {object} Ledger
 * @property {number} version
 * @property {string} device
 * @property {string} revision New with each write, so that a tab notices another's.
 * @property {number[]} cursor
 * @property {number} page The pages of results before this one are sent.
 * @property {number | null} checked When every item was last looked through.
 * @property {Record<string, {value: unknown, revision: number, sent: boolean}>} settings
 * @property {Record<string, string>} games A fingerprint of what was sent for each save.
 * @property {number[]} [refused] The digests of the events that the server would not keep.
 */

/** An event as it travels. @typedef {{kind: string, data: string, replay?: string, slot?: string}} Sent */

const KEY = "sync.ledger";
export const OFFERED = "sync.game.";

/** @type {import("../../storage/database.js").StoreName[]} */
export const STORES = ["saves", "results", "replays", "aside"];

/**
 * @param {IDBObjectStore} saves
 * @param {string} device
 * @returns {Promise<Ledger | null>}
 */
export async function readLedger(saves, device) {
  const held = await answer(saves.get(KEY));
  const sound = held?.version === 1 && held.cursor?.length === 3 && isWhole(held.page);
  if (!sound || !held.settings || !held.games || held.device !== device) return null;
  // The release that wrote it may have shared fewer settings.
  return { ...held, settings: { ...settingsAtLinking(), ...held.settings } };
}

/** @type {(saves: IDBObjectStore, ledger: Ledger) => void} */
export function writeLedger(saves, ledger) {
  ledger.revision = randomText(12);
  saves.put(ledger, KEY);
}

/**
 * Takes it that the server has nothing of this device's.
 * @param {IDBObjectStore} saves
 * @param {string} device
 * @param {Ledger} [before] If it is still the same profile.
 */
export async function startLedger(saves, device, before) {
  // What was removed under another profile must not be removed from this one.
  if (!before && (await answer(saves.count(KEY)))) saves.delete(keysStarting(UNSENT));
  for (const prefix of [SENT, OFFERED]) saves.delete(keysStarting(prefix));
  const { settings = settingsAtLinking(), games = {} } = before ?? {};
  for (const setting of Object.values(settings)) setting.sent &&= setting.revision === 0;
  for (const slot in games) games[slot] = "unsent";
  /** @type {Ledger} */
  const ledger = {
    version: 1,
    device,
    revision: "",
    cursor: [0, 0, 0],
    page: 0,
    checked: null,
    settings,
    games,
  };
  writeLedger(saves, ledger);
  return ledger;
}

/** 53 bits, which need only tell apart the lines of one item. @param {string} line */
export function digest(line) {
  let [low, high] = [0x811c9dc5, line.length];
  for (let at = 0; at < line.length; at++) {
    low = Math.imul(low ^ line.charCodeAt(at), 0x01000193);
    high = Math.imul((high ^ (high >>> 15)) + low, 0x5bd1e995);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** @type {(ledger: Ledger, texts: string[]) => void} */
export function noteRefused(ledger, texts) {
  if (texts.length) ledger.refused = [...new Set(texts.map(digest).concat(ledger.refused ?? []))];
}

/** @param {unknown} item */
export const linesOf = (item) => (typeof item === "string" ? item.split("\n").filter(Boolean) : []);

/**
 * @param {IDBObjectStore} saves
 * @param {string} key
 * @returns {Promise<number[]>}
 */
async function sentOf(saves, key) {
  const digests = await answer(saves.get(SENT + key));
  return Array.isArray(digests) ? digests : [];
}

/**
 * @param {IDBObjectStore} saves
 * @param {string} key
 * @param {unknown} item
 */
export async function unsentLines(saves, key, item) {
  const sent = new Set(await sentOf(saves, key));
  return linesOf(item).filter((line) => !sent.has(digest(line)));
}

/**
 * @param {IDBObjectStore} saves
 * @param {[key: string, line: string][]} lines
 */
export function noteSent(saves, lines) {
  /** @type {Map<string, number[]>} */
  const byKey = new Map(lines.map(([key]) => [key, []]));
  for (const [key, line] of lines) byKey.get(key)?.push(digest(line));
  const writes = [...byKey].map(async ([key, digests]) => {
    // The server keeps one state of an imported game, and every state of the rest.
    const earlier = key.startsWith("imported.") ? [] : await sentOf(saves, key);
    saves.put([...new Set([...earlier, ...digests])], SENT + key);
  });
  return Promise.all(writes);
}
