// A game as plain data. This one value is the save, the replay and the share link; docs/formats.md
// specifies it.

import { Layout } from "../rules/layout.js";
import { COVERED } from "../rules/position.js";
import { parseSize, STANDARD, sizeText } from "../rules/size.js";
import { isDate, isName, isWhole, requireAll, requireVersion } from "./checks.js";
import { Solo } from "./solo.js";

/** @import { MoveKind } from "../rules/game.js" */
/** @import { Size } from "../rules/size.js" */
/** @import { Move } from "./solo.js" */
/** @typedef {ReturnType<typeof toRecord>} GameRecord */
/** @typedef {GameRecord & {questions?: number[], practice?: SavedGame}} SavedGame */

/** @type {Record<string, MoveKind>} */
const KINDS = { R: "reveal", F: "flag", C: "chord" };
const MOVE = /([RFC])([0-9a-z]{1,3})\.([0-9a-z]{1,8})/g;

/** @param {Solo} solo */
export function toRecord({ id, setup, game, moves, clock, hinted, pending }) {
  return {
    version: 1,
    id,
    field: sizeText(setup.size),
    seed: setup.seed,
    daily: setup.daily ?? null,
    layout: game.layout && layoutText(game.layout),
    given: Boolean(setup.fair ? game.layout : setup.layout),
    start: setup.start ?? null,
    ...(setup.firstBefore == null ? {} : { firstBefore: setup.firstBefore }),
    grade: setup.grade ?? null,
    ...(setup.fair ? { fair: true } : {}),
    known: setup.known ?? false,
    hinted,
    moves: movesText(moves),
    ...(pending.length ? { pending: pending.map(moveText).join("") } : {}),
    ms: clock.ms,
  };
}

/**
 * Throws if the value is not a sound record. It plays no move, so a whole backup is checked quickly.
 * @param {any} value
 * @returns {GameRecord}
 */
export function checkRecord(value) {
  requireVersion(value, 1);
  const size = storedSize(value.field);
  const area = size.width * size.height;
  const { layout, moves, questions = [], practice } = value;
  const mines = typeof layout === "string" && /^[0-9a-f]+$/.test(layout) ? minesOf(layout) : [];
  const [made, pending] = [moves, value.pending ?? ""].map((text) =>
    typeof text === "string" && !text.replace(MOVE, "") ? movesOf(text) : null,
  );
  requireAll({
    id: value.id === null || isName(value.id),
    seed: isName(value.seed),
    date: value.daily === null || isDate(value.daily),
    layout:
      layout === null
        ? !value.given
        : mines.length === size.mines && mines.every((mine) => mine < area),
    start: value.start === null || isWhole(value.start, 0, area - 1),
    "first cell": isWhole(value.firstBefore ?? 0, 0, area - 1),
    grade: [null, "basic", "patterns", "advanced"].includes(value.grade),
    kind: [value.given, value.known, value.hinted, value.fair ?? false].every(
      (mark) => typeof mark === "boolean",
    ),
    "list of moves": made?.every(({ cell }) => cell < area),
    "list of pending moves": pending?.every(
      ({ cell, ms }) =>
        value.fair && cell < area && ms >= (made?.at(-1)?.ms ?? 0) && ms <= value.ms,
    ),
    time: isWhole(value.ms, made?.at(-1)?.ms),
    "list of question marks":
      Array.isArray(questions) && questions.every((cell) => isWhole(cell, 0, area - 1)),
    practice: !practice || (!practice.practice && checkRecord(practice).id === value.id),
  });
  return value;
}

/** @param {GameRecord} record */
export function fromRecord({
  id,
  field,
  seed,
  daily,
  start,
  firstBefore,
  grade,
  known,
  fair,
  ...played
}) {
  const size = storedSize(field);
  const laid = played.given && played.layout ? new Layout(size, minesOf(played.layout)) : null;
  // Restart lays a fair game's mines by its seed again, unless they came from a link.
  const layout = fair && start === null ? null : laid;
  const setup = {
    size,
    seed,
    daily,
    layout,
    start,
    firstBefore,
    grade,
    known,
    ...(fair && { fair }),
  };
  const solo = new Solo(setup, movesOf(played.moves), played.ms, fair ? laid : null);
  return Object.assign(solo, { id, hinted: played.hinted, pending: movesOf(played.pending ?? "") });
}

/**
 * Practice after Take back is saved inside its lost game, which is all that an earlier release sees.
 * @param {Solo} solo
 * @returns {SavedGame}
 */
export function toSave(solo) {
  const questions = [...solo.questions].filter((cell) => solo.game.cells[cell] === COVERED);
  const game = { ...toRecord(solo), ...(questions.length ? { questions } : {}) };
  return solo.loss ? { ...toRecord(solo.loss), practice: game } : game;
}

/** @param {SavedGame} saved */
export function fromSave(saved) {
  const game = saved.practice ?? saved;
  const loss = saved.practice ? fromRecord(saved) : null;
  return Object.assign(fromRecord(game), { questions: new Set(game.questions), loss });
}

/** @type {Map<unknown, Size>} */
const sizes = new Map();

/**
 * A stored game may come from a file, and so be narrower than a custom size may.
 * @param {any} field
 */
export function storedSize(field) {
  const known = sizes.get(field);
  if (known) return known;
  const [, width, height, mines] = (/^(\d+)x(\d+)\/(\d+)$/.exec(field) ?? []).map(Number);
  const fits = isWhole(width, 1, 100) && isWhole(height, 1, 100) && mines < width * height;
  requireAll({
    field: typeof field === "string" && (fits || STANDARD.some(({ name }) => name === field)),
  });
  const size = fits ? { width, height, mines, name: null } : parseSize(field);
  sizes.set(field, size);
  return size;
}

/** Every move saves the layout. @type {WeakMap<Layout, string>} */
const layoutTexts = new WeakMap();

/** @param {Layout} layout */
export function layoutText(layout) {
  const known = layoutTexts.get(layout);
  if (known) return known;
  const digits = new Uint8Array(Math.ceil(layout.faces.length / 4));
  for (const mine of layout.mines) digits[mine >> 2] |= 8 >> (mine % 4);
  const text = digits.reduce((before, digit) => before + "0123456789abcdef"[digit], "");
  layoutTexts.set(layout, text);
  return text;
}

/** @param {string} text */
function minesOf(text) {
  const mines = [];
  for (let cell = 0; cell < text.length * 4; cell++) {
    if (Number.parseInt(text[cell >> 2], 16) & (8 >> (cell % 4))) mines.push(cell);
  }
  return mines;
}

/**
 * The text of each list of moves, up to the move `last`, so that a save writes out only new ones.
 * Pending moves cannot be kept so, since their times change.
 * @type {WeakMap<Move[], {count: number, last: Move, text: string}>}
 */
const written = new WeakMap();

/** @param {Move[]} moves */
function movesText(moves) {
  const known = written.get(moves);
  let { count, text } =
    known && moves[known.count - 1] === known.last ? known : { count: 0, text: "" };
  for (; count < moves.length; count++) {
    // The very last move may yet be withdrawn.
    if (count === moves.length - 1) written.set(moves, { count, last: moves[count - 1], text });
    text += moveText(moves[count], count, moves);
  }
  return text;
}

/** @type {(move: Move, at: number, moves: Move[]) => string} */
function moveText({ kind, cell, ms }, at, moves) {
  const wait = ms - (moves[at - 1]?.ms ?? 0);
  return `${kind[0].toUpperCase()}${cell.toString(36)}.${wait.toString(36)}`;
}

/**
 * @param {string} text
 * @returns {Move[]}
 */
function movesOf(text) {
  let ms = 0;
  return Array.from(text.matchAll(MOVE), ([, letter, cell, wait]) => {
    ms += Number.parseInt(wait, 36);
    return { kind: KINDS[letter], cell: Number.parseInt(cell, 36), ms };
  });
}
