// The parts of a backup that a device can have only one of: its settings and its unfinished games.

import { fromRecord } from "../../model/record.js";
import { clockText, sizeName } from "../../model/words.js";
import { merge, readHistory } from "../../storage/history.js";
import { readText } from "../../storage/local.js";
import { post } from "../../storage/outbox.js";
import { Save, SLOTS } from "../../storage/saves.js";
import { changeSettings, settings } from "../../storage/settings.js";

/** @import { GameRecord } from "../../model/record.js" */
/** @import { Solo } from "../../model/solo.js" */
/** @import { Result } from "../../model/result.js" */
/** @import { Slot } from "../../storage/saves.js" */
/** @import { Settings } from "../../model/settings.js" */

/**
 * @typedef {object} Offer
 * @property {string | null} question Null if taking it undoes nothing that the player did here.
 * @property {() => unknown} take
 * @property {string} taken What to tell the player afterwards.
 */

/**
 * @param {Settings | undefined} theirSettings
 * @param {(GameRecord | null)[]} saves One for each slot.
 * @returns {Promise<Offer[]>}
 */
export async function offersOf(theirSettings, saves) {
  const results = new Map((await readHistory()).map((result) => [result.id, result]));
  const games = saves.map(
    (record, at) => record && gameOffer(SLOTS[at], record, results.get(String(record.id))),
  );
  const offers = [theirSettings && settingsOffer(theirSettings), ...(await Promise.all(games))];
  return offers.flatMap((offer) => offer ?? []);
}

/**
 * @param {Settings} theirs
 * @returns {Offer | null}
 */
function settingsOffer(theirs) {
  if (JSON.stringify(theirs) === JSON.stringify(settings)) return null;
  return {
    question: readText("settings") === null ? null : "Use its settings in place of yours",
    take: () => changeSettings(theirs),
    taken: "Its settings are now in use.",
  };
}

/** @param {Solo} solo */
const gameName = ({ setup, clock }) =>
  `${setup.daily ? "Daily" : sizeName(setup.size)} game at ${clockText(clock.ms)}`;

/**
 * @param {Slot} slot
 * @param {GameRecord} record
 * @param {Result | undefined} result That game's, if it has ended or was left here.
 * @returns {Promise<Offer | null>}
 */
async function gameOffer(slot, record, result) {
  const theirs = fromRecord(record);
  if (theirs.game.status !== "playing" || (result && result.outcome !== "abandoned")) return null;
  const save = new Save(slot);
  const here = await save.read();
  const same = here?.id === record.id ? here : null;
  if (same?.moves.startsWith(record.moves)) return null;
  const ours = here && !(same && record.moves.startsWith(same.moves)) && fromRecord(here);
  const displaced = ours && ours.game.status === "playing" ? ours : null;
  const question = displaced
    ? `Take up its ${gameName(theirs)}, and leave your ${gameName(displaced)}`
    : `Take up its ${gameName(theirs)}, which you had left`;
  return {
    question: displaced || result ? question : null,
    async take() {
      if (displaced && !same) post(displaced);
      if (result) await merge([{ ...result, withdrawn: true }], []);
      // Its player may have seen more of the field than this state of the game shows.
      const known = record.known || Boolean(result || (same && displaced));
      await save.write({ ...record, known, restored: true });
    },
    taken: `Its unfinished ${gameName(theirs)} is waiting for you.`,
  };
}
