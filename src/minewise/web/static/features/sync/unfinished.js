// Unfinished games. Each device shows its own to the others, and none is written over by a sync.

import { isName, requireAll, requireVersion } from "../../model/checks.js";
import { fingerprint } from "../../model/checksum.js";
import { checkRecord, fromRecord } from "../../model/record.js";
import { answer, keysStarting, transact } from "../../storage/database.js";
import { readReplays } from "../../storage/replays.js";
import { Save, SLOTS } from "../../storage/saves.js";
import { gameToTakeUp } from "../../storage/take-up.js";
import { LONGEST_EVENT } from "./batch.js";
import { OFFERED } from "./ledger.js";

/** @import { GameRecord } from "../../model/record.js" */
/** @import { Slot } from "../../storage/saves.js" */
/** @import { Batch } from "./batch.js" */
/** @import { Ledger } from "./ledger.js" */
/** @typedef {{version: number, device: string, slot: Slot, game: GameRecord | null, ignored?: boolean}} Unfinished */

/** @type {(event: any) => Unfinished} */
export function checkUnfinished(event) {
  requireVersion(event, 1);
  requireAll({ device: isName(event.device), save: SLOTS.includes(event.slot) });
  if (event.game !== null) checkRecord(event.game);
  return event;
}

/** @param {GameRecord | null | undefined} record */
const isUnderWay = (record) => Boolean(record && fromRecord(record).game.status === "playing");

/** @type {(ledger: Ledger, batch: Batch) => void} */
export function collectUnfinished({ device, games }, batch) {
  for (const slot of SLOTS) {
    const saved = new Save(slot).peek();
    /** @param {unknown} game */
    const eventOf = (game) => JSON.stringify({ version: 1, device, slot, game });
    // A game too long to travel is sent as none, or an earlier state of it would stay on offer.
    const isOffered = eventOf(saved).length <= LONGEST_EVENT && isUnderWay(saved);
    const game = isOffered ? { ...saved, revision: undefined, restored: undefined } : null;
    const state = game ? fingerprint(game) : "";
    if (state === (games[slot] ?? "")) continue;
    batch.add({ kind: "unfinished", data: eventOf(game), slot: `unfinished.${device}.${slot}` });
    batch.whenTaken.push((_, ledger) => {
      ledger.games[slot] = state;
    });
  }
}

/** @param {Unfinished} event */
const keyOf = ({ slot, device }) => `${OFFERED}${slot}.${device}`;

/** @type {(saves: IDBObjectStore, ledger: Ledger, events: Unfinished[]) => void} */
export function receiveUnfinished(saves, ledger, events) {
  for (const event of events) {
    if (event.game && event.device !== ledger.device) saves.put(event, keyOf(event));
    else saves.delete(keyOf(event));
  }
}

/** @param {string | null} id */
const replayOf = async (id) => (id ? (await readReplays(id))[0] : undefined);

/** The furthest game that another device has under way for this slot, or null. @param {Slot} slot */
export async function gameOnOffer(slot) {
  const range = keysStarting(`${OFFERED}${slot}.`);
  /** @type {(Unfinished & {game: GameRecord})[]} */
  const held = await transact(["saves"], ({ saves }) => answer(saves.getAll(range)), "readonly");
  held.sort((a, b) => b.game.moves.length - a.game.moves.length);
  for (const [at, event] of held.entries()) {
    const { game } = event;
    if (event.ignored || held.findIndex((other) => other.game.id === game.id) < at) continue;
    const left = await replayOf(game.id);
    if (left && (!isUnderWay(left) || left.moves.startsWith(game.moves))) continue;
    const offer = await gameToTakeUp(slot, game);
    const ignore = () =>
      transact(["saves"], ({ saves }) => void saves.put({ ...event, ignored: true }, keyOf(event)));
    if (offer) return { ...offer, record: game, ignore };
  }
  return null;
}

/** The id of the game under way here, if it has ended on another device. @param {Slot} slot */
export async function endedElsewhere(slot) {
  const saved = new Save(slot).peek();
  const replay = saved && isUnderWay(saved) && (await replayOf(saved.id));
  return replay && !isUnderWay(replay) ? replay.id : null;
}
