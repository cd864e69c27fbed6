// Races whose end this browser has not seen: their unanswered moves, and finding out their results.

import { address, hasServer } from "../../client/addresses.js";
import { isWhole, requireAll, requireVersion } from "../../model/checks.js";
import { SIZE } from "../../model/race.js";
import { checkRaceRecord, toLeftRaceRecord, toRaceRecord } from "../../model/race-record.js";
import { itemNames, readItem, writeText } from "../../storage/local.js";
import { racer } from "../../storage/racer.js";
import { keepRace } from "../../storage/races.js";
import { append, dropLogs, LINK, readLog } from "./device-log.js";

/** @import { Backlog, Move } from "./moves.js" */
/** @import { View } from "../../model/race.js" */
/** @import { RaceRecord } from "../../model/race-record.js" */
/** @typedef {{backlog: Backlog, resigned: boolean, record: RaceRecord}} Unfinished */

const PREFIX = "unfinished-race.";

/** The most that the server reads. A move left from a room's earlier round may be for any size. */
const LAST_CELL = 9999;

/** @type {(move: Move, ofRoom: boolean) => boolean} */
const isMove = (move, ofRoom) =>
  ["reveal", "chord", "flag", "unflag"].includes(move?.action) &&
  isWhole(move.cell, 0, ofRoom ? LAST_CELL : SIZE.width * SIZE.height - 1) &&
  isWhole(move.madeAt) &&
  (!ofRoom || isWhole(move.round, 1)) &&
  (move.flags ?? []).every((cell) => isWhole(cell, 0, LAST_CELL));

/**
 * @param {any} value
 * @returns {Unfinished}
 */
function check(value) {
  requireVersion(value, value?.version === 1 ? 1 : 2);
  const ofRoom = Boolean(checkRaceRecord(value.record).round);
  /** @type {Backlog} */
  const { acked, pending } = value.backlog;
  requireAll({ "list of moves": isWhole(acked) && pending.every((move) => isMove(move, ofRoom)) });
  return value;
}

/** @param {string | null | undefined} code */
export const readUnfinished = (code) =>
  code ? readItem(PREFIX + code, "unfinished race", check) : null;

/**
 * @param {View} view
 * @param {number} now By the server's clock.
 * @param {{backlog: Backlog, resigned: boolean, cutOff: boolean}} state
 */
export function keepUnfinished(view, now, { backlog, resigned, cutOff }) {
  const record = toLeftRaceRecord(view, now, { resigned, cutOff });
  const version = record.round ? 2 : 1;
  writeText(PREFIX + view.code, JSON.stringify({ version, backlog, resigned, record }));
}

/**
 * @param {string} code
 * @param {RaceRecord} record
 * @returns {Promise<boolean>} Whether the record was kept.
 */
export async function finish(code, record) {
  const kept = await keepRace(record);
  // A room's next round may have taken its place meanwhile.
  if (kept && readUnfinished(code)?.record.id === record.id) writeText(PREFIX + code, null);
  return kept;
}

/**
 * The server tells only of a room's latest round, so for an earlier one the note made in it stands.
 * @param {View} view
 */
export async function settleEarlierRound({ code, id }) {
  const record = readUnfinished(code)?.record;
  if (record && record.id !== id) await finish(code, record);
}

/**
 * Add to the statistics each race that was left and has ended since.
 * @param {string} [begun] A race that has just begun. The player thereby gives up the others.
 * @returns {Promise<boolean>} Whether any was added.
 */
export async function settleUnfinished(begun) {
  const codes = itemNames(PREFIX).map((name) => name.slice(PREFIX.length));
  const settling = codes.filter((code) => code !== begun).map((code) => settle(code, !!begun));
  const added = (await Promise.all(settling)).includes(true);
  if (begun) dropLogs((code) => code === begun || Boolean(readUnfinished(code)));
  return added;
}

/**
 * @param {string} code
 * @param {boolean} givenUp
 */
async function settle(code, givenUp) {
  const race = readUnfinished(code);
  if (!race) return false;
  /** @type {{known?: boolean, view?: View | null}} */
  const { known, view } = await askForResult(code, givenUp || race.resigned).catch(() => ({}));
  if (view?.result?.id === race.record.id) return finish(code, toRaceRecord(view, view.result));
  const forgotten = known === false || Boolean(view && view.id !== race.record.id);
  return forgotten && finish(code, race.record);
}

/** @type {(code: string, resigns: boolean) => Promise<object>} */
export async function askForResult(code, resigns) {
  const kept = readLog(code);
  if (kept) return append(code, kept, [resigns ? ["resign", LINK] : ["tick"]]);
  if (!hasServer) return { known: false };
  const request = { method: "POST", headers: { "x-race-token": racer().token } };
  const path = `/api/race/${code}/result${resigns ? "?resign" : ""}`;
  return (await fetch(address(path), request)).json();
}
