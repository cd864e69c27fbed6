// The training events. Each lies under its id, so that two tabs or an import never count one twice.

import { checkTrainingEvent, unionOfTraining } from "../model/training.js";
import { answer, transact } from "./database.js";
import { reportSetAside, reportUnkept } from "./errors.js";
import { itemNames, readItem, writeText } from "./local.js";
import { makingRoom } from "./replays.js";

/** @import { TrainingEvent } from "../model/training.js" */

// They share the store of the saves, where a tab on an earlier release never looks at them.
const PREFIX = "training.";
/** @param {string} start */
const keysFrom = (start) => IDBKeyRange.bound(PREFIX + start, `${PREFIX}${start}\uffff`);

// Writing to the database takes a moment and can fail, so an event waits in localStorage meanwhile.
const OUTBOX = "training-outbox.";
const WHAT = "record of an earlier exercise";

/** @param {TrainingEvent} event */
export async function keepTraining(event) {
  const posted = writeText(OUTBOX + event.id, JSON.stringify(event));
  if (!(await deliver([event])) && !posted) reportUnkept();
}

/** @param {TrainingEvent[]} events */
async function deliver(events) {
  try {
    if (events.length) await mergeTraining(events);
  } catch {
    return false;
  }
  for (const { id } of events) writeText(OUTBOX + id, null);
  return true;
}

/**
 * Those that cannot be read are set aside.
 * @param {TrainingEvent["kind"]} [kind] Only those of this kind, with which their ids start.
 */
export async function readTraining(kind) {
  const posted = itemNames(OUTBOX).flatMap(
    (name) => readItem(name, WHAT, checkTrainingEvent) ?? [],
  );
  await deliver(posted);
  const range = () => keysFrom(kind ? `${kind}.` : "");
  const reading = transact(["saves", "aside"], async ({ saves, aside }) => {
    const texts = await answer(saves.getAll(range()));
    const events = texts.map(parsed);
    const keys = events.some(isFault) ? await answer(saves.getAllKeys(range())) : [];
    keys.forEach((key, at) => {
      if (!isFault(events[at])) return;
      aside.add({ from: key, value: texts[at] });
      saves.delete(key);
      reportSetAside(WHAT, events[at]);
    });
    return events.filter((event) => !isFault(event));
  });
  const held = /** @type {TrainingEvent[]} */ (await reading.catch(() => []));
  return unionOfTraining([...held, ...posted.filter((event) => !kind || event.kind === kind)]);
}

/** @param {unknown} value */
const isFault = (value) => value instanceof Error;

/** The event, or why it cannot be read. @param {string} text */
function parsed(text) {
  try {
    return checkTrainingEvent(JSON.parse(text));
  } catch (error) {
    return /** @type {Error} */ (error);
  }
}

/**
 * Add every event that is new, or none. A damaged one under the same id is set aside.
 * @param {TrainingEvent[]} offered
 * @returns {Promise<number>} How many were new.
 */
export const mergeTraining = (offered) =>
  makingRoom(() =>
    transact(["saves", "aside"], async ({ saves, aside }) => {
      const events = unionOfTraining(offered);
      const texts = await Promise.all(events.map(({ id }) => answer(saves.get(PREFIX + id))));
      events.forEach((event, at) => {
        const held = texts[at] === undefined ? null : parsed(texts[at]);
        if (held instanceof Error) aside.add({ from: PREFIX + event.id, value: texts[at] });
        else if (held && unionOfTraining([held, event])[0] === held) return;
        saves.put(JSON.stringify(event), PREFIX + event.id);
      });
      return texts.filter((text) => text === undefined).length;
    }),
  );
