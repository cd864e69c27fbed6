// A save is written twice. localStorage takes it at once, so it outlives a reload or a closed tab,
// but reaches the disk only seconds later. IndexedDB is a moment slower to take it, but then it
// outlives a killed browser. Of the two copies, the higher revision is the save.

import { isWhole, requireAll } from "../model/checks.js";
import { checkRecord, fromRecord, toRecord } from "../model/record.js";
import { answer, transact } from "./database.js";
import { reportSetAside, reportUnkept } from "./errors.js";
import { readItem, readText, writeText } from "./local.js";
import { post } from "./outbox.js";

/** @import { GameRecord } from "../model/record.js" */
/** @import { Solo } from "../model/solo.js" */
/** @typedef {GameRecord & {revision: number, restored?: boolean}} Saved */
/** @typedef {(typeof SLOTS)[number]} Slot */

/** `past` is for a past day's challenge, played as practice. */
export const SLOTS = /** @type {const} */ (["practice", "daily", "past"]);

/** A database that does not answer must not keep the player from the field. */
const PATIENCE_MS = 2000;

/**
 * @param {any} value
 * @returns {Saved}
 */
function checkSaved(value) {
  checkRecord(value);
  requireAll({ revision: isWhole(value.revision) });
  return value;
}

export class Save {
  #revision = 0;
  /** The localStorage copy as this tab read or wrote it. @type {string | null} */
  #seen = null;

  /** @param {Slot} slot */
  constructor(slot) {
    this.name = `save.${slot}`;
    this.what = `saved ${slot} game`;
    this.slot = slot;
  }

  /** @returns {Promise<Saved | null>} */
  async read() {
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
    /** @type {Saved | null} */
    const durable = await Promise.race([this.#readDurable().catch(() => null), late]);
    const quick = this.peek();
    this.#seen = readText(this.name);
    if (!durable || durable.revision <= this.#revision) return quick;
    this.#revision = durable.revision;
    // The outbox was lost with the quick copy, perhaps before the history had the game's result.
    const solo = fromRecord(durable);
    if (solo.game.isOver) post(solo);
    return durable;
  }

  /** What another tab has saved since this one last did, if anything. */
  peek() {
    if (readText(this.name) === this.#seen) return null;
    const saved = readItem(this.name, this.what, checkSaved);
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
      return other && other.seed === solo.setup.seed && other.layout === toRecord(solo).layout;
    });
  }

  /** @param {GameRecord & {restored?: boolean}} record */
  async write(record) {
    const text = JSON.stringify({ ...record, revision: ++this.#revision });
    const kept = writeText(this.name, text);
    if (kept) this.#seen = text;
    try {
      await transact(["saves"], ({ saves }) => void saves.put(text, this.name));
    } catch {
      if (!kept) reportUnkept();
    }
  }

  #readDurable() {
    return transact(["saves", "aside"], async ({ saves, aside }) => {
      const text = await answer(saves.get(this.name));
      try {
        return text === undefined ? null : checkSaved(JSON.parse(text));
      } catch (error) {
        aside.add({ from: this.name, value: text });
        saves.delete(this.name);
        reportSetAside(this.what, error);
        return null;
      }
    });
  }
}
