// The events of one request, and what to note down once the server has them.

/** @import { Stores } from "../../storage/database.js" */
/** @import { Ledger, Sent } from "./ledger.js" */

// The server's limits. A character may take three bytes, and a request 4 MB.
const MOST_EVENTS = 1000;
const MOST_CHARACTERS = 2 ** 19;
export const LONGEST_EVENT = 2 ** 18;
const LONGEST_REPLAY = 2 ** 19;
/** Of surrogates. JSON.stringify escapes it, so only a damaged line has one. */
const HALF_A_PAIR = /\p{Cs}/u;

export class Batch {
  /** @type {Sent[]} */
  events = [];
  /** Each event's data as it is stored here, though it may be unfit to send. @type {string[]} */
  texts = [];
  /** @type {[key: string, line: string][]} */
  lines = [];
  /** @type {((stores: Stores, ledger: Ledger) => unknown)[]} */
  whenTaken = [];
  /** False if there is more to look through, even if this batch is empty. */
  isLast = true;
  #characters = 0;

  get isFull() {
    return this.events.length >= MOST_EVENTS || this.#characters >= MOST_CHARACTERS;
  }

  /** @param {Sent} event */
  add({ kind, data, replay, slot }) {
    // An empty one is refused by itself, where one of these would stop every request.
    const isUnfit = data.length > LONGEST_EVENT || HALF_A_PAIR.test(data);
    const event = { kind, data: isUnfit ? "" : data, replay, slot };
    if (replay && replay.length > LONGEST_REPLAY) event.replay = undefined;
    this.events.push(event);
    this.texts.push(data);
    this.#characters += event.data.length + (event.replay?.length ?? 0) + (slot?.length ?? 0);
  }
}
