// What is kept of a race. docs/formats.md specifies it.

import { Layout } from "../rules/layout.js";
import { isName, isWhole, requireAll, requireVersion } from "./checks.js";
import { isRanked, isRoom, isSecret, LIVES, OPPONENTS, roundRules } from "./race.js";
import { checkRecord, storedSize, toRecord } from "./record.js";
import { Solo } from "./solo.js";

/** @import { Result, View } from "./race.js" */
/** @import { GameRecord } from "./record.js" */
/**
 * @typedef {object} RaceRecord
 * @property {number} version
 * @property {string} id
 * @property {string} opponent
 * @property {number} share
 * @property {number} lives
 * @property {string} [rivalName] This and the next two are only a duel's.
 * @property {number} [rivalShare]
 * @property {number} [rivalLives]
 * @property {Round} [round] Only a room's, or a ranked game's.
 * @property {boolean} [daily] Only a ranked game's: whether it was the daily ranked field.
 * @property {Result["outcome"]} outcome
 * @property {Result["reason"] | "outage"} reason
 * @property {number} ended
 * @property {number} timeMs
 * @property {GameRecord | null} game
 */
/** @typedef {{field: string, lives: number, place: number | null, players: number | null}} Round */

const [ROOM_VERSION, RANKED_VERSION] = [3, 4];

/**
 * @param {View} view
 * @param {number} version That of a duel's record.
 */
function standingsOf(view, version) {
  const { id, opponent, you, rival, result } = view;
  const own = { version, id, opponent, share: you.share, lives: you.lives };
  if (!isRoom(opponent) && !isRanked(opponent)) {
    const { name = "", share = 0, lives = LIVES } = rival ?? {};
    return { ...own, rivalName: name, rivalShare: share, rivalLives: lives };
  }
  const { field, lives } = roundRules(view);
  const round = { field, lives, place: result?.place ?? null, players: result?.players ?? null };
  if (isRanked(opponent))
    return { ...own, version: RANKED_VERSION, round, daily: Boolean(view.dayEnds) };
  return { ...own, version: ROOM_VERSION, round };
}

/** How many lives the race began with. @param {RaceRecord} race */
export const livesAtStart = ({ round }) => round?.lives ?? LIVES;

/** The player's own side. @param {Result} result Its mines are no secret. */
export function soloOf(result) {
  const { id, timeMs } = result;
  const moves = result.moves.map(([ms, kind, cell]) => ({ kind, cell, ms }));
  const size = storedSize(result.rules.field);
  const layout = new Layout(size, result.mines);
  const setup = { size, seed: id, layout, start: moves[0].cell, known: true };
  // In co-op the others may have played on after this player left.
  const length = Math.max(timeMs, moves[moves.length - 1].ms);
  return Object.assign(new Solo(setup, moves, length), { id });
}

/**
 * @param {View} view
 * @param {Result} result
 * @returns {RaceRecord}
 */
export function toRaceRecord(view, result) {
  const { outcome, reason, outage, timeMs } = result;
  return {
    // The lowest version that can hold it, so that a tab on an older release can read it too.
    ...standingsOf(view, outage ? 2 : 1),
    outcome,
    reason: outage ? "outage" : reason,
    ended: result.endedAt,
    timeMs,
    game: isSecret(result) ? null : toRecord(soloOf(result)),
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
  const { ending, rules } = view;
  const excused = cutOff && !resigned && !ending;
  // One who has cleared a room's field has no place until the others are done.
  const undecided = rules.hosted && ending === "cleared";
  const ended = Math.round(now);
  return {
    ...standingsOf(view, 2),
    outcome: excused || undecided ? "void" : "lost",
    reason: excused ? "outage" : (ending ?? (resigned ? "resigned" : "absent")),
    ended,
    timeMs: Math.max(ended - (view.startsAt ?? ended), 0),
    game: null,
  };
}

/** @param {any} round */
const isRound = (round) =>
  isWhole(round?.lives, 1, LIVES) &&
  storedSize(round.field) &&
  (round.players === null || isWhole(round.players, 1)) &&
  (round.place === null || isWhole(round.place, 1, round.players ?? 0));

/**
 * @param {any} value
 * @returns {RaceRecord}
 */
export function checkRaceRecord(value) {
  requireVersion(
    value,
    [1, 2, ROOM_VERSION].includes(value?.version) ? value.version : RANKED_VERSION,
  );
  const [ofRoom, ranked] = [value.version === ROOM_VERSION, value.version === RANKED_VERSION];
  const noRival = ofRoom || ranked;
  requireAll({
    id: isName(value.id),
    opponent:
      Object.keys(OPPONENTS).includes(value.opponent) &&
      isRoom(value.opponent) === ofRoom &&
      isRanked(value.opponent) === ranked,
    outcome: ["won", "lost", "draw", "void"].includes(value.outcome),
    reason: ["cleared", "lives", "time", "resigned", "absent", "outage"].includes(value.reason),
    date: isWhole(value.ended),
    time: isWhole(value.timeMs),
    progress: isWhole(value.share, 0, 100) && (noRival || isWhole(value.rivalShare, 0, 100)),
    "count of lives":
      isWhole(value.lives, 0, LIVES) && (noRival || isWhole(value.rivalLives, 0, LIVES)),
    "rival's name": noRival || value.rivalName === "" || isName(value.rivalName),
    "kind of field": !ranked || typeof value.daily === "boolean",
    round: noRival ? isRound(value.round) : value.round === undefined,
    game: value.game?.given || (value.game === null && value.version > 1),
  });
  if (value.game) checkRecord(value.game);
  return value;
}
