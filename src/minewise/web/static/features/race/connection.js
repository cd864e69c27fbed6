// One player's connection to a race on the server: what it has told them, and what they have yet to tell it.

import { afterMove, isPlaying, isRanked, ownTime } from "../../model/race.js";
import { randomText } from "../../model/solo.js";
import { membership } from "../../storage/profile.js";
import { changeRacer, racer, racingName } from "../../storage/racer.js";
import { Moves } from "./moves.js";
import { ReconnectingSocket } from "./socket.js";
import { keepUnfinished, readUnfinished, settleEarlierRound } from "./unfinished.js";

/** @import { Answer } from "./moves.js" */
/** @import { Action, Fields, Goodbye, RoomMessage, Roster, Standings, Table, View, Wish } from "../../model/race.js" */

const TAB = randomText(12);
const NOT_CONNECTED = "You are not connected. Try again in a moment.";
const FIRST_PATIENCE_MS = 10_000;
// A server whose database hangs takes 15 seconds to say so.
const RANKED_PATIENCE_MS = 20_000;
// Under the server's 30 and 60, since pongs count too and a network bunches what it carries.
const [MOVES_A_SECOND, BURST] = [25, 45];
const SELECT_EVERY_MS = 250;

export class ServerConnection {
  /** The latest that the server sent. @type {View | null} */
  view = null;
  /** @type {Roster | null} */
  roster = null;
  /** @type {Standings | null} */
  standings = null;
  /** @type {Fields | null} */
  fields = null;
  /** @type {Table | null} */
  table = null;
  /** Why the latest room message was not obeyed. @type {string | null} */
  refusal = null;
  /** Why it is being tried again: the server's goodbye, or "lost". @type {Goodbye | "lost" | null} */
  problem = null;
  /** Why it has ended for good. @type {Goodbye | null} */
  goodbye = null;
  /** When this player's time to come back would end, if the connection broke now. */
  backBy = 0;
  /** Commands that are said again on each new socket. @type {Set<"resign" | "rematch">} */
  asked = new Set();

  #changed;
  #token;
  #socket;
  /** The id of the race or round that a resignation is meant for. */
  #resignedFrom;
  /** In co-op: the player's cell, and the one that the server was last told. */
  #selection = { cell: -1, told: -1 };
  /** This socket's hello has been answered with a view. */
  #admitted = false;
  #resuming = false;
  #abandoned = false;
  #absence = 0;
  #clockOffset = 0;
  #tokenBucket = { left: BURST, at: 0 };
  #timers = { flush: 0, select: 0 };

  /**
   * @param {Wish} wish
   * @param {(answer?: Answer | null) => void} changed
   */
  constructor(wish, changed) {
    /** @type {Wish} */
    this.wish = wish;
    this.#changed = changed;
    this.#token = wish.token ?? racer().token;
    const earlier = wish.token ? null : readUnfinished(wish.code);
    this.moves = new Moves(earlier?.backlog);
    if (earlier?.resigned) this.asked.add("resign");
    this.#resignedFrom = earlier?.record.id;
    const patience = isRanked(wish.opponent) ? RANKED_PATIENCE_MS : FIRST_PATIENCE_MS;
    this.#socket = new ReconnectingSocket(patience, {
      opened: () => this.#sayHello(),
      received: (message) => this.#receive(message),
      closed: () => this.#stopSending(),
      lost: () => this.#report("lost"),
      slept: (ms) => {
        this.#clockOffset += ms;
      },
    });
    this.#socket.open();
  }

  /** The server's time. It runs late by the delay, so a move made at a thaw arrives after it. */
  get now() {
    return performance.now() + this.#clockOffset;
  }

  /**
   * @param {Action} action
   * @param {number} cell
   */
  play(action, cell) {
    this.moves.add(action, cell, Math.round(this.now));
    this.#selection = { cell, told: cell };
    this.#save();
    this.#flush();
  }

  /**
   * In co-op, show the others where this player is. A move does that by itself.
   * @param {number} cell
   */
  select(cell) {
    this.#selection.cell = cell;
    this.#timers.select ||= setTimeout(() => {
      this.#timers.select = 0;
      this.#flush();
    }, SELECT_EVERY_MS);
  }

  /** @param {"resign" | "rematch"} type */
  ask(type) {
    this.asked.add(type);
    this.#resignedFrom = this.view?.id;
    this.#save();
    if (this.#admitted) this.#sendAsked(type);
    this.#changed();
  }

  /**
   * It is not kept through a drop: the room may have changed by then.
   * @param {RoomMessage} message
   */
  send(message) {
    this.refusal = this.#admitted ? null : NOT_CONNECTED;
    if (this.#admitted) this.#socket.send(message);
    else this.#changed();
  }

  /**
   * Ask for a seat, or change the name on it.
   * @param {string} name
   */
  sit(name) {
    changeRacer({ name });
    this.wish = { ...this.wish, role: "guest" };
    // An open socket may have said its hello, as a watcher, and not be answered yet.
    this.#socket.send({ type: "sit", name });
  }

  /** Call the race off. The connection lives on unseen until the server has heard of it. */
  cancel() {
    this.#changed = () => {};
    this.#abandoned = true;
    if (this.#resuming || this.#socket.isOpen) this.ask("resign");
    else this.close();
  }

  close() {
    this.#socket.close();
  }

  #save() {
    const { view, moves, asked } = this;
    if (!view?.inRound || view.result || this.#abandoned) return;
    // One failure may be only the browser closing the socket as the player leaves.
    const cutOff = this.#socket.failures > 1;
    const timeMs = ownTime(view, this.standings);
    keepUnfinished(view, timeMs === null ? this.now : (view.startsAt ?? 0) + timeMs, {
      backlog: moves.backlog,
      resigned: asked.has("resign"),
      cutOff,
    });
  }

  #sayHello() {
    const { opponent } = this.wish;
    const secret = isRanked(opponent) || opponent === "random" ? membership()?.secret : undefined;
    const hello = { type: "hello", tab: TAB, name: racingName(), role: "player", secret };
    this.#socket.send({ ...hello, ...this.wish, token: this.#token, resuming: this.#resuming });
  }

  #stopSending() {
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
    [this.#timers.select, this.#admitted] = [0, false];
  }

  /** @param {Goodbye | "lost"} problem */
  #report(problem) {
    this.problem = problem;
    this.#save();
    this.#changed();
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "update") this.#absence = message.absence;
    if (message.type === "ping") this.#pong();
    else if (message.type === "update") this.#update(message);
    else if (message.type === "moved" && this.view) this.#update(afterMove(this.view, message));
    else if (message.type === "goodbye") this.#part(message);
    else this.#hearOfRoom(message);
  }

  /** @param {any} message */
  #hearOfRoom(message) {
    if (message.type === "refused") this.refusal = message.message;
    else if (["roster", "standings", "fields", "table"].includes(message.type))
      Object.assign(this, { [message.type]: message });
    // The standings tell the time at which this player was done.
    if (this.view?.ending) this.#save();
    this.#changed();
  }

  #pong() {
    this.#socket.send({ type: "pong" });
    this.backBy = this.now + this.#absence;
  }

  /** @param {{now: number, view: View}} update */
  #update({ now, view }) {
    const first = !this.#admitted;
    // The update that was delayed least tells the time best.
    this.#clockOffset = Math.max(now - performance.now(), first ? -Infinity : this.#clockOffset);
    if (view.rules.hosted && view.id !== this.view?.id) this.#enterRound(view);
    // One who was away from a room for too long takes a new seat if there is one, or else watches.
    const role = view.seated && view.rules.hosted ? "guest" : this.wish.role;
    this.wish = { code: view.code, token: this.wish.token, ...(role && { role }) };
    [this.view, this.problem] = [view, null];
    // Only a page that has held the seat resumes. A new one must be able to take it over.
    [this.#admitted, this.#resuming, this.#socket.failures] = [true, true, 0];
    if (first || view.you.acked > this.moves.backlog.acked) this.backBy = now + this.#absence;
    const answer = this.moves.confirm(view);
    this.#save();
    if (first) {
      if (this.refusal === NOT_CONNECTED) this.refusal = null;
      this.moves.sendAgain(view.seated);
      this.#flush();
      for (const type of this.asked) this.#sendAsked(type);
    }
    if (this.#abandoned && view.result) this.close();
    this.#changed(answer);
  }

  /** Nothing of a room's earlier round may reach this one. @param {View} view */
  #enterRound(view) {
    if (view.id !== this.#resignedFrom) this.asked.delete("resign");
    this.#selection = { cell: -1, told: -1 };
    if (!this.wish.token) settleEarlierRound(view);
  }

  /** @param {"resign" | "rematch"} type */
  #sendAsked(type) {
    this.#socket.send({ type, round: this.view?.round || undefined });
  }

  /** @param {Goodbye} goodbye */
  #part(goodbye) {
    if (goodbye.retry) {
      this.#socket.retry();
      return this.#report(goodbye);
    }
    if (goodbye.cause === "requeue" && !this.#abandoned) {
      [this.wish, this.#resuming] = [{ opponent: "random" }, false];
      return this.#socket.open();
    }
    this.close();
    [this.goodbye, this.problem] = [goodbye, null];
    this.#changed();
  }

  #flush() {
    clearTimeout(this.#timers.flush);
    if (!this.#admitted) return;
    const at = performance.now();
    const earned = ((at - this.#tokenBucket.at) * MOVES_A_SECOND) / 1000;
    let left = Math.min(this.#tokenBucket.left + earned, BURST);
    for (; left >= 1 && this.moves.hasUnsent; left--) {
      this.#socket.send({ type: "move", ...this.moves.nextToSend() });
    }
    const { cell, told } = this.#selection;
    if (cell !== told && left >= 1 && this.view && isPlaying(this.view)) {
      this.#socket.send({ type: "select", cell });
      [this.#selection.told, left] = [cell, left - 1];
    }
    this.#tokenBucket = { left, at };
    if (this.moves.hasUnsent)
      this.#timers.flush = setTimeout(() => this.#flush(), 1000 / MOVES_A_SECOND);
  }
}
