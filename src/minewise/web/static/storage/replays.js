// Each past game's layout and timed moves. They are what gives way when space runs short.

import { checkRecord } from "../play/record.js";
import { notify } from "../ui/notices.js";
import { answer, transact } from "./database.js";
import { reportSetAside } from "./trouble.js";

/** @import { GameRecord } from "../play/record.js" */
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
 * @param {Stores} stores With `replays`.
 * @param {GameRecord} game
 * @param {number} ended
 */
export function putReplay({ replays }, game, ended) {
  replays.put({ ended, game }, String(game.id));
}

/**
 * Try a write until it fits: first by dropping old replays, and at last without its own.
 * @template T
 * @param {(withReplays: boolean) => Promise<T>} write
 */
export async function makingRoom(write) {
  for (;;) {
    try {
      return await write(true);
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "QuotaExceededError")) throw error;
      if (!(await dropOldest())) break;
      notify("space", SHORT_OF_SPACE);
    }
  }
  const written = await write(false);
  notify("space", SHORT_OF_SPACE);
  return written;
}

const SHORT_OF_SPACE =
  "Space ran short, so old replays were dropped. Results and records are kept.";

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
