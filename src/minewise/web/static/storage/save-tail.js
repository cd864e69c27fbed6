// A long game is not written whole at every move. Its tail is: the game without the moves that its
// last whole save holds. So saving a move costs the same however long the game is.

/** @import { SavedGame } from "../model/record.js" */

/** Of moves as text, in characters: about 600 moves, or two Expert games. */
const LONG = 4096;

/**
 * Null where the game is short, or does not go on from the whole save, or has gone far beyond it.
 * @param {SavedGame} game
 * @param {SavedGame} whole
 * @returns {SavedGame | null}
 */
export function tailOf(game, whole) {
  const tail = cut(game, whole);
  const practice = game.practice && whole.practice && cut(game.practice, whole.practice);
  const isLong = (whole.practice ?? whole).moves.length > LONG;
  return isLong && tail && (practice || !game.practice)
    ? { ...tail, practice: practice ?? undefined }
    : null;
}

/** @type {(game: SavedGame, whole: SavedGame) => SavedGame | null} */
function cut(game, { id, moves }) {
  // Much faster than `startsWith`.
  const goesOn = game.id === id && game.moves.slice(0, moves.length) === moves;
  const later = game.moves.slice(moves.length);
  return goesOn && later.length <= LONG ? { ...game, moves: later } : null;
}

/** Both are as they were stored, and the outcome has yet to be checked. @type {(whole: any, tail: any) => any} */
export const withTail = (whole, tail) => ({
  ...tail,
  moves: whole.moves + tail.moves,
  ...(tail.practice && { practice: withTail(whole.practice, tail.practice) }),
});
