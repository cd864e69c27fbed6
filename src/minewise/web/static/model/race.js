// What travels on a race's socket. minewise/race/view.py, race/standings.py and
// server/races/messages.py define it. Times are the server's, in milliseconds.

import { parseSize } from "../rules/size.js";

/** @import { MoveKind } from "../rules/game.js" */

/** A duel's, as are the lives. */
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
  room: "Room",
  coop: "Co-op",
  clock: "The clock",
};

/** @param {string | undefined} opponent */
export const isComputer = (opponent) => ["easy", "medium", "hard"].includes(opponent ?? "");

/** @param {string | undefined} opponent */
export const isRoom = (opponent) => opponent === "room" || opponent === "coop";

/** @param {string | undefined} opponent */
export const isRanked = (opponent) => opponent === "clock";

/** As a leaderboard names it. @param {View} view */
export const rankedField = ({ dayEnds, rules }) => (dayEnds ? "daily" : rules.field);

/** The daily ranked field's mines are not told while others can still play it. @param {Result} result */
export const isSecret = ({ mines }) => !mines.length;

/**
 * The rules of the round that a view shows. After it, the host may choose others for the next.
 * @param {View} view
 */
export const roundRules = ({ result, rules }) => result?.rules ?? rules;

/**
 * When this player was done with the latest round, from its start.
 * @param {View} view
 * @param {Standings | null} standings
 */
export const ownTime = ({ round, number }, standings) =>
  standings?.round === round
    ? (standings.rows.find(([each]) => each === number)?.[4] ?? null)
    : null;

/** @param {View} view */
export const isPlaying = ({ phase, inRound, ending }) => phase === "racing" && inRound && !ending;

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd" };

/** @param {number} number */
export const ordinal = (number) => `${number}${SUFFIXES[ORDINALS.select(number)] ?? "th"}`;

/** @type {(place: number, players: number, joint?: boolean) => string} */
export const placeWords = (place, players, joint = false) =>
  `${joint ? "Joint " : ""}${ordinal(place)} of ${players}`;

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
 * @typedef {object} Wish A place in the race with that code, or a new race.
 * @property {string} [code]
 * @property {string} [opponent]
 * @property {string} [field] The size of a new room, or the field of a ranked game.
 * @property {"player" | "guest" | "watcher"} [role] Without a seat, a guest watches and a player is refused.
 * @property {string} [token] To come as someone other than this browser's player.
 */

/**
 * @typedef {"cleared" | "lives" | "time" | "resigned" | "absent"} Reason
 * @typedef {"reveal" | "chord" | "flag" | "unflag"} Action
 * @typedef {{name: string, share: number, lives: number, wantsRematch: boolean}} Racer
 * @typedef {Racer & {cells: string, acked: number, waiting: [Action, number][], frozenUntil: number | null, selections: [player: number, cell: number][]}} You
 * @typedef {Racer & {connected: boolean, backBy: number | null}} Rival
 * @typedef {{cause: string, message: string, retry: boolean}} Goodbye
 */

/**
 * @typedef {object} Rules
 * @property {string} field
 * @property {number} width
 * @property {number} height
 * @property {number} mines
 * @property {boolean} noGuess
 * @property {number} lives
 * @property {number} limitMs
 * @property {number} freezeMs
 * @property {number} seats
 * @property {boolean} shared All clear one field.
 * @property {boolean} hosted It is a room, and not a duel.
 * @property {boolean} fieldsShown
 */

/**
 * @typedef {object} Result
 * @property {string} id
 * @property {"won" | "lost" | "draw" | "void"} outcome
 * @property {Reason} reason
 * @property {boolean} outage
 * @property {string} why
 * @property {number} endedAt
 * @property {number} timeMs
 * @property {number | null} place
 * @property {number} players
 * @property {Rules} rules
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
 * @property {Rules} rules
 * @property {number} round From 1. It is 0 before the first countdown.
 * @property {"waiting" | "countdown" | "racing" | "over"} phase
 * @property {number | null} startsAt
 * @property {number | null} endsAt
 * @property {number} number What the roster and the standings know this member by.
 * @property {boolean} seated
 * @property {string | null} noSeat Why a watcher cannot sit down, as a goodbye's cause.
 * @property {boolean} inRound
 * @property {Reason | null} ending Why this player is done with the latest round.
 * @property {You} you
 * @property {Rival | null} rival
 * @property {Result | null} result
 * @property {boolean} isRematch
 * @property {string | null} rematchCode
 * @property {number | null} [dayEnds] Only on the daily ranked field.
 */

/**
 * What a whole room is told alike, and a duel's watchers.
 * @typedef {{number: number, name: string, kind: "person" | "bot" | "computer", seated: boolean, connected: boolean, sitsOut: boolean}} Player
 * @typedef {{players: Player[], host: number | null, opener: number | null, locked: boolean, watchers: number}} Roster
 * @typedef {[number: number, share: number, lives: number, ending: Reason | null, timeMs: number | null, place: number | null, opened: number | null]} Standing
 * @typedef {{round: number, rows: Standing[]}} Standings
 * @typedef {{round: number, width: number, cells: Record<number, string>}} Fields
 * @typedef {{number: number, name: string, places: (number | null)[], points: number}} TableRow
 * @typedef {{rows: TableRow[]}} Table
 */

/**
 * @typedef {{field?: string, noGuess?: boolean, lives?: number, limitMs?: number, fieldsShown?: boolean}} Choices
 * @typedef {({type: "choose"} & Choices)
 *   | {type: "computer", level: string}
 *   | {type: "remove", number: number}
 *   | {type: "lock", locked: boolean}
 *   | {type: "sitout", out: boolean}
 *   | {type: "start" | "end" | "quit"}} RoomMessage
 */
