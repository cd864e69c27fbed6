// Writing to the database takes a moment and can fail, so an event waits in localStorage meanwhile.

import { reportUnkept } from "./errors.js";
import { itemNames, readItem, writeText } from "./local.js";

/**
 * @template {{id: string}} T
 * @param {string} prefix Of its items' names.
 * @param {string} what An event's name for the player.
 * @param {(value: any) => T} check
 * @param {(events: T[]) => Promise<unknown>} merge Writes them to the database.
 */
export function eventOutbox(prefix, what, check, merge) {
  /** @param {T[]} events */
  async function deliver(events) {
    try {
      if (events.length) await merge(events);
    } catch {
      return false;
    }
    for (const { id } of events) writeText(prefix + id, null);
    return true;
  }

  return {
    /**
     * @param {T} event
     * @returns {Promise<boolean>} Whether it is kept, in the database or here.
     */
    async keep(event) {
      const posted = writeText(prefix + event.id, JSON.stringify(event));
      const kept = (await deliver([event])) || posted;
      if (!kept) reportUnkept();
      return kept;
    },

    /** Tries to deliver those that wait, and gives them whether or not that worked. */
    async flush() {
      const posted = itemNames(prefix).flatMap((name) => readItem(name, what, check) ?? []);
      await deliver(posted);
      return posted;
    },
  };
}
