// One worker's life: a message and its reply at a time, until it crashes or is closed.

/** @import { FromWorker, ToWorker } from "./worker.js" */

/** The worker could not start or answer. It is no fault of the question's, and has no words for players. */
export class DeviceCrash extends Error {
  name = "DeviceCrash";
}

// A browser may end a worker that takes too much memory without telling the page.
const SILENT_MS = 120_000;

export class Connection {
  closed = false;
  #worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  /** @type {((reply: FromWorker) => void) | undefined} */
  #settle;

  constructor() {
    this.#worker.onmessage = ({ data }) => this.#settle?.(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.close(event.message || "The worker's script could not be loaded.");
    };
  }

  /** Rejects with a DeviceCrash, and is then closed. @param {ToWorker} message */
  async send(message) {
    if (this.closed) throw new DeviceCrash("The worker has ended.");
    this.#worker.postMessage(message);
    const timer = setTimeout(() => this.close("The worker stopped answering."), SILENT_MS);
    /** @type {FromWorker} */
    const reply = await new Promise((resolve) => {
      this.#settle = resolve;
    });
    clearTimeout(timer);
    if (!("crash" in reply)) return reply;
    this.close();
    throw new DeviceCrash(reply.crash);
  }

  close(crash = "The worker was stopped.") {
    this.closed = true;
    this.#worker.terminate();
    this.#settle?.({ crash });
  }
}
