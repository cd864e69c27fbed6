// Finished races. Each lies under its id, so that two tabs or an import never count one twice.

import { checkRaceRecord } from "../model/race-record.js";
import { unionOfRaces } from "../model/union.js";
import { answer, transact } from "./database.js";
import { reportSetAside, reportUnkept } from "./errors.js";
import { itemNames, readItem, writeText } from "./local.js";
import { makingRoom } from "./replays.js";

/** @import { RaceRecord } from "../model/race-record.js" */

// They share the store of the saves: a new store would need every open tab to let go of the database.
const PREFIX = "race.";
const everyRace = () => IDBKeyRange.bound(PREFIX, `${PREFIX}\uffff`);

// Writing to the database takes a moment and can fail, so a result waits in localStorage meanwhile.
const OUTBOX = "race-outbox.";
const readOutbox = () =>
  itemNames(OUTBOX).flatMap((name) => readItem(name, "latest race", checkRaceRecord) ?? []);

/**
 * @param {RaceRecord} race
 * @returns {Promise<boolean>} Whether it is kept, in the database or the outbox.
 */
export async function keepRace(race) {
  const posted = writeText(OUTBOX + race.id, JSON.stringify(race));
  const kept = (await deliver([race])) || posted;
  if (!kept) reportUnkept();
  return kept;
}

/** @param {RaceRecord[]} races */
async function deliver(races) {
  try {
    if (races.length) await mergeRaces(races);
  } catch {
    return false;
  }
  for (const { id } of races) writeText(OUTBOX + id, null);
  return true;
}

/** Oldest first. Those that cannot be read are set aside. */
export async function readRaces() {
  const posted = readOutbox();
  await deliver(posted);
  const reading = transact(["saves", "aside"], async ({ saves, aside }) => {
    const [keys, values] = await Promise.all([
      answer(saves.getAllKeys(everyRace())),
      answer(saves.getAll(everyRace())),
    ]);
    return values.flatMap((value, at) => {
      try {
        return checkRaceRecord(JSON.parse(value));
      } catch (error) {
        aside.add({ from: keys[at], value });
        saves.delete(keys[at]);
        reportSetAside("result of an earlier race", error);
        return [];
      }
    });
  });
  const held = await reading.catch(() => []);
  return unionOfRaces([...held, ...posted]).sort(
    (a, b) => a.ended - b.ended || (a.id < b.id ? -1 : 1),
  );
}

/**
 * @param {RaceRecord} race
 * @param {string} text What is stored under its id. If that is damaged, it stays to be set aside.
 */
function replaces(race, text) {
  try {
    return unionOfRaces([checkRaceRecord(JSON.parse(text)), race])[0] === race;
  } catch {
    return false;
  }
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
      for (const race of unionOfRaces(races)) {
        const text = await answer(saves.get(PREFIX + race.id));
        if (text === undefined) added++;
        else if (!replaces(race, text)) continue;
        saves.put(JSON.stringify(race), PREFIX + race.id);
      }
      return added;
    }),
  );
