// One player's race against the computer with no server. The page knows it as a `Connection`.

import { NoServerError } from "../../client/api.js";
import { isComputer } from "../../model/race.js";
import { randomText } from "../../model/solo.js";
import { racingName } from "../../storage/racer.js";
import { append, deviceTime, LINK, openLog, readLog, writeLog } from "./device-log.js";
import { Moves } from "./moves.js";
import { keepUnfinished, readUnfinished } from "./unfinished.js";

/** @import { Command, DeviceLog } from "./device-log.js" */
/** @import { Answer } from "./moves.js" */
/** @import { Action, Goodbye, RoomMessage, View, Wish } from "../../model/race.js" */

const TAB = randomText(12);
const RETRY_MS = 1000;
const GOODBYES = {
  unknown: "There is no race with this code on this device.",
  replaced: "You opened this race in another tab, so it goes on there.",
  people:
    "Races against people need a Minewise server, as do ranked games, and this site has none. Anyone can start one with the program minewise.",
};

export class DeviceConnection {
  /** @type {View | null} */
  view = null;
  // There are no rooms and no watchers on a device.
  roster = null;
  standings = null;
  fields = null;
  table = null;
  refusal = null;
  /** @type {Goodbye | "lost" | null} */
  problem = null;
  /** @type {Goodbye | null} */
  goodbye = null;
  /** An open page is never away. */
  backBy = 0;
  /** @type {Set<"resign" | "rematch">} */
  asked = new Set();

  #changed;
  #code;
  #seated = false;
  #asking = false;
  #timer = 0;
  #closing = new AbortController();

  /**
   * @param {Wish} wish
   * @param {(answer?: Answer | null) => void} changed
   */
  constructor(wish, changed) {
    this.wish = wish;
    this.#changed = changed;
    this.#code = wish.code ?? (isComputer(wish.opponent) ? openLog(String(wish.opponent)) : "");
    const earlier = readUnfinished(this.#code);
    this.moves = new Moves(earlier?.backlog);
    if (earlier?.resigned) this.asked.add("resign");
    const race = readLog(this.#code);
    if (race) writeLog(this.#code, { ...race, tab: TAB });
    const { signal } = this.#closing;
    // Timers stand still in sleep.
    document.addEventListener("visibilitychange", () => this.#advance(), { signal });
    queueMicrotask(() => this.#advance());
  }

  get now() {
    return deviceTime();
  }

  /**
   * @param {Action} action
   * @param {number} cell
   */
  play(action, cell) {
    this.moves.add(action, cell, Math.round(this.now));
    this.#save();
    this.#advance();
  }

  /** @param {"resign" | "rematch"} type */
  ask(type) {
    if (!this.view || this.asked.has(type)) return;
    this.asked.add(type);
    if (type === "rematch") this.view = { ...this.view, rematchCode: openLog(this.view.opponent) };
    this.#save();
    this.#advance();
    this.#changed();
  }

  /** @param {RoomMessage} _message */
  send(_message) {}

  /** @param {string} _name */
  sit(_name) {}

  /** @param {number} _cell */
  select(_cell) {}

  cancel() {
    this.close();
  }

  close() {
    this.#closing.abort();
    clearTimeout(this.#timer);
  }

  #save() {
    const { view, moves, asked } = this;
    if (!view?.startsAt || view.result) return;
    const state = { backlog: moves.backlog, resigned: asked.has("resign"), cutOff: false };
    keepUnfinished(view, this.now, state);
  }

  /** One question is out at a time. What the player does meanwhile goes with the next. */
  async #advance() {
    const { signal } = this.#closing;
    if (this.#asking || signal.aborted || this.view?.result) return;
    clearTimeout(this.#timer);
    const race = readLog(this.#code);
    if (race?.tab !== TAB) return this.#part(race ? "replaced" : this.#code ? "unknown" : "people");
    this.#asking = true;
    const commands = this.#commands(race);
    const update = await append(this.#code, race, commands, signal).catch((error) => ({ error }));
    this.#asking = false;
    if (signal.aborted) return;
    if ("error" in update) return this.#retry(update.error);

    const { view, askAt } = update;
    [this.view, this.problem, this.#seated] = [view, null, true];
    const answer = view && this.moves.confirm(view);
    const resigns = this.asked.has("resign") && !commands.some(([kind]) => kind === "resign");
    if (!view || this.moves.hasUnsent || resigns) this.#advance();
    else if (askAt) this.#timer = setTimeout(() => this.#advance(), Math.ceil(askAt - this.now));
    if (view) this.wish = { code: view.code };
    this.#save();
    this.#changed(answer);
  }

  /**
   * Moves wait until the coach answers, since the fold treats late ones as made during a drop.
   * @param {DeviceLog} race
   * @returns {Command[]}
   */
  #commands({ log }) {
    // The countdown must not run while the coach starts and deals.
    if (!log.length) return this.#seated ? [["join", LINK, "you", "", racingName()]] : [];
    /** @type {Command[]} */
    const commands = [];
    while (this.#seated && this.moves.hasUnsent) {
      const { number, action, cell, madeAt } = this.moves.nextToSend();
      commands.push(["play", LINK, number, action, cell, madeAt]);
    }
    if (this.#seated && this.asked.has("resign")) commands.push(["resign", LINK]);
    return commands.length ? commands : [["beat", LINK]];
  }

  /** @param {Error} error */
  #retry(error) {
    const { message } = error;
    if (!(error instanceof NoServerError) && !this.view) return this.#end("refused", message);
    [this.problem, this.#seated] = [{ cause: "unavailable", message, retry: true }, false];
    this.#timer = setTimeout(() => this.#advance(), RETRY_MS);
    this.#changed();
  }

  /** @param {keyof typeof GOODBYES} cause */
  #part(cause) {
    this.#end(cause, GOODBYES[cause]);
  }

  /**
   * @param {string} cause
   * @param {string} message
   */
  #end(cause, message) {
    this.close();
    [this.goodbye, this.problem] = [{ cause, message, retry: false }, null];
    this.#changed();
  }
}
