// A link that holds a field. It is all in the fragment, which a browser never sends to a server.

import { draws } from "../rules/draws.js";
import { EXPLODED } from "../rules/position.js";
import { sizeNumbers } from "../rules/size.js";
import { isWhole, requireAll, requireVersion, Unreadable } from "./checks.js";
import { LONGEST_NAME } from "./race.js";
import { checkRecord, fromRecord, toRecord } from "./record.js";
import { visible } from "./replay.js";
import { Solo } from "./solo.js";
import { timeText } from "./words.js";

/** @import { Setup } from "./solo.js" */
/** @typedef {{timeMs: number, name: string, hinted?: boolean}} Sender One who has cleared the field. */

const PREFIX = "#challenge=";
/** A field of 100 by 100 takes about 2,550, and a name up to 192. */
const LONGEST = 3000;
/** In place of a grade, in version 3. */
const FAIR = "fair";
/** After the time of a win that had a hint. */
const HINTED = "h";
const PARTS_BY_VERSION = [[], [5], [7], [5, 7]];

/** @param {string} text */
const digest = (text) => draws(text)(2 ** 30).toString(36);

/** No message app cuts a link at a hexadecimal digit. @param {string} text */
const toHex = (text) =>
  Array.from(new TextEncoder().encode(text), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {string} digits */
const fromHex = (digits) =>
  new TextDecoder().decode(
    Uint8Array.from(digits.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16)),
  );

/** @param {Omit<Sender, "name">} win */
export const winText = ({ timeMs, hinted }) => `${timeText(timeMs)}${hinted ? " with a hint" : ""}`;

/**
 * The path at which others can play this field. With no sender, an earlier release opens it too.
 * @param {Pick<Setup, "size" | "layout" | "start" | "grade" | "fair">} setup
 * @param {Sender} [sender]
 */
export function challengePath({ size, layout, start, grade, fair }, sender) {
  const record = toRecord(new Solo({ size, seed: "", layout }));
  const field = [record.field, record.layout, start, fair ? FAIR : grade];
  const time = `${sender?.timeMs}${sender?.hinted ? HINTED : ""}`;
  const parts = sender ? [...field, time, toHex(sender.name)] : field;
  const body = [fair ? 3 : sender ? 2 : 1, ...parts].join(".");
  return `/${PREFIX}${body}.${digest(body)}`;
}

/**
 * The parts after the version, once the check has passed.
 * @param {string} fragment
 */
function partsOf(fragment) {
  if (fragment.length > LONGEST) {
    throw new Unreadable("it is longer than a link to the largest field, 100 by 100");
  }
  // A message app may escape the slash, or take the full stop after the link for part of it.
  const text = fragment
    .slice(PREFIX.length)
    .replace(/%2f/i, "/")
    .replace(/[.,;:!?)]{1,3}$/, "");
  const parts = text.split(".");
  const version = Number(parts[0]);
  requireVersion({ version }, version === 1 || version === 2 ? version : 3);
  const check = parts.pop();
  if (!PARTS_BY_VERSION[version].includes(parts.length) || check !== digest(parts.join("."))) {
    throw new Unreadable("part of it is missing or was changed");
  }
  return parts.slice(1);
}

/**
 * Null for a link that carries no time. Throws as `readChallenge` does.
 * @param {string} fragment
 * @returns {Sender | null}
 */
export function readSender(fragment) {
  const [marked, digits] = partsOf(fragment).slice(4);
  if (marked === undefined) return null;
  const hinted = marked.endsWith(HINTED);
  const time = hinted ? marked.slice(0, -1) : marked;
  const name = fromHex(digits);
  requireAll({
    time: /^\d+$/.test(time) && isWhole(Number(time)),
    name: /^([0-9a-f]{2})*$/.test(digits) && [...name].length <= LONGEST_NAME,
  });
  return { timeMs: Number(time), name: visible(name), hinted };
}

/**
 * Throws Unreadable, with the cause, unless the fragment is a sound challenge.
 * @param {string} fragment
 * @returns {Setup}
 */
export function readChallenge(fragment) {
  const [field, layout, start, grade] = partsOf(fragment);
  readSender(fragment);
  const record = checkRecord({
    version: 1,
    id: null,
    field,
    seed: "link",
    daily: null,
    layout,
    given: true,
    start: start ? Number(start) : null,
    grade: (grade !== FAIR && grade) || null,
    fair: grade === FAIR,
    known: true,
    hinted: false,
    moves: "",
    ms: 0,
  });
  const { setup } = fromRecord(record);
  requireAll({ start: start ? setup.layout?.faces[Number(start)] !== EXPLODED : !grade });
  // Points are earned once for a size and seed, so the same mines must give the same seed.
  return { ...setup, seed: `link-${digest(`${sizeNumbers(setup.size)}:${setup.layout?.mines}`)}` };
}
