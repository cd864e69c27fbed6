// Taking up an unfinished game that comes from elsewhere: a backup, or another device.

import { fromSave } from "../model/record.js";
import { merge } from "./history.js";
import { post } from "./outbox.js";
import { tellOwnTab } from "./own-tab.js";
import { Save } from "./saves.js";

/** @import { SavedGame } from "../model/record.js" */
/** @import { Result } from "../model/result.js" */
/** @import { Slot } from "./saves.js" */

/** @type {(later: SavedGame, earlier: SavedGame) => boolean} */
const goesOnFrom = (later, earlier) =>
  (later.practice ?? later).moves.startsWith((earlier.practice ?? earlier).moves);

/**
 * Null if there is nothing in it to take up. `displaced` is the game here that it would cost.
 * @param {Slot} slot
 * @param {SavedGame} record
 * @param {Result} [ending] That game's, if it has ended or was left here.
 */
export async function gameToTakeUp(slot, record, ending) {
  const theirs = fromSave(record);
  // The loss before a Take back stands, and does not end the practice.
  const result = theirs.loss ? undefined : ending;
  if (theirs.game.status !== "playing" || (result && result.outcome !== "abandoned")) return null;
  const save = new Save(slot);
  const here = await save.read();
  const same = here?.id === record.id ? here : null;
  if (same && goesOnFrom(same, record)) return null;
  const ours = here && !(same && goesOnFrom(record, same)) && fromSave(here);
  const displaced = ours && ours.game.status === "playing" ? ours : null;
  async function take() {
    if (displaced && !same) post(displaced);
    if (result) await merge([{ ...result, withdrawn: true }], []);
    // Its player may have seen more of the field than this state of the game shows.
    const known = record.known || Boolean(result || (same && displaced));
    const hinted = record.hinted || Boolean(same?.hinted);
    const writing = save.write({ ...record, known, hinted, restored: true });
    tellOwnTab(save.name);
    await writing;
  }
  return { theirs, displaced, isSame: Boolean(same), take };
}
