// What the coach says of training. The modules in minewise/api/training are the reference.

import { localDate } from "../model/dates.js";
import { ask } from "./api.js";

/** @import { Drill } from "../model/attempt.js" */
/** @import { GameRecord } from "../model/record.js" */
/** @import { Card, TrainingEvent } from "../model/training.js" */

/** @typedef {{value: number, deviation: number}} Rating */
/** @typedef {{done: number, total: number}} Part */
/** @typedef {{drill: Drill, subject: string}} Exercise */
/** @typedef {Exercise & {rating: number, ifRight: Rating, ifWrong: Rating}} Puzzle */
/** @typedef {{idea: string, subject: string, best: number | null}} SprintIdea */
/** @typedef {{idea: string, solved: number, missed: number, best: number | null}} SprintScore */
/** @typedef {{id: string, ended: number, game: GameRecord, race: boolean}} FinishedGame */

/**
 * @typedef {object} Standing
 * @property {Rating} rating
 * @property {boolean} settled
 * @property {number} puzzles
 * @property {[day: string, rating: number][]} ratingByDay
 * @property {{firstDue: [id: string, answers: number][], due: number, later: number, learnt: number, nextDay: string | null}} cards
 * @property {SprintIdea[]} sprints
 * @property {{cards: Part, sprint: Part, puzzles: Part, idea: string, why: string}} plan
 * @property {boolean} finishedToday
 * @property {number} daysRunning
 * @property {string[]} changes
 */

/** @type {(events: TrainingEvent[], weakest: string | null) => Promise<Standing>} */
export const askForStanding = (events, weakest) =>
  ask("training/standing", { events, weakest, today: localDate() });

/** @type {(rating: Rating, which: {seed: string} | {day: string}) => Promise<Puzzle>} */
export const askForPuzzle = (rating, which) => ask("training/puzzle", { rating, ...which });

/** @type {(idea: string, seed: string) => Promise<Drill[]>} */
export const askForSprint = (idea, seed) => ask("training/sprint", { idea, seed });

/** @type {(score: SprintScore) => Promise<{title: string, lines: string[]}>} */
export const askForSprintResult = (score) => ask("training/sprint-result", score);

/** @type {(card: Card, answers: number) => Promise<Exercise>} */
export const askForCard = (card, answers) => ask("training/card", { card, answers });

/** @type {(game: FinishedGame) => Promise<TrainingEvent>} */
export const askForGameCards = (game) => ask("training/game-cards", game);
