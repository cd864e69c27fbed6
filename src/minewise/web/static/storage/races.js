// Finished races. Each lies under its id, so that two tabs or an import never count one twice.

import { checkRaceRecord } from "../race/record.js";
import { answer, transact } from "./database.js";
import { makingRoom } from "./replays.js";
import { reportSetAside } from "./trouble.js";

/** @import { RaceRecord } from "../race/record.js" */

// They share the store of the saves: a new store would need every open tab to let go of the database.
const PREFIX = "race.";
const everyRace = () => IDBKeyRange.bound(PREFIX, `${PREFIX}\uffff`);

/** Oldest first. Those that cannot be read are set aside. */
export async function readRaces() {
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
  return (await reading.catch(() => [])).sort((a, b) => a.ended - b.ended);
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
