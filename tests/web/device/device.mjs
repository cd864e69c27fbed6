// A player's device with no browser: its storage, its clock, and pages that run the real modules.

import "fake-indexeddb/auto";
import { register } from "node:module";

register("./page-modules.mjs", import.meta.url);

const STATIC = new URL("../../../src/minewise/web/static/", import.meta.url);
const MODULES = [
  "features/data/backup",
  ...["checks", "progress", "record", "rewards", "solo"].map((name) => `model/${name}`),
  ...["database", "errors", "history", "outbox", "saves"].map((name) => `storage/${name}`),
];

/** Its items are its own keys, as with the real one. */
class Storage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    this[key] = String(text);
  }

  removeItem(key) {
    delete this[key];
  }
}

/** For UTF-8 alone. Other encodings are tested in a browser. */
globalThis.FileReader = class {
  async readAsText(file) {
    this.result = await file.text();
    this.onload();
  }
};
globalThis.addEventListener = globalThis.dispatchEvent = () => {};
globalThis.StorageEvent = Event;

// A save gives the database two seconds to answer, which a busy machine must not use up.
globalThis.setTimeout = () => 0;

const clock = { date: 0, elapsed: 0 };
performance.now = () => clock.elapsed;
globalThis.Date = class extends Date {
  constructor(...parts) {
    super(...(parts.length ? parts : [clock.date]));
  }

  static now() {
    return clock.date;
  }
};

export function setDate(moment, zone = "UTC") {
  process.env.TZ = zone;
  clock.date = Date.parse(moment);
}

export function wait(milliseconds) {
  clock.date += milliseconds;
  clock.elapsed += milliseconds;
}

let pages = 0;

/** The modules' exports, loaded anew as by a visit. `failures` has what the player would be told. */
export async function openPage(more = []) {
  const query = `?page=${++pages}`;
  const loading = [...MODULES, ...more].map(
    (name) => import(new URL(`${name}.js${query}`, STATIC)),
  );
  const page = Object.assign({ failures: [] }, ...(await Promise.all(loading)));
  page.watchFailures((failure) => page.failures.push(failure));
  return page;
}

/** Empties all storage, and gives the first page. */
export function newDevice(more) {
  globalThis.localStorage = new Storage();
  globalThis.indexedDB = new IDBFactory();
  setDate("2030-01-15T12:00Z");
  return openPage(more);
}
