// A save is written twice. localStorage takes it at once, so it outlives a reload or a closed tab,
// but reaches the disk only seconds later. IndexedDB is a moment slower to take it, but then it
// outlives a killed browser. Of the two copies, the higher revision is the save.
//
// A long game is not written whole at every move. Its tail is: the game without the moves that its
// last whole save holds. So saving a move costs the same however long the game is.

import { isWhole, requireAll } from "../model/checks.js";
import { checkRecord, fromRecord, toRecord } from "../model/record.js";
import { answer, transact } from "./database.js";
import { reportSetAside, reportUnkept } from "./errors.js";
import { readItem, readText, writeText } from "./local.js";
import { post } from "./outbox.js";

/** @import { SavedGame } from "../model/record.js" */
/** @import { Solo } from "../model/solo.js" */
/** @typedef {SavedGame & {revision: number, restored?: boolean}} Saved */
/** @typedef {(typeof SLOTS)[number]} Slot */

/** `past` is for a past day's challenge, played as practice. */
export const SLOTS = /** @type {const} */ (["practice", "daily", "past"]);

/** A database that does not answer must not keep the player from the field. */
const PATIENCE_MS = 2000;
/** Of moves as text, in characters: about 600 moves, or two Expert games. */
const LONG = 4096;

/**
 * @param {any} value
 * @returns {Saved}
 */
function checkSaved(value) {
  checkRecord(value);
  requireAll({ revision: isWhole(value.revision) });
  return value;
}

/**
 * Null where the game is short, or does not go on from the whole save, or has gone far beyond it.
 * @param {SavedGame} game
 * @param {SavedGame} whole
 * @returns {SavedGame | null}
 */
function tailOf(game, whole) {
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
const withTail = (whole, tail) => ({
  ...tail,
  moves: whole.moves + tail.moves,
  ...(tail.practice && { practice: withTail(whole.practice, tail.practice) }),
});

/**
 * A tail that follows another revision is left over, as when an earlier release has saved since.
 * @param {Saved} whole
 * @param {any} value
 */
function checkWithTail(whole, { follows, ...tail }) {
  return follows === whole.revision && tail.id === whole.id
    ? checkSaved(withTail(whole, tail))
    : whole;
}

export class Save {
  #revision = 0;
  /** The localStorage copy and its tail, as this tab read or wrote them. @type {(string | null)[]} */
  #seen = [null, null];
  /** The last whole save, while it is this tab's. @type {Saved | null} */
  #whole = null;

  /** @param {Slot} slot */
  constructor(slot) {
    this.name = `save.${slot}`;
    this.tail = `${this.name}.tail`;
    this.what = `saved ${slot} game`;
    this.slot = slot;
  }

  /** @returns {Promise<Saved | null>} */
  async read() {
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
    /** @type {Saved | null} */
    const durable = await Promise.race([this.#readDurable().catch(() => null), late]);
    const quick = this.peek();
    this.#seen = this.#texts();
    if (!durable || durable.revision <= this.#revision) return quick;
    this.#revision = durable.revision;
    // The outbox was lost with the quick copy, perhaps before the history had the game's result.
    const solo = fromRecord(durable);
    if (solo.game.isOver) post(solo);
    return durable;
  }

  /** What another tab has saved since this one last did, if anything. */
  peek() {
    if (this.#texts().every((text, at) => text === this.#seen[at])) return null;
    this.#whole = null;
    const whole = readItem(this.name, this.what, checkSaved);
    const saved =
      whole &&
      (readItem(this.tail, this.#tailWords, (tail) => checkWithTail(whole, tail)) ?? whole);
    this.#revision = Math.max(this.#revision, saved?.revision ?? 0);
    return saved;
  }

  /**
   * Whether another slot has a game begun on this field: a daily's seed can be played as practice.
   * @param {Solo} solo
   */
  otherSlotHolds(solo) {
    return SLOTS.some((slot) => {
      const other = slot !== this.slot && new Save(slot).peek();
      if (!other || other.seed !== solo.setup.seed) return false;
      // A fair game's mines may have moved, but its opening is that of the same first cell.
      return other.fair || solo.setup.fair
        ? fromRecord(other).game.first === solo.game.first
        : other.layout === toRecord(solo).layout;
    });
  }

  /**
   * @param {SavedGame & {restored?: boolean}} game
   * @param {boolean} isInPlay More moves are about to follow, so a tail will do.
   */
  async write(game, isInPlay = false) {
    const saved = { ...game, revision: ++this.#revision };
    const tail = isInPlay && this.#whole && tailOf(saved, this.#whole);
    const text = JSON.stringify(tail ? { ...tail, follows: this.#whole?.revision } : saved);
    const name = tail ? this.tail : this.name;
    const kept = writeText(name, text);
    if (!tail) this.#whole = saved;
    if (kept && !tail) writeText(this.tail, null);
    if (kept) this.#seen = tail ? [this.#seen[0], text] : [text, null];
    try {
      await transact(["saves"], ({ saves }) => {
        saves.put(text, name);
        if (!tail) saves.delete(this.tail);
      });
    } catch {
      if (kept) return;
      this.#whole = null;
      reportUnkept();
    }
  }

  #texts() {
    return [readText(this.name), readText(this.tail)];
  }

  get #tailWords() {
    return `end of the ${this.what}`;
  }

  #readDurable() {
    return transact(["saves", "aside"], async ({ saves, aside }) => {
      /** @type {(name: string, what: string, check: (value: any) => Saved) => Promise<Saved | null>} */
      const read = async (name, what, check) => {
        const text = await answer(saves.get(name));
        try {
          return text === undefined ? null : check(JSON.parse(text));
        } catch (error) {
          aside.add({ from: name, value: text });
          saves.delete(name);
          reportSetAside(what, error);
          return null;
        }
      };
      const whole = await read(this.name, this.what, checkSaved);
      if (!whole) return null;
      return (
        (await read(this.tail, this.#tailWords, (tail) => checkWithTail(whole, tail))) ?? whole
      );
    });
  }
}
