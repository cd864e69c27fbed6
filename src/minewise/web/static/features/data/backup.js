// A backup: all that the player has, as one JSON file. docs/formats.md specifies it.

import { requireAll, requireVersion, Unreadable, whyUnreadable } from "../../model/checks.js";
import { checkRaceRecord } from "../../model/race-record.js";
import { checkRecord } from "../../model/record.js";
import { checkResult } from "../../model/result.js";
import { checkSettings } from "../../model/settings.js";
import { checkImportedGame } from "../../model/summary.js";
import { checkTrainingEvent } from "../../model/training.js";
import { notWithdrawn } from "../../model/union.js";
import { deliver, merge, readResults } from "../../storage/history.js";
import { mergeImported, readImported } from "../../storage/imported-games.js";
import { waiting } from "../../storage/outbox.js";
import { mergeRaces, readRaces } from "../../storage/races.js";
import { readReplays } from "../../storage/replays.js";
import { Save, SLOTS } from "../../storage/saves.js";
import { settings } from "../../storage/settings.js";
import { mergeTraining, readTraining } from "../../storage/training.js";
import { offersOf } from "./offers.js";

/** @import { GameRecord } from "../../model/record.js" */

const FORMAT = "minewise-backup";
const LARGEST_BYTES = 256 * 2 ** 20;

/**
 * Whatever this writes can be imported: the oldest replays stay out if it would be too large.
 * @returns {Promise<{file: Blob, games: number, leftOut: number}>}
 */
export async function exportBackup(largestBytes = LARGEST_BYTES) {
  const results = await readResults();
  const races = await readRaces();
  const imported = await readImported();
  const whole = { format: FORMAT, version: 1, settings, training: await readTraining() };
  const games = [...(await readReplays().catch(() => [])), ...waiting().map(({ game }) => game)];
  const read = SLOTS.map(async (slot) => {
    const saved = await new Save(slot).read();
    return [slot, saved && { ...saved, restored: undefined }];
  });
  const saves = Object.fromEntries(await Promise.all(read));
  /** @param {GameRecord[]} replays */
  const write = (replays) =>
    new Blob([JSON.stringify({ ...whole, saves, results, races, imported, replays })]);

  const encoder = new TextEncoder();
  let room = largestBytes - write([]).size;
  const leftOut =
    games.findLastIndex((game) => {
      room -= encoder.encode(JSON.stringify(game)).length + 1;
      return room < 0;
    }) + 1;
  return {
    file: write(games.slice(leftOut)),
    games: notWithdrawn(results).length + races.length + imported.length,
    leftOut,
  };
}

/**
 * Merge a backup's games into what is here. It is checked whole before anything changes.
 * Its settings and unfinished games cannot be merged, and are only offered.
 * @param {Blob} file
 */
export async function importBackup(file) {
  const backup = await readBackup(file);
  await deliver();
  // Training and races first: replays take whatever room is left.
  const trained = await mergeTraining(backup.training);
  const added =
    (await mergeImported(backup.imported)) +
    (await mergeRaces(backup.races)) +
    (await merge(backup.results, backup.replays));
  const games = notWithdrawn(backup.results).length + backup.races.length + backup.imported.length;
  const offers = await offersOf(backup.settings, backup.saves);
  return { added, games, trained, skipped: backup.skipped, offers };
}

/** @param {Blob} file */
async function readBackup(file) {
  if (file.size > LARGEST_BYTES) throw new Unreadable("it is larger than the limit of 256 MB");
  const backup = parse(await textOf(file));
  if (backup?.format !== FORMAT) throw new Unreadable("it is not a Minewise backup");
  requireVersion(backup, 1);
  requireAll({
    "list of results": Array.isArray(backup.results),
    "list of replays": Array.isArray(backup.replays),
    "list of races": Array.isArray(backup.races ?? []),
    "list of training": Array.isArray(backup.training ?? []),
    "list of games from other programs": Array.isArray(backup.imported ?? []),
    "list of saved games": typeof (backup.saves ?? {}) === "object",
  });
  /** @param {any} save */
  const checkSave = (save) => (save ? checkRecord(save) : null);
  let skipped = 0;
  /**
   * A profile's download holds whatever its devices sent, and one such item must not spoil it.
   * @type {typeof checkEach}
   */
  const checkList = (what, items, check) => {
    if (!backup.profile) return checkEach(what, items, check);
    return items.flatMap((item) => {
      try {
        return [check(item)];
      } catch {
        skipped++;
        return [];
      }
    });
  };
  return {
    results: checkList("result", backup.results, checkResult),
    replays: checkList("replay", backup.replays, checkRecord),
    races: checkList("race", backup.races ?? [], checkRaceRecord),
    training: checkList("training record", backup.training ?? [], checkTrainingEvent),
    imported: checkList("game from another program", backup.imported ?? [], checkImportedGame),
    skipped,
    saves: checkEach(
      "saved game",
      SLOTS.map((slot) => backup.saves?.[slot]),
      checkSave,
    ),
    settings: backup.settings && checkEach("settings", [backup.settings], checkSettings)[0],
  };
}

/**
 * Unlike `Blob.text`, a FileReader follows the byte order mark of a file saved as UTF-16.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Unreadable("the file cannot be opened"));
    reader.readAsText(file);
  });

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    if (!text.trim()) throw new Unreadable("it is empty");
    const ours = text.includes(FORMAT) || `{"format":"${FORMAT}"`.startsWith(text);
    throw new Unreadable(ours ? "it is cut short or damaged" : "it is not a Minewise backup");
  }
}

/**
 * @template T
 * @param {string} what
 * @param {unknown[]} items
 * @param {(item: any) => T} check
 */
function checkEach(what, items, check) {
  return items.map((item, at) => {
    try {
      return check(item);
    } catch (error) {
      const which = items.length > 1 ? `${what} ${at + 1}` : `the ${what}`;
      throw new Unreadable(`${which} cannot be read, as ${whyUnreadable(error)}`);
    }
  });
}
