// The race's WebSocket, opened again whenever it closes, goes silent or has been asleep.

import { address, fullAddress } from "../../client/addresses.js";

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(message: any) => void} received
 * @property {() => void} closed Whatever was said on that socket no longer holds.
 * @property {() => void} lost Another try is on its way.
 * @property {(ms: number) => void} slept The page's clock has stood still for this long.
 */

const RETRY_MS = [100, 300, 600, 1000, 2000];
const PROBE_MS = 1500;

/** The page's clock stops in sleep, and the wall's can be set. */
const clocks = () => ({ page: performance.now(), wall: Date.now() });

export class ReconnectingSocket {
  /** Tries in a row that have failed. Only the listener knows when one has worked, and resets it. */
  failures = 0;

  #listener;
  #patience;
  /** @type {WebSocket | null} */
  #socket = null;
  #heardAt = clocks();
  #timer = 0;
  #closing = new AbortController();
  /** Ends the wait for the server's health. @type {AbortController | null} */
  #probe = null;

  /**
   * @param {number} patience Milliseconds of silence after which a socket counts as lost.
   * @param {Listener} listener
   */
  constructor(patience, listener) {
    this.#patience = patience;
    this.#listener = listener;
    const { signal } = this.#closing;
    addEventListener("online", () => this.#probeThenOpen(), { signal });
    document.addEventListener("visibilitychange", () => this.#checkAfterSleep(), { signal });
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** Open a new socket now, in place of any other. */
  open() {
    this.#hangUp();
    const socket = new WebSocket(fullAddress("/api/race").replace("http", "ws"));
    socket.onopen = () => this.#listener.opened();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#patience = message.patience ?? this.#patience;
      this.#expectMore();
      this.#listener.received(message);
    };
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#expectMore();
  }

  /** Hang up, and open a new socket after a wait that grows with each failure. */
  retry() {
    this.#hangUp();
    // Spread out, so that a server that comes back is not met by everyone at once.
    const wait = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)] * (0.5 + Math.random());
    this.#timer = setTimeout(() => this.#probeThenOpen(), wait);
  }

  /** It is dropped unless a socket is open. @param {object} message */
  send(message) {
    if (this.isOpen) this.#socket?.send(JSON.stringify(message));
  }

  /** For good. */
  close() {
    this.#closing.abort();
    this.#hangUp();
  }

  #hangUp() {
    this.#probe?.abort();
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#listener.closed();
  }

  #lose() {
    this.retry();
    this.#listener.lost();
  }

  /** Firefox holds a new socket back for up to a minute after failed ones, so ask first. */
  async #probeThenOpen() {
    this.#hangUp();
    this.#probe = new AbortController();
    const { signal } = this.#probe;
    this.#heardAt = clocks();
    // The question may be stuck on a connection that died in the drop, so silence is no refusal.
    this.#timer = setTimeout(() => this.open(), PROBE_MS);
    const answer = await fetch(address("/healthz"), { signal, cache: "no-store" }).catch(
      () => null,
    );
    if (signal.aborted) return;
    this.#probe = null;
    if (answer && answer.status < 500) this.open();
    else this.#lose();
  }

  /** A socket can go silent without closing. */
  #expectMore() {
    this.#heardAt = clocks();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), this.#patience);
  }

  #checkAfterSleep() {
    const awake = performance.now() - this.#heardAt.page;
    const passed = Math.max(Date.now() - this.#heardAt.wall, awake);
    if (document.hidden || (this.#socket && passed <= this.#patience / 2)) return;
    this.#listener.slept(passed - awake);
    this.#probeThenOpen();
  }
}
