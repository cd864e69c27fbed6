// What is kept of a race. docs/formats.md specifies it.

import { checkRecord, toRecord } from "../play/record.js";
import { Solo } from "../play/solo.js";
import { Layout } from "../rules/layout.js";
import { isName, isWhole, requireAll, requireVersion } from "../storage/checks.js";
import { LIVES, OPPONENTS, SIZE } from "./protocol.js";

/** @import { Result, View } from "./protocol.js" */
/** @typedef {ReturnType<typeof toRaceRecord>} RaceRecord */

/**
 * @param {View} view
 * @param {Result} result
 */
export function toRaceRecord({ opponent, you, rival }, result) {
  const { id, outcome, reason, timeMs } = result;
  const moves = result.moves.map(([ms, kind, cell]) => ({ kind, cell, ms }));
  const layout = new Layout(SIZE, result.mines);
  const setup = { size: SIZE, seed: id, layout, start: moves[0].cell, known: true };
  return {
    version: 1,
    id,
    opponent,
    outcome,
    reason,
    ended: result.endedAt,
    timeMs,
    share: you.share,
    lives: you.lives,
    rivalName: rival?.name ?? "",
    rivalShare: rival?.share ?? 0,
    rivalLives: rival?.lives ?? LIVES,
    game: toRecord(Object.assign(new Solo(setup, moves, timeMs), { id })),
  };
}

/**
 * @param {any} value
 * @returns {RaceRecord}
 */
export function checkRaceRecord(value) {
  requireVersion(value, 1);
  requireAll({
    id: isName(value.id),
    opponent: Object.keys(OPPONENTS).includes(value.opponent),
    outcome: ["won", "lost", "draw", "void"].includes(value.outcome),
    reason: ["cleared", "lives", "time", "resigned", "absent"].includes(value.reason),
    date: isWhole(value.ended),
    time: isWhole(value.timeMs),
    progress: isWhole(value.share, 0, 100) && isWhole(value.rivalShare, 0, 100),
    "count of lives": isWhole(value.lives, 0, LIVES) && isWhole(value.rivalLives, 0, LIVES),
    "rival's name": value.rivalName === "" || isName(value.rivalName),
    game: value.game?.given,
  });
  checkRecord(value.game);
  return value;
}
