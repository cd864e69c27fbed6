// One sync: requests until this device has all of the server's log, and the log all of its own.
//
// A reply is stored in one transaction with the new cursor, and only if the ledger is as it was when
// the request left. So a tab can be closed at any moment, and several can sync at once with no lock.

import { callProfile } from "../../client/profile.js";
import { answer, keysStarting, transact } from "../../storage/database.js";
import { reportShortOfSpace } from "../../storage/errors.js";
import { deliver } from "../../storage/history.js";
import { membership } from "../../storage/profile.js";
import { deliverRaces } from "../../storage/races.js";
import { isFull, makingRoom } from "../../storage/replays.js";
import { PAGE_LINES } from "../../storage/result-pages.js";
import { deliverTraining } from "../../storage/training.js";
import { UNSENT } from "../../storage/unsent.js";
import { Batch } from "./batch.js";
import { nowReadable, receive } from "./incoming.js";
import { collectItems, markAllUnsent } from "./items.js";
import { noteRefused, noteSent, readLedger, STORES, startLedger, writeLedger } from "./ledger.js";
import { collectResults, linesFrom } from "./results.js";
import { collectSettings } from "./shared-settings.js";
import { collectUnfinished } from "./unfinished.js";

/** @import { Stores } from "../../storage/database.js" */
/** @import { Membership } from "../../storage/profile.js" */
/** @import { Ledger, Sent } from "./ledger.js" */

/**
 * @typedef {object} Reply
 * @property {"taken" | "behind" | "unknown-cursor"} outcome
 * @property {number[]} cursor
 * @property {Sent[]} events
 * @property {number} left
 * @property {[index: number, why: string][]} refused
 */

/**
 * @typedef {object} Watcher
 * @property {() => unknown} beforeWork Awaited before each step that could hold up a move.
 * @property {(done: number, total: number) => void} progressed
 * @property {(kind: string) => void} brought
 */

const CHECK_EVERY_MS = 3_600_000;
/** With this many to come, as after an import on two devices, all results are searched for copies. */
const MANY = 1000;

export class Exchange {
  #done = 0;
  #toSend = 0;
  #sentGames = false;
  /** @type {Set<string> | null} */
  #everyLine = null;

  /**
   * @param {Membership} member
   * @param {Watcher} watcher
   */
  constructor(member, watcher) {
    this.member = member;
    this.watcher = watcher;
  }

  get #isLinked() {
    return membership()?.device === this.member.device;
  }

  /**
   * @param {boolean} thorough Look through every item now, as is otherwise done once an hour.
   * @returns {Promise<number>} How many of this device's events the server has refused, in all.
   */
  async run(thorough) {
    await this.watcher.beforeWork();
    await Promise.all([deliver(), deliverRaces(), deliverTraining()]);
    let [mustCheck, mustAsk, behind] = [thorough, true, false];
    while (this.#isLinked) {
      const { ledger, batch } = await this.#collect(!behind);
      const unchecked = Math.abs(Date.now() - (ledger.checked ?? -Infinity)) > CHECK_EVERY_MS;
      if (!behind && (mustCheck || unchecked)) {
        await this.#check();
        mustCheck = false;
      } else if (batch.events.length || mustAsk) {
        const body = { cursor: ledger.cursor, events: batch.events };
        /** @type {Reply} */
        const reply = await callProfile(this.member, "POST", "/api/profile/sync", body);
        await this.watcher.beforeWork();
        const stored = await this.#store(ledger, batch, reply);
        behind = reply.left > 0;
        mustAsk = behind || !stored || reply.outcome === "unknown-cursor";
        this.watcher.progressed(this.#done, this.#done + reply.left + this.#toSend);
      } else if (batch.isLast) return ledger.refused?.length ?? 0;
      await this.watcher.beforeWork();
    }
    return 0;
  }

  /** @param {boolean} sending */
  #collect(sending) {
    return transact(STORES, async (stores) => {
      const { saves } = stores;
      const { device } = this.member;
      const ledger = (await readLedger(saves, device)) ?? (await startLedger(saves, device));
      const [batch, before] = [new Batch(), JSON.stringify(ledger)];
      if (!sending) return { ledger, batch };
      // Once: a game under way is saved every second, and would never let the sync end.
      if (!this.#sentGames) collectUnfinished(ledger, batch);
      collectSettings(ledger, batch);
      await collectResults(stores, ledger, batch);
      await collectItems(stores, batch);
      if (JSON.stringify(ledger) !== before) writeLedger(saves, ledger);
      this.#toSend = batch.isFull ? await roughlyUnsent(stores, ledger) : 0;
      return { ledger, batch };
    });
  }

  async #check() {
    await markAllUnsent();
    await transact(STORES, async (stores) => {
      const ledger = await readLedger(stores.saves, this.member.device);
      if (!ledger) return;
      await this.#receive(stores, ledger, await nowReadable(stores), true);
      writeLedger(stores.saves, { ...ledger, checked: Date.now() });
    });
  }

  /**
   * @param {Ledger} asked The ledger as the request left.
   * @param {Batch} batch
   * @param {Reply} reply
   * @returns {Promise<boolean>} False if another tab was first.
   */
  async #store(asked, batch, { outcome, cursor, events, left, refused }) {
    /** @param {boolean} withReplays */
    const write = (withReplays) =>
      transact(STORES, async (stores) => {
        const ledger = await readLedger(stores.saves, this.member.device);
        if (ledger?.revision !== asked.revision || !this.#isLinked) return false;
        if (outcome === "unknown-cursor") {
          await startLedger(stores.saves, ledger.device, ledger);
          this.#everyLine = null;
          return true;
        }
        if (outcome === "taken") {
          await noteSent(stores.saves, batch.lines);
          await Promise.all(batch.whenTaken.map((note) => note(stores, ledger)));
          const unkept = refused.map(([at]) => batch.texts[at]);
          noteRefused(ledger, unkept);
        } else {
          const searching = !ledger.cursor[0] || events.length + left >= MANY;
          if (searching) this.#everyLine ??= await linesFrom(stores, 0);
          await this.#receive(stores, ledger, events, withReplays);
        }
        if (outcome === "behind" || batch.events.length) {
          writeLedger(stores.saves, { ...ledger, cursor });
        }
        return true;
      });
    const stored = await write(true).catch((error) => {
      if (!isFull(error)) throw error;
      reportShortOfSpace();
      return write(false).catch(() => makingRoom(() => write(false)));
    });
    if (stored && outcome !== "behind") this.#sentGames = outcome === "taken";
    if (stored) this.#done += outcome === "taken" ? batch.events.length : events.length;
    return stored;
  }

  /**
   * @param {Stores} stores
   * @param {Ledger} ledger
   * @param {Sent[]} events
   * @param {boolean} withReplays
   */
  async #receive(stores, ledger, events, withReplays) {
    if (!events.length) return;
    const held = this.#everyLine ?? (await linesFrom(stores, ledger.page));
    await receive(stores, ledger, events, { held, withReplays });
    for (const { kind } of events) this.watcher.brought(kind);
  }
}

/** @type {(stores: Stores, ledger: Ledger) => Promise<number>} */
const roughlyUnsent = async ({ results, saves }, { page }) =>
  PAGE_LINES * (await answer(results.count(IDBKeyRange.lowerBound(page, true)))) +
  (await answer(saves.count(keysStarting(UNSENT))));
