// Takes in the events that come from the server. Those that cannot be read are set aside.

import { isName, requireAll, requireVersion } from "../../model/checks.js";
import { checkRaceRecord } from "../../model/race-record.js";
import { checkResult } from "../../model/result.js";
import { checkImportedGame } from "../../model/summary.js";
import { checkTrainingEvent } from "../../model/training.js";
import { answer, keysStarting } from "../../storage/database.js";
import { receiveImported, receiveRaces, receiveRemovals, receiveTraining } from "./items.js";
import { digest } from "./ledger.js";
import { putReplays, putResults } from "./results.js";
import { checkSetting, receiveSettings } from "./shared-settings.js";
import { checkUnfinished, receiveUnfinished } from "./unfinished.js";

/** @import { Stores } from "../../storage/database.js" */
/** @import { Ledger, Sent } from "./ledger.js" */

const ASIDE = "sync.";

/** @param {any} event */
function checkRemoval(event) {
  requireVersion(event, 1);
  requireAll({ id: isName(event.id) });
  return event;
}

/** @type {Record<string, (value: any) => any>} */
const CHECKS = {
  result: checkResult,
  race: checkRaceRecord,
  imported: checkImportedGame,
  removal: checkRemoval,
  training: checkTrainingEvent,
  setting: checkSetting,
  unfinished: checkUnfinished,
};

/** Null if this release cannot read it. @param {Sent} event */
function read({ kind, data }) {
  try {
    return Object.hasOwn(CHECKS, kind) ? CHECKS[kind](JSON.parse(data)) : null;
  } catch {
    return null;
  }
}

/** By its content, so that it lies there once. @param {Sent} event */
const asideKey = ({ kind, data }) => `${ASIDE}${kind}.${digest(data)}`;

/**
 * @param {Stores} stores
 * @param {Ledger} ledger
 * @param {Sent[]} events
 * @param {{held: Set<string>, withReplays: boolean}} how
 */
export async function receive(stores, ledger, events, { held, withReplays }) {
  const sound = events.flatMap((event) => {
    const value = read(event);
    if (!value) stores.aside.put({ from: "sync", value: event }, asideKey(event));
    return value ? { ...event, value } : [];
  });
  /** @param {string} wanted */
  const all = (wanted) => sound.filter(({ kind }) => kind === wanted).map(({ value }) => value);
  await putResults(stores, all("result"), held);
  if (withReplays)
    await putReplays(
      stores,
      sound.filter(({ kind }) => kind === "result"),
    );
  await receiveRaces(stores, all("race"));
  await receiveTraining(stores, all("training"));
  await receiveImported(stores, all("imported"));
  await receiveRemovals(stores, all("removal"));
  receiveUnfinished(stores.saves, ledger, all("unfinished"));
  receiveSettings(ledger, all("setting"));
}

/** Takes from the aside store the events that only an earlier release could not read. @param {Stores} stores */
export async function nowReadable({ aside }) {
  const range = keysStarting(ASIDE);
  const keys = await answer(aside.getAllKeys(range));
  /** @type {{value: Sent}[]} */
  const items = await answer(aside.getAll(range));
  return items.flatMap(({ value }, at) => {
    if (!read(value)) return [];
    aside.delete(keys[at]);
    return value;
  });
}
