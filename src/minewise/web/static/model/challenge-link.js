// A link that holds a field. It is all in the fragment, which a browser never sends to a server.

import { draws } from "../rules/draws.js";
import { EXPLODED } from "../rules/position.js";
import { sizeNumbers } from "../rules/size.js";
import { requireAll, requireVersion, Unreadable } from "./checks.js";
import { checkRecord, fromRecord, toRecord } from "./record.js";
import { Solo } from "./solo.js";

/** @import { Setup } from "./solo.js" */

const PREFIX = "#challenge=";
const VERSION = 1;
/** A field of 100 by 100 takes about 2,550. */
const LONGEST = 3000;

/** @param {string} text */
const digest = (text) => draws(text)(2 ** 30).toString(36);

/**
 * The path at which others can play this field.
 * @param {Pick<Setup, "size" | "layout" | "start" | "grade">} setup
 */
export function challengePath({ size, layout, start, grade }) {
  const record = toRecord(new Solo({ size, seed: "", layout }));
  const body = [VERSION, record.field, record.layout, start, grade].join(".");
  return `/${PREFIX}${body}.${digest(body)}`;
}

/**
 * Throws Unreadable, with the cause, unless the fragment is a sound challenge.
 * @param {string} fragment
 * @returns {Setup}
 */
export function readChallenge(fragment) {
  if (fragment.length > LONGEST) {
    throw new Unreadable("it is longer than a link to the largest field, 100 by 100");
  }
  // A message app may escape the slash, or take the full stop after the link for part of it.
  const text = fragment
    .slice(PREFIX.length)
    .replace(/%2f/i, "/")
    .replace(/[.,;:!?)]{1,3}$/, "");
  const parts = text.split(".");
  const [version, field, layout, start, grade, check] = parts;
  requireVersion({ version: Number(version) }, VERSION);
  if (check !== digest(parts.slice(0, -1).join("."))) {
    throw new Unreadable("part of it is missing or was changed");
  }
  const record = checkRecord({
    version: 1,
    id: null,
    field,
    seed: check,
    daily: null,
    layout,
    given: true,
    start: start ? Number(start) : null,
    grade: grade || null,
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
