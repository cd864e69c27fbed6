// Finished races. Each lies under its id, so that two tabs or an import never count one twice.

import { checkRaceRecord } from "../model/race-record.js";
import { unionOfRaces } from "../model/union.js";
import { answer, transact } from "./database.js";
import { eventOutbox } from "./event-outbox.js";
import { parseRecord, readRecords } from "./keyed-records.js";
import { makingRoom } from "./replays.js";
import { markUnsent } from "./unsent.js";

/** @import { RaceRecord } from "../model/race-record.js" */
/** @import { Stores } from "./database.js" */

// They share the store of the saves: a new store would need every open tab to let go of the database.
const PREFIX = "race.";

const outbox = eventOutbox("race-outbox.", "latest race", checkRaceRecord, (races) =>
  mergeRaces(races),
);

/** Gives whether it is kept, in the database or the outbox. */
export const keepRace = outbox.keep;
export const deliverRaces = outbox.flush;

/**
 * A tab on an earlier release sets aside the races whose version it does not know.
 * @param {Stores} stores
 */
async function takeBackReadable({ saves, aside }) {
  const [keys, items] = await Promise.all([answer(aside.getAllKeys()), answer(aside.getAll())]);
  for (const [at, { from, value }] of items.entries()) {
    const race = String(from).startsWith(PREFIX) && soundRace(value);
    if (!race) continue;
    await putRace(saves, race);
    aside.delete(keys[at]);
  }
}

/** Oldest first. Those that cannot be read are set aside. */
export async function readRaces() {
  const posted = await outbox.flush();
  const reading = transact(["saves", "aside"], async (stores) => {
    await takeBackReadable(stores);
    return readRecords(stores, PREFIX, "result of an earlier race", checkRaceRecord);
  });
  const held = await reading.catch(() => []);
  return unionOfRaces([...held, ...posted]).sort(
    (a, b) => a.ended - b.ended || (a.id < b.id ? -1 : 1),
  );
}

/** @param {string} text */
function soundRace(text) {
  const race = parseRecord(text, checkRaceRecord);
  return race instanceof Error ? null : race;
}

/**
 * Store a race, unless one that outranks it has its id. A damaged one stays, to be set aside.
 * @param {IDBObjectStore} saves
 * @param {RaceRecord} race
 * @returns {Promise<boolean>} Whether it was new.
 */
export async function putRace(saves, race) {
  const text = await answer(saves.get(PREFIX + race.id));
  const held = text === undefined ? race : soundRace(text);
  if (held && unionOfRaces([held, race])[0] === race) {
    saves.put(JSON.stringify(race), PREFIX + race.id);
    markUnsent(saves, PREFIX + race.id);
  }
  return text === undefined;
}

/**
 * Add every race that is new, or none.
 * @param {RaceRecord[]} races
 * @returns {Promise<number>} How many were new.
 */
export const mergeRaces = (races) =>
  makingRoom(() =>
    transact(["saves"], async ({ saves }) => {
      let added = 0;
      for (const race of races) if (await putRace(saves, race)) added++;
      return added;
    }),
  );
