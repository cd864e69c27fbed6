// The training events. They lie many to a page, which is far quicker to read. An event's id says
// which page, so two tabs or an import never count one twice.

import { checkTrainingEvent, unionOfTraining } from "../model/training.js";
import { answer, keysStarting, transact } from "./database.js";
import { reportSetAside } from "./errors.js";
import { eventOutbox } from "./event-outbox.js";
import { makingRoom } from "./replays.js";
import { markUnsent } from "./unsent.js";

/** @import { TrainingEvent } from "../model/training.js" */
/** @import { Stores } from "./database.js" */

// They share the store of the saves, where a tab on an earlier release never looks at them.
const PREFIX = "training.";
const PAGES_A_KIND = 61;
const WHAT = "record of an earlier exercise";
const outbox = eventOutbox("training-outbox.", WHAT, checkTrainingEvent, (events) =>
  mergeTraining(events),
);

export const keepTraining = outbox.keep;
export const deliverTraining = outbox.flush;

/**
 * Those that cannot be read are set aside.
 * @param {TrainingEvent["kind"]} [kind] Only those of this kind.
 */
export async function readTraining(kind) {
  const posted = await outbox.flush();
  const reading = transact(["saves", "aside"], async (stores) => {
    const range = keysStarting(kind ? `${PREFIX}${kind}.` : PREFIX);
    const [keys, pages] = await Promise.all([
      answer(stores.saves.getAllKeys(range)),
      answer(stores.saves.getAll(range)),
    ]);
    return pages.flatMap((page, at) => readPage(stores, keys[at], page));
  });
  const held = await reading.catch(() => []);
  return unionOfTraining([...held, ...posted.filter((event) => !kind || event.kind === kind)]);
}

/** @param {TrainingEvent} event */
export function pageOf({ kind, id }) {
  let hash = 0;
  for (let at = 0; at < id.length; at++) hash = (hash * 31 + id.charCodeAt(at)) % PAGES_A_KIND;
  return `${PREFIX}${kind}.${hash}`;
}

/** @type {(stores: Stores, key: IDBValidKey, events: TrainingEvent[]) => unknown} */
const writePage = ({ saves }, key, events) =>
  saves.put(events.map((event) => JSON.stringify(event)).join("\n"), key);

/**
 * Its events. A line that cannot be read is moved aside.
 * @param {Stores} stores
 * @param {IDBValidKey} key
 * @param {unknown} page
 */
function readPage(stores, key, page = "") {
  const lines = String(page).split("\n").filter(Boolean);
  const events = lines.flatMap((line) => {
    try {
      return checkTrainingEvent(JSON.parse(line));
    } catch (error) {
      stores.aside.add({ from: key, value: line });
      reportSetAside(WHAT, error);
      return [];
    }
  });
  if (events.length < lines.length) writePage(stores, key, events);
  return events;
}

/**
 * Add every event that is new, or none.
 * @param {TrainingEvent[]} offered
 * @returns {Promise<number>} How many were new.
 */
export const mergeTraining = (offered) =>
  makingRoom(() => transact(["saves", "aside"], (stores) => putTraining(stores, offered)));

/**
 * @param {Stores} stores With `saves` and `aside`.
 * @param {TrainingEvent[]} offered
 */
export async function putTraining(stores, offered) {
  /** @type {Record<string, TrainingEvent[]>} */
  const pages = {};
  for (const event of offered) {
    pages[pageOf(event)] ??= [];
    pages[pageOf(event)].push(event);
  }
  let added = 0;
  for (const [key, events] of Object.entries(pages)) {
    const held = readPage(stores, key, await answer(stores.saves.get(key)));
    const all = unionOfTraining([...held, ...events]);
    added += all.length - held.length;
    writePage(stores, key, all);
    markUnsent(stores.saves, key);
  }
  return added;
}
