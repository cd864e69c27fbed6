// What a player has done in training: a set of events. minewise/formats/training.py reads them,
// and all that follows from them is worked out there.

import { isDate, isWhole, requireAll, requireVersion, Unreadable } from "./checks.js";
import { localDate } from "./dates.js";
import { union } from "./union.js";

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} idea
 * @property {"mistake" | "pause"} cause
 * @property {boolean} own
 * @property {number} width
 * @property {number} height
 * @property {number} mines
 * @property {string} cells
 */

/**
 * @typedef {{kind: "recall", card: string, right: boolean, ms: number}
 *   | {kind: "puzzle", idea: string, rating: number, right: boolean, ms: number}
 *   | {kind: "sprint", idea: string, solved: number, missed: number}
 *   | {kind: "lesson", lesson: string, drill: boolean}
 *   | {kind: "today"}} Act
 */

/**
 * @typedef {{version: 1, id: string, at: number}
 *   & ({kind: "cards", cards: Card[]} | Act & {day: string})} TrainingEvent
 */

/**
 * @param {Act} act
 * @param {string} [key] Acts of a kind with the same key count once: the first.
 * @returns {TrainingEvent}
 */
export function eventOf(act, key = crypto.getRandomValues(new Uint32Array(2)).join("-")) {
  return { version: 1, id: `${act.kind}.${key}`, at: Date.now(), day: localDate(), ...act };
}

/** @param {TrainingEvent[]} events */
export const unionOfTraining = (events) => union(events, ({ at }) => [-at]);

/** Python cannot read half of a surrogate pair. @param {any} value */
const isText = (value) =>
  typeof value === "string" && isWhole(value.length, 1, 256) && !/\p{Cs}/u.test(value);

/** @param {any} value */
const isYesOrNo = (value) => typeof value === "boolean";

/** @param {any} card */
const isCard = (card) =>
  isText(card?.id) &&
  isText(card.idea) &&
  ["mistake", "pause"].includes(card.cause) &&
  isYesOrNo(card.own) &&
  isWhole(card.width, 1, 9) &&
  isWhole(card.height, 1, 9) &&
  isWhole(card.mines, 0, card.width * card.height) &&
  typeof card.cells === "string" &&
  card.cells.length === card.width * card.height &&
  /^[0-9a]+$/.test(card.cells);

/** @type {Record<string, (event: any) => Record<string, unknown>>} */
const CHECKS = {
  cards: ({ cards }) => ({ "list of cards": Array.isArray(cards) && cards.every(isCard) }),
  recall: ({ card, right, ms }) => ({
    card: isText(card),
    answer: isYesOrNo(right) && isWhole(ms),
  }),
  puzzle: ({ idea, rating, right, ms }) => ({
    puzzle: isText(idea) && isWhole(rating, 0, 4000),
    answer: isYesOrNo(right) && isWhole(ms),
  }),
  sprint: ({ idea, solved, missed }) => ({
    idea: isText(idea),
    score: isWhole(solved) && isWhole(missed),
  }),
  lesson: ({ lesson, drill }) => ({ lesson: isText(lesson) && isYesOrNo(drill) }),
  today: () => ({}),
};

/** Thousands of events share a few days, and a date is slow to check. */
const soundDays = new Set();

/** @param {any} day */
const isDay = (day) => soundDays.has(day) || (isDate(day) && day >= "0001" && soundDays.add(day));

/**
 * @param {any} event
 * @returns {TrainingEvent}
 */
export function checkTrainingEvent(event) {
  requireVersion(event, 1);
  const checks =
    typeof event.kind === "string" && Object.hasOwn(CHECKS, event.kind) && CHECKS[event.kind];
  if (!checks) throw new Unreadable("it is of a kind that this Minewise does not know");
  requireAll({
    id: isText(event.id),
    time: isWhole(event.at),
    day: event.kind === "cards" || isDay(event.day),
  });
  requireAll(checks(event));
  return event;
}
