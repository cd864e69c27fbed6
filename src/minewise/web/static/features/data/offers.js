// The parts of a backup that a device can have only one of: its settings and its unfinished games.

import { gameName } from "../../model/game-name.js";
import { readHistory } from "../../storage/history.js";
import { readText } from "../../storage/local.js";
import { SLOTS } from "../../storage/saves.js";
import { changeSettings, settings } from "../../storage/settings.js";
import { gameToTakeUp } from "../../storage/take-up.js";

/** @import { GameRecord } from "../../model/record.js" */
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

/**
 * @param {Slot} slot
 * @param {GameRecord} record
 * @param {Result | undefined} result That game's, if it has ended or was left here.
 * @returns {Promise<Offer | null>}
 */
async function gameOffer(slot, record, result) {
  const game = await gameToTakeUp(slot, record, result);
  if (!game) return null;
  const { theirs, displaced, take } = game;
  const question = displaced
    ? `Take up its ${gameName(theirs)}, and leave your ${gameName(displaced)}`
    : `Take up its ${gameName(theirs)}, which you had left`;
  return {
    question: displaced || result?.outcome === "abandoned" ? question : null,
    take,
    taken: `Its unfinished ${gameName(theirs)} is waiting for you.`,
  };
}
