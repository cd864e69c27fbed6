// What travels on a race's socket. minewise/race/view.py and server/races/messages.py define it.
// Times are the server's, in milliseconds.

import { parseSize } from "../rules/size.js";

/** @import { MoveKind } from "../rules/game.js" */

export const SIZE = parseSize("medium");
export const LIVES = 3;
export const LONGEST_NAME = 24;

/** Each opponent's name in an address, then for people. @type {Record<string, string>} */
export const OPPONENTS = {
  easy: "Computer (Easy)",
  medium: "Computer (Medium)",
  hard: "Computer (Hard)",
  friend: "Friend",
  random: "Random opponent",
};

/** @param {string | undefined} opponent */
export const isComputer = (opponent) => ["easy", "medium", "hard"].includes(opponent ?? "");

/**
 * The code in what was typed or pasted: in any case, with spaces or dashes, or within a link
 * that has picked up a query or the punctuation of a sentence.
 * @param {string} text
 */
export function codeIn(text) {
  const last = text.replace(/.*\/race\//is, "").replaceAll("%20", " ");
  const code = /^[^a-z\d]*((?:[a-z\d][\s-]*){5}[a-z\d])(?![a-z\d])/i.exec(last)?.[1];
  return code?.replace(/[\s-]/g, "").toUpperCase() ?? null;
}

/**
 * The update that a `moved` message stands for.
 * @param {View} view
 * @param {{now: number, first: number, you: You}} moved
 */
export function afterMove(view, { now, first, you }) {
  const before = view.you.cells;
  const cells = before.slice(0, first) + you.cells + before.slice(first + you.cells.length);
  return { now, view: { ...view, you: { ...you, cells } } };
}

/** @param {View} view */
export const rivalName = ({ rival }) => rival?.name || "Your rival";

/**
 * @typedef {{code?: string, opponent?: string}} Wish A seat in that race, or a new race.
 * @typedef {"reveal" | "chord" | "flag" | "unflag"} Action
 * @typedef {{name: string, share: number, lives: number, wantsRematch: boolean}} Racer
 * @typedef {Racer & {cells: string, acked: number, waiting: [Action, number][], frozenUntil: number | null}} You
 * @typedef {Racer & {connected: boolean, backBy: number | null}} Rival
 * @typedef {{cause: string, message: string, retry: boolean}} Goodbye
 */

/**
 * @typedef {object} Result
 * @property {string} id
 * @property {"won" | "lost" | "draw" | "void"} outcome
 * @property {"cleared" | "lives" | "time" | "resigned" | "absent"} reason
 * @property {boolean} outage
 * @property {string} why
 * @property {number} endedAt
 * @property {number} timeMs
 * @property {number[]} mines
 * @property {string} rivalCells
 * @property {number[][]} progress
 * @property {number[][]} rivalProgress
 * @property {[number, MoveKind, number][]} moves
 * @property {number} unplayed
 */

/**
 * @typedef {object} View
 * @property {string} id
 * @property {string} code
 * @property {string} opponent
 * @property {"waiting" | "countdown" | "racing" | "over"} phase
 * @property {number | null} startsAt
 * @property {number | null} endsAt
 * @property {You} you
 * @property {Rival | null} rival
 * @property {Result | null} result
 * @property {boolean} isRematch
 * @property {string | null} rematchCode
 */
