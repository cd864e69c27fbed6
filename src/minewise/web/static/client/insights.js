// Where the time and the games go. The modules of these questions in minewise/api are the reference.

import { writeReplay } from "../model/replay.js";
import { RANKED_GAMES } from "../model/summary.js";
import { address } from "./addresses.js";
import { ask, askUnprompted } from "./api.js";

/** @import { Marks } from "../model/explanation.js" */
/** @import { Replay, SentReplay } from "../model/replay.js" */
/** @import { Summary } from "../model/summary.js" */

/**
 * @typedef {object} TimeSpent
 * @property {string} name
 * @property {string | null} idea
 * @property {number} ms
 * @property {number | null} medianMs
 * @property {number | null} usualMs
 */

/**
 * @typedef {object} Insights
 * @property {string} line
 * @property {TimeSpent[]} time
 * @property {{at: number, ms: number, name: string | null, idea: string | null}[]} pauses
 * @property {[use: string, count: number][]} clicks
 * @property {number} travel
 * @property {number | null} onCourseMs
 * @property {SentReplay} fewest
 */

/**
 * @typedef {object} RankedItem
 * @property {string} topic
 * @property {string} idea The one that trains it.
 * @property {boolean} isNamed
 * @property {string} name
 * @property {string} size
 * @property {string} sureness
 * @property {string} trend
 * @property {[start: string, games: number, cost: number][]} weeks
 * @property {string} weeksTitle
 */

/**
 * @typedef {object} Ranking
 * @property {number} games
 * @property {number} losses
 * @property {number} avoidableLosses
 * @property {RankedItem[]} items
 * @property {string} remark
 * @property {string | null} weakestIdea
 */

/**
 * @typedef {object} FileOfGames
 * @property {{id: string, field: string, flags: number, summary: Summary}[]} games
 * @property {string[]} errors
 * @property {number | null} next
 */

/** @param {string} idea */
export const trainingAddress = (idea) => address(`/train?idea=${encodeURIComponent(idea)}`);

/** @type {(replay: Replay) => Promise<{line: string, summary: Summary, marks?: Marks}>} */
export const askForLine = (replay) => askUnprompted("review/line", writeReplay(replay));

/** @type {(replay: Replay, others: Summary[]) => Promise<Insights>} */
export const askForInsights = (replay, others) =>
  ask("review/insights", { replay: writeReplay(replay), others });

/** @type {(replays: Replay[]) => Promise<Summary[]>} */
export const askForSummaries = (replays) =>
  ask("progress/games", { games: replays.map(writeReplay) });

/** @type {(games: [week: string, summary: Summary][]) => Promise<Ranking>} */
export const askForRanking = (games) => ask("progress/ranking", { games, ranked: RANKED_GAMES });

/** @type {(file: File, from: number) => Promise<FileOfGames>} */
export const askForGamesIn = (file, from) =>
  ask(`progress/file?${new URLSearchParams({ name: file.name, from: String(from) })}`, file);
