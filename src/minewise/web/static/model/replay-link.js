// A link that holds a whole replay, in its fragment, which never reaches a server.
// docs/formats.md specifies it.

import { isWhole } from "./checks.js";
import { checksum } from "./checksum.js";
import { namedSize } from "./replay.js";

/** @import { MoveKind } from "../rules/game.js" */
/** @import { Replay } from "./replay.js" */

/** Only a fair game needs it. Any other is written in version 1, which earlier releases open. */
const VERSION = 2;
/** What every browser takes in its address bar. An Expert game needs about 1,200. */
const LONGEST_LINK = 64_000;
/** @type {MoveKind[]} */
const KINDS = ["reveal", "flag", "chord"];
const GRADES = [null, "basic", "patterns", "advanced"];
const FAIR = GRADES.length;
const CHECK_BYTES = 4;

/**
 * Throws a RangeError that is fit to show if the game is too long for a link.
 * @param {Replay} replay From a game in the history, `replayOf` in replay.js makes one.
 */
export function replayPath({ size, mines, moves, lives, grade, fair, seed, player }) {
  /** @type {number[]} */
  const bytes = [];
  /** @param {number} value */
  const put = (value) => {
    for (; value > 127; value = Math.floor(value / 128)) bytes.push(128 + (value % 128));
    bytes.push(value);
  };
  const kind = fair ? FAIR : GRADES.indexOf(grade);
  [size.width, size.height, size.name ? 1 : 0, lives, kind].forEach(put);
  for (const text of [seed, player]) {
    const encoded = new TextEncoder().encode(text);
    put(encoded.length);
    for (const byte of encoded) bytes.push(byte);
  }
  const bits = new Uint8Array(Math.ceil((size.width * size.height) / 8));
  for (const mine of mines) bits[mine >> 3] |= 128 >> (mine % 8);
  bytes.push(...bits);
  moves.forEach(({ kind, cell, ms }, at) => {
    const step = cell - (moves[at - 1]?.cell ?? 0);
    put(3 * (step < 0 ? -2 * step - 1 : 2 * step) + KINDS.indexOf(kind));
    put(ms - (moves[at - 1]?.ms ?? 0));
  });
  const binary = [...bytes, ...checksum(bytes)].map((byte) => String.fromCharCode(byte)).join("");
  const text = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fragment = `${fair ? VERSION : 1}.${text}`;
  if (fragment.length > LONGEST_LINK) throw new RangeError("This game is too long for a link.");
  return `/review#${fragment}`;
}

/**
 * Throws a RangeError that is fit to show. Whether the moves are possible is for the server to say.
 * @param {string} fragment Without its `#`.
 * @returns {Replay}
 */
export function readLink(fragment) {
  const bytes = checkedBytes(fragment);
  let at = 0;
  /** @param {number} count */
  const slice = (count) => {
    at += count;
    if (at > bytes.length) throw new RangeError("The game in it stops short.");
    return bytes.subarray(at - count, at);
  };
  /** @type {(what: string, least: number, most: number) => number} */
  const take = (what, least, most) => {
    let [value, byte] = [0, 128];
    for (let unit = 1; byte > 127; unit *= 128) {
      [byte] = slice(1);
      value += (byte % 128) * unit;
    }
    if (!isWhole(value, least, most)) throw new RangeError(`Its ${what} is impossible.`);
    return value;
  };
  /** @param {string} what */
  const text = (what) => new TextDecoder().decode(slice(take(what, 0, LONGEST_LINK)));

  const [width, height] = [take("width", 1, 100), take("height", 1, 100)];
  const [named, lives] = [take("size", 0, 1), take("count of lives", 1, 3)];
  const kind = take("grade", 0, fragment.startsWith("1.") ? FAIR - 1 : FAIR);
  const [grade, seed, player] = [GRADES[kind] ?? null, text("seed"), text("name")];
  const bits = slice(Math.ceil((width * height) / 8));
  const cells = [...Array(width * height).keys()];
  const mines = cells.filter((cell) => bits[cell >> 3] & (128 >> (cell % 8)));
  const moves = [];
  for (let [cell, ms] = [0, 0]; at < bytes.length; ) {
    const code = take(`move ${moves.length + 1}`, 0, 6 * cells.length);
    const step = Math.floor(code / 3);
    cell += step % 2 ? -(step + 1) / 2 : step / 2;
    ms += take(`time for move ${moves.length + 1}`, 0, 2 ** 48);
    moves.push({ kind: KINDS[code % 3], cell, ms });
  }
  const size = { width, height, mines: mines.length, name: null };
  const game = { size: named ? namedSize(size) : size, mines, moves, lives, grade, seed, player };
  return kind === FAIR ? { ...game, fair: true } : game;
}

/** @param {string} fragment */
function checkedBytes(fragment) {
  if (fragment.length > LONGEST_LINK) {
    const limit = LONGEST_LINK.toLocaleString("en");
    throw new RangeError(`It is longer than the limit of ${limit} characters.`);
  }
  // The full stop or bracket after a link in a message often ends up inside it.
  const [, version, text] = /^(\d{1,3})\.(.*?)[.,;:!?)\]>'"]{0,4}$/.exec(fragment) ?? [];
  if (Number(version) > VERSION) throw new RangeError("It comes from a newer Minewise.");
  if (!Number(version)) throw new RangeError("It does not hold a Minewise game.");
  const damaged = new RangeError("It was cut short or changed on its way. Ask for it again.");
  if (/[^\w-]/.test(text) || text.length % 4 === 1) throw damaged;
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const whole = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const bytes = whole.subarray(0, -CHECK_BYTES);
  if (String(checksum(bytes)) !== String(whole.subarray(-CHECK_BYTES))) throw damaged;
  return bytes;
}
