// Finished races. Each lies under its id, so that two tabs or an import never count one twice.

import { checkRaceRecord } from "../race/record.js";
import { answer, transact } from "./database.js";
import { itemNames, readItem, writeText } from "./local.js";
import { makingRoom } from "./replays.js";
import { reportSetAside, reportUnkept } from "./trouble.js";

/** @import { RaceRecord } from "../race/record.js" */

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
  const undelivered = posted.filter(({ id }) => !held.some((race) => race.id === id));
  return [...held, ...undelivered].sort((a, b) => a.ended - b.ended);
}

/**
 * Add every race that is new, or none.
 * @param {RaceRecord[]} races
 * @returns {Promise<number>} How many were new.
 */
export const mergeRaces = (races) =>
  makingRoom(() =>
    transact(["saves"], async ({ saves }) => {
      const held = new Set(await answer(saves.getAllKeys(everyRace())));
      const before = held.size;
      for (const race of races) {
        if (!held.has(PREFIX + race.id)) saves.put(JSON.stringify(race), PREFIX + race.id);
        held.add(PREFIX + race.id);
      }
      return held.size - before;
    }),
  );
