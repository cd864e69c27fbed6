// What is kept of a race. docs/formats.md specifies it.

import { Layout } from "../rules/layout.js";
import { isName, isWhole, requireAll, requireVersion } from "./checks.js";
import { LIVES, OPPONENTS, SIZE } from "./race.js";
import { checkRecord, toRecord } from "./record.js";
import { Solo } from "./solo.js";

/** @import { Result, View } from "./race.js" */
/** @import { GameRecord } from "./record.js" */
/** @typedef {ReturnType<typeof standingsOf> & Ending} RaceRecord */
/**
 * @typedef {object} Ending
 * @property {number} version
 * @property {Result["outcome"]} outcome
 * @property {Result["reason"] | "outage"} reason
 * @property {number} ended
 * @property {number} timeMs
 * @property {GameRecord | null} game
 */

/** @param {View} view */
const standingsOf = ({ id, opponent, you, rival }) => ({
  id,
  opponent,
  share: you.share,
  lives: you.lives,
  rivalName: rival?.name ?? "",
  rivalShare: rival?.share ?? 0,
  rivalLives: rival?.lives ?? LIVES,
});

/**
 * @param {View} view
 * @param {Result} result
 * @returns {RaceRecord & {game: GameRecord}}
 */
export function toRaceRecord(view, result) {
  const { id, outcome, reason, outage, timeMs } = result;
  const moves = result.moves.map(([ms, kind, cell]) => ({ kind, cell, ms }));
  const layout = new Layout(SIZE, result.mines);
  const setup = { size: SIZE, seed: id, layout, start: moves[0].cell, known: true };
  return {
    // The lowest version that can hold it, so that a tab on an older release can read it too.
    version: outage ? 2 : 1,
    ...standingsOf(view),
    outcome,
    reason: outage ? "outage" : reason,
    ended: result.endedAt,
    timeMs,
    game: toRecord(Object.assign(new Solo(setup, moves, timeMs), { id })),
  };
}

/**
 * What stands for a race if the server never tells its result. The mines are unknown, so it has no game.
 * @param {View} view
 * @param {number} now By the server's clock.
 * @param {{resigned: boolean, cutOff: boolean}} leaving
 * @returns {RaceRecord}
 */
export function toLeftRaceRecord(view, now, { resigned, cutOff }) {
  const excused = cutOff && !resigned;
  const ended = Math.round(now);
  return {
    version: 2,
    ...standingsOf(view),
    outcome: excused ? "void" : "lost",
    reason: excused ? "outage" : resigned ? "resigned" : "absent",
    ended,
    timeMs: Math.max(ended - (view.startsAt ?? ended), 0),
    game: null,
  };
}

/**
 * @param {any} value
 * @returns {RaceRecord}
 */
export function checkRaceRecord(value) {
  requireVersion(value, value?.version === 1 ? 1 : 2);
  requireAll({
    id: isName(value.id),
    opponent: Object.keys(OPPONENTS).includes(value.opponent),
    outcome: ["won", "lost", "draw", "void"].includes(value.outcome),
    reason: ["cleared", "lives", "time", "resigned", "absent", "outage"].includes(value.reason),
    date: isWhole(value.ended),
    time: isWhole(value.timeMs),
    progress: isWhole(value.share, 0, 100) && isWhole(value.rivalShare, 0, 100),
    "count of lives": isWhole(value.lives, 0, LIVES) && isWhole(value.rivalLives, 0, LIVES),
    "rival's name": value.rivalName === "" || isName(value.rivalName),
    game: value.game?.given || (value.game === null && value.version > 1),
  });
  if (value.game) checkRecord(value.game);
  return value;
}
