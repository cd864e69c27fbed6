// Each past game's layout and timed moves. They are what gives way when space runs short.

import { checkRecord, fromRecord } from "../model/record.js";
import { answer, transact } from "./database.js";
import { reportSetAside, reportShortOfSpace } from "./errors.js";
import { waiting } from "./outbox.js";
import { noteSeen } from "./seen-fields.js";

/** @import { GameRecord } from "../model/record.js" */
/** @import { Stores } from "./database.js" */

/**
 * Oldest first. Those that cannot be read are set aside.
 * @param {string} [id] Only this game's.
 */
export function readReplays(id) {
  return transact(["replays", "aside"], async ({ replays, aside }) => {
    const [keys, values] = await Promise.all([
      answer(replays.getAllKeys(id)),
      answer(replays.getAll(id)),
    ]);
    const sound = values.filter((value, at) => {
      try {
        return checkRecord(value.game);
      } catch (error) {
        aside.add({ from: "replays", value });
        replays.delete(keys[at]);
        reportSetAside("replay of an earlier game", error);
        return false;
      }
    });
    return sound
      .sort((a, b) => a.ended - b.ended)
      .map(({ game }) => /** @type {GameRecord} */ (game));
  });
}

/**
 * The latest replays that can be read, newest first.
 * @param {number} most
 * @returns {Promise<{ended: number, game: GameRecord}[]>}
 */
export function latestReplays(most) {
  /** @param {Stores} stores */
  const read = async ({ replays }) => {
    const request = replays.index("ended").openCursor(null, "prev");
    const found = [];
    for (let at = await answer(request); at && most-- > 0; at = await answer(request)) {
      try {
        found.push({ ended: at.value.ended, game: checkRecord(at.value.game) });
      } catch {
        // It is set aside when it is looked at.
      }
      at.continue();
    }
    return found;
  };
  return transact(["replays"], read, "readonly").catch(() => []);
}

/**
 * A replay to be looked at, also that of a game which ended a moment ago. Null if there is none, or
 * it was dropped.
 * @param {string} id
 */
export async function findReplay(id) {
  const latest = waiting().find(({ result }) => result.id === id);
  const record = latest?.game ?? (await readReplays(id).catch(() => []))[0];
  if (!record) return null;
  // A game that was left can be taken up again, by Undo or in another tab, with its mines now seen.
  const { setup, game, moves } = fromRecord(record);
  if (!game.isOver) noteSeen({ ...setup, moves });
  return record;
}

/**
 * Those of these games whose replays are still here.
 * @param {string[]} ids
 */
export async function withReplays(ids) {
  const latest = waiting().map(({ result }) => result.id);
  /** @param {Stores} stores */
  const keys = ({ replays }) => Promise.all(ids.map((id) => answer(replays.getKey(id))));
  return new Set([...latest, ...(await transact(["replays"], keys, "readonly").catch(() => []))]);
}

/**
 * @param {Stores} stores With `replays`.
 * @param {GameRecord} game
 * @param {number} ended
 */
export function putReplay({ replays }, game, ended) {
  replays.put({ ended, game }, String(game.id));
}

/** A browser may free the space of deleted items only much later. Dropping more would not help. */
let droppedInVain = false;

/**
 * Try a write. If it does not fit, drop old replays and try again, at last without its own.
 * @template T
 * @param {(withReplays: boolean) => Promise<T>} write
 */
export async function makingRoom(write) {
  try {
    return await write(true);
  } catch (error) {
    if (!isFull(error)) throw error;
  }
  if (!droppedInVain && (await dropOldest())) reportShortOfSpace();
  droppedInVain = true;
  const written = await write(true).catch(() => write(false));
  droppedInVain = false;
  reportShortOfSpace();
  return written;
}

/**
 * Keep the newest of these replays, as far as there is room. Those already here do not give way.
 * They go in small batches, since even a write that fails can take up its space for a while.
 * @param {{game: GameRecord, ended: number}[]} offered Oldest first.
 */
export async function keepWhatFits(offered) {
  const left = [...offered];
  while (left.length) {
    try {
      await transact(["replays"], (stores) => {
        for (let length = 0; left.length && length < BATCH_LENGTH; ) {
          const [{ game, ended }] = left.splice(-1);
          putReplay(stores, game, ended);
          length += game.moves.length;
        }
      });
    } catch (error) {
      if (!isFull(error)) throw error;
      return reportShortOfSpace();
    }
  }
}

const BATCH_LENGTH = 40_000;

/** @param {unknown} error */
export const isFull = (error) =>
  error instanceof DOMException && error.name === "QuotaExceededError";

async function dropOldest() {
  const ids = await transact(
    ["replays"],
    ({ replays }) => answer(replays.index("ended").getAllKeys()),
    "readonly",
  );
  // A transaction that does nothing but delete is allowed even when storage is full.
  await transact(["replays"], ({ replays }) => {
    for (const id of ids.slice(0, Math.ceil(ids.length / 3))) replays.delete(id);
  });
  return ids.length > 0;
}
