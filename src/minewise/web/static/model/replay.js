// A game to review, wherever it came from: the history, a race, a link or a file.

import { Game } from "../rules/game.js";
import { STANDARD, sizeNumbers } from "../rules/size.js";
import { fromRecord } from "./record.js";

/** @import { GameRecord } from "./record.js" */
/** @import { Move } from "./solo.js" */
/** @import { Size } from "../rules/size.js" */

/**
 * As in minewise/rules/replay.py, its flags are not capped.
 * @typedef {object} Replay
 * @property {Size} size
 * @property {number[]} mines
 * @property {Move[]} moves
 * @property {number} lives
 * @property {string | null} grade That of a no-guess field.
 * @property {boolean} [fair]
 * @property {boolean} [hinted] Known only of a game in the history.
 * @property {string} seed Empty unless the mines were first drawn from it.
 * @property {string} player
 * @property {string[]} [notes] What the reader of its file had to remark.
 * @property {{outcome: string, rival: string, timeMs: number, inRoom?: string}} [race] Of a race in the history. A room's round has its result as words.
 */

/** @typedef {ReturnType<typeof writeReplay>} SentReplay */

/**
 * @param {GameRecord} record Of a game whose mines are laid.
 * @param {number} lives More than one for a race, which keeps no flag that it refused.
 * @returns {Replay}
 */
export function replayOf(record, lives = 1) {
  const { setup, game, moves } = fromRecord(record);
  const again = new Game(setup.size, setup.seed, game.layout);
  // A replay would plant a flag that the cap refused. A chord on that covered cell is as idle a click.
  /** @type {(move: Move) => Move} */
  const uncapped = (move) =>
    again.play(move.kind, move.cell).refused ? { ...move, kind: "chord" } : move;
  return {
    size: setup.size,
    mines: game.layout?.mines ?? [],
    moves: lives === 1 ? moves.map(uncapped) : moves,
    lives,
    grade: record.grade,
    ...(setup.fair && { fair: true }),
    seed: setup.layout ? "" : record.seed,
    player: "",
  };
}

/**
 * A replay as it travels.
 * @param {Replay} replay
 */
export const writeReplay = ({ size, mines, moves, lives, fair }) => ({
  width: size.width,
  height: size.height,
  mines,
  moves: moves.map(({ ms, kind, cell }) => /** @type {const} */ ([ms, kind, cell])),
  lives,
  player: "",
  ...(fair && { fair }),
});

/**
 * @param {SentReplay} sent
 * @returns {Replay}
 */
export function readReplay({ width, height, mines, moves, lives, player, fair }) {
  return {
    size: namedSize({ width, height, mines: mines.length, name: null }),
    mines,
    moves: moves.map(([ms, kind, cell]) => ({ ms, kind, cell })),
    lives,
    grade: null,
    ...(fair && { fair }),
    seed: "",
    player,
  };
}

/**
 * Text from a file or a link, without the control characters that could hide or reorder it.
 * The two joiners stay: they are part of the spelling of Persian names and of emoji.
 * @param {string} text
 */
export const visible = (text) =>
  text.replace(/(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, "").trim();

/**
 * The standard size with these numbers, if there is one.
 * @param {Size} size
 */
export const namedSize = (size) =>
  STANDARD.find((each) => sizeNumbers(each) === sizeNumbers(size)) ?? size;
