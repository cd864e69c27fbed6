// The coach on the device: asks `minewise.api` in a worker, one question at a time.
//
//   const manifest = await fetchManifest();
//   const coach = new DeviceCoach(() => storedFiles(manifest.files));
//   const { refused, body } = await coach.ask("hint", new TextEncoder().encode(json), signal);

import { Connection, DeviceCrash } from "./connection.js";

export { DeviceCrash };

/** @import { CoachFiles } from "./files.js" */

/**
 * `body` is JSON in UTF-8, as the server sends it: the answer, or `{"error": message}` if `refused`.
 * @typedef {{refused: boolean, body: Uint8Array}} Reply
 */

// Python can be stopped only with its worker, and most questions end sooner than a new one starts.
const GRACE_MS = 500;
// WebAssembly never gives memory back.
const MOST_HEAP_BYTES = 150 * 2 ** 20;

export class DeviceCoach {
  /** The size of Python's memory at its last reply. */
  heapBytes = 0;
  #getFiles;
  /** @type {{connection: Connection, started: Promise<void>, ready: boolean} | undefined} */
  #current;
  /** Settles when the last question in line is out of the way. @type {Promise<unknown>} */
  #line = Promise.resolve();

  /** @param {() => Promise<CoachFiles>} getFiles Called for each new worker. */
  constructor(getFiles) {
    this.#getFiles = getFiles;
  }

  /** Whether a question would be answered without waiting for a worker to start. */
  get ready() {
    return Boolean(this.#current?.ready && !this.#current.connection.closed);
  }

  /** Starts a worker ahead of a question, unless there is one. Rejects with a DeviceCrash. */
  async start() {
    await this.#running().started;
  }

  /** Ends the worker and frees its memory. A running question fails, and the next starts another. */
  stop() {
    this.#current?.connection.close();
  }

  /**
   * Resolves with an answer or a refusal. Rejects with a DeviceCrash if the worker fails, after
   * which the next question gets a new one; or with the signal's reason, as soon as it is aborted.
   * @param {string} name As for `minewise.api.handle`, such as `hint` or `read?name=game.mine`.
   * @param {Uint8Array} body
   * @param {AbortSignal} [signal]
   * @returns {Promise<Reply>}
   */
  ask(name, body, signal = new AbortController().signal) {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const giveUp = () => reject(signal.reason);
      signal.addEventListener("abort", giveUp);
      this.#line = this.#line
        .then(() => this.#answer(name, body, signal))
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", giveUp));
    });
  }

  /** @param {string} name @param {Uint8Array} body @param {AbortSignal} signal */
  async #answer(name, body, signal) {
    signal.throwIfAborted();
    const { connection, started } = this.#running();
    await started;
    signal.throwIfAborted();
    let timer = 0;
    const stopSoon = () => {
      timer = setTimeout(() => this.#replace(connection), GRACE_MS);
    };
    signal.addEventListener("abort", stopSoon);
    try {
      const reply = await connection.send({ name, body });
      this.heapBytes = reply.heapBytes;
      if (reply.heapBytes > MOST_HEAP_BYTES) this.#replace(connection);
      return { refused: reply.refused, body: reply.body };
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", stopSoon);
    }
  }

  /** @param {Connection} connection */
  #replace(connection) {
    connection.close();
    // If it fails, the next question tries again and reports it.
    this.start().catch(() => {});
  }

  #running() {
    if (this.#current && !this.#current.connection.closed) return this.#current;
    const connection = new Connection();
    const started = this.#load(connection).then(() => {
      current.ready = true;
    });
    const current = { connection, started, ready: false };
    this.#current = current;
    return current;
  }

  /** @param {Connection} connection */
  async #load(connection) {
    try {
      this.heapBytes = (await connection.send({ files: await this.#getFiles() })).heapBytes;
    } catch (cause) {
      connection.close();
      throw cause instanceof DeviceCrash ? cause : new DeviceCrash(String(cause), { cause });
    }
  }
}
