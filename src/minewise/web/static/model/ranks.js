// Leaderboards and ratings: their addresses, and how a place or a rating is put for people.
// minewise/server/ranks/leaderboard.py and standing.py define what the server tells.

import { STANDARD } from "../rules/size.js";
import { ordinal, placeWords } from "./race.js";
import { capitalised, timeText } from "./words.js";

/**
 * @typedef {{place: number, players: number, percentile: number}} Standing
 * @typedef {Standing & {period: string, timeMs: number, isThisGame: boolean}} Place
 * @typedef {{race: string, ended: number, outcome: string, before: number, after: number}} RatingChange
 * @typedef {{pending: boolean, places: Place[], rating: RatingChange | null}} RaceRanks
 * @typedef {{rating: number, provisional: boolean, duels: number, history: RatingChange[]}} Rating
 */

export const DAILY = "daily";
export const RANKED_FIELDS = [...STANDARD.map(({ name }) => String(name)), DAILY];
export const DAILY_SIZE = "intermediate";

/** Among fewer, a percentile says less than the place does. */
const FEWEST_FOR_A_PERCENTILE = 10;

/** @type {Record<string, string>} */
export const PERIODS = { day: "today", week: "this week", all: "of all time" };

/**
 * Throws a RangeError that is fit to show.
 * @param {string} text
 */
export function parseRankedField(text) {
  const name = text
    .trim()
    .toLowerCase()
    .replace(/^easy$/, "beginner");
  if (RANKED_FIELDS.includes(name)) return name;
  const sizes = RANKED_FIELDS.slice(0, -1).join(", ");
  throw new RangeError(`The field in the address must be a ranked one: ${sizes} or ${DAILY}.`);
}

/** @param {string} field */
export const rankedTitle = (field) =>
  field === DAILY ? "Daily ranked" : `Ranked ${capitalised(field)}`;

/** @param {string} field */
export const rankedPath = (field) => `/race?opponent=clock&field=${field}`;

/** @param {{field: string, period?: string, date?: string}} board */
export function leaderboardPath({ field, period = "all", date }) {
  const more = field === DAILY ? date && `&date=${date}` : period !== "all" && `&period=${period}`;
  return `/leaderboard?field=${field}${more || ""}`;
}

/** @param {Standing} standing */
export function standingWords({ place, players, percentile }) {
  if (players === 1) return "the only time so far";
  // The last would be told "1st percentile", which reads as praise.
  const telling =
    players >= FEWEST_FOR_A_PERCENTILE && place > 1 && place < players && percentile > 0;
  return placeWords(place, players) + (telling ? `, ${ordinal(percentile)} percentile` : "");
}

/**
 * The board that says most of a win: the longest on which it is the player's best, or else today's.
 * @param {Place[]} places The shortest period first.
 */
export const tellingPlace = (places) =>
  places.findLast(({ isThisGame }) => isThisGame) ?? places[0];

/**
 * @param {Place} place
 * @param {string} field
 */
export function winWords(place, field) {
  const [when, standing] = [PERIODS[place.period], standingWords(place)];
  if (field === DAILY) return `Today's field: ${standing}.`;
  if (place.isThisGame) return `Your best ${when}: ${standing}.`;
  return `Your best ${when} is still ${timeText(place.timeMs)}: ${standing}.`;
}

/** @param {RatingChange} change */
export const signedChange = ({ before, after }) =>
  `${after < before ? "−" : "+"}${Math.abs(after - before)}`;

/** @param {RatingChange} change */
export const ratingWords = (change) =>
  change.after === change.before
    ? `Your rating stays at ${change.after}.`
    : `Your rating is now ${change.after} (${signedChange(change)}).`;
