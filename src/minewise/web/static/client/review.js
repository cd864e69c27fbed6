// What the coach says of a game. minewise/api/reviews.py is the reference.

import { writeReplay } from "../model/replay.js";
import { ask } from "./api.js";

/** @import { Replay } from "../model/replay.js" */
/** @import { Marks, Explanation } from "../model/explanation.js" */

/**
 * @typedef {object} Comment
 * @property {string | null} verdict
 * @property {string} label
 * @property {string} title
 * @property {string} sentence
 * @property {"plain" | "good" | "luck" | "mistake"} tone
 * @property {Marks} marks
 * @property {Explanation[]} proof
 * @property {string | null} lesson
 * @property {number[]} wrongFlags
 */

/**
 * @typedef {object} Review
 * @property {"win" | "loss" | "unfinished"} result
 * @property {number} timeMs
 * @property {number} bbbv
 * @property {number} bbbvSolved
 * @property {number[]} revealedAt For each cell, the move that revealed it; -1 for none.
 * @property {Comment[]} comments
 * @property {number[]} commentOf For each move, its place in `comments`.
 * @property {number | null} keyMove
 * @property {number[]} turningPoints
 * @property {[lesson: string, subject: string, count: number][]} missed
 * @property {boolean | null} avoidable
 */

/**
 * @param {Replay} replay
 * @param {AbortSignal} [signal]
 * @returns {Promise<Review>}
 */
export const askForReview = (replay, signal) => ask("review", writeReplay(replay), signal);
