// Races, imported games and training events: items of `saves`, which are marked when they change.

import { answer, keysStarting, transact } from "../../storage/database.js";
import { putImported } from "../../storage/imported-games.js";
import { putRace } from "../../storage/races.js";
import { pageOf, putTraining } from "../../storage/training.js";
import { REMOVED, SENT, UNSENT } from "../../storage/unsent.js";
import { noteSent, unsentLines } from "./ledger.js";

/** @import { RaceRecord } from "../../model/race-record.js" */
/** @import { ImportedGame } from "../../model/summary.js" */
/** @import { TrainingEvent } from "../../model/training.js" */
/** @import { Stores } from "../../storage/database.js" */
/** @import { Batch } from "./batch.js" */

const IMPORTED = "imported.";
const ITEMS_AT_ONCE = 300;

/** @type {(stores: Stores, batch: Batch) => Promise<void>} */
export async function collectItems({ saves }, batch) {
  const marks = await answer(saves.getAllKeys(keysStarting(UNSENT), ITEMS_AT_ONCE));
  if (marks.length === ITEMS_AT_ONCE) batch.isLast = false;
  const reading = marks.map(async (mark) => {
    const key = String(mark).slice(UNSENT.length);
    const [change, item] = await Promise.all([answer(saves.get(mark)), answer(saves.get(key))]);
    const removed = change === REMOVED && item === undefined;
    return { mark, key, removed, lines: await unsentLines(saves, key, item) };
  });
  for (const { mark, key, removed, lines } of await Promise.all(reading)) {
    // As JSON, since the server cannot read half of a surrogate pair.
    const slot = key.startsWith(IMPORTED) ? JSON.stringify(key) : undefined;
    if (!removed && !lines.length) saves.delete(mark);
    if (removed && !batch.isFull) {
      const data = JSON.stringify({ version: 1, id: key.slice(IMPORTED.length) });
      batch.add({ kind: "removal", data, slot });
      batch.whenTaken.push(async (stores) => {
        stores.saves.delete(SENT + key);
        if ((await answer(stores.saves.get(mark))) === REMOVED) stores.saves.delete(mark);
      });
    }
    for (const data of lines) {
      if (batch.isFull) return;
      batch.add({ kind: key.split(".")[0], data, slot });
      batch.lines.push([key, data]);
    }
  }
}

/** Marks what changed unmarked: before the device was linked, or in a tab on an earlier release. */
export async function markAllUnsent() {
  for (const prefix of ["race.", IMPORTED, "training."]) {
    // Training lies many to an item.
    const most = prefix === "training." ? 20 : ITEMS_AT_ONCE;
    /** @type {IDBValidKey | undefined} */
    let after = prefix;
    while (after) {
      /** @type {IDBKeyRange} */
      const range = IDBKeyRange.bound(after, `${prefix}\uffff`, true);
      after = await transact(["saves"], async ({ saves }) => {
        const keys = await answer(saves.getAllKeys(range, most));
        const marking = (await answer(saves.getAll(range, most))).map(async (item, at) => {
          const lines = await unsentLines(saves, String(keys[at]), item);
          if (lines.length) saves.put(true, UNSENT + keys[at]);
        });
        await Promise.all(marking);
        return keys.at(-1);
      });
    }
  }
}

/** @type {<T>(stores: Stores, events: T[], keyOf: (event: T) => string) => Promise<unknown>} */
const noteReceived = ({ saves }, events, keyOf) =>
  noteSent(
    saves,
    events.map((event) => [keyOf(event), JSON.stringify(event)]),
  );

/** @type {(stores: Stores, races: RaceRecord[]) => Promise<void>} */
export async function receiveRaces(stores, races) {
  for (const race of races) await putRace(stores.saves, race);
  await noteReceived(stores, races, ({ id }) => `race.${id}`);
}

/** @type {(stores: Stores, events: TrainingEvent[]) => Promise<void>} */
export async function receiveTraining(stores, events) {
  await putTraining(stores, events);
  await noteReceived(stores, events, pageOf);
}

/** @type {(stores: Stores, games: ImportedGame[]) => Promise<void>} */
export async function receiveImported(stores, games) {
  const { saves } = stores;
  const marks = await Promise.all(games.map(({ id }) => answer(saves.get(UNSENT + IMPORTED + id))));
  const wanted = games.filter((_, at) => marks[at] !== REMOVED);
  await putImported(saves, wanted);
  // Where the copy here stands, the server must have it back.
  for (const { id } of wanted) saves.put(true, UNSENT + IMPORTED + id);
  await noteReceived(stores, wanted, ({ id }) => IMPORTED + id);
}

/**
 * A copy that the server never had was imported anew, and stays.
 * @type {(stores: Stores, removals: {id: string}[]) => Promise<unknown>}
 */
export const receiveRemovals = ({ saves }, removals) =>
  Promise.all(
    removals.map(async ({ id }) => {
      if (await answer(saves.count(SENT + IMPORTED + id))) saves.delete(IMPORTED + id);
      saves.delete(SENT + IMPORTED + id);
    }),
  );
