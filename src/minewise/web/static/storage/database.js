// The browser's IndexedDB, as promises.

/** @typedef {"saves" | "results" | "replays" | "aside"} StoreName */
/** @typedef {Record<StoreName, IDBObjectStore>} Stores */

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {string} prefix */
export const keysStarting = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

async function connect() {
  // No version is asked for, so a newer release's database opens too. Each item carries its own.
  const request = indexedDB.open("minewise");
  request.onupgradeneeded = () => {
    request.result.createObjectStore("saves");
    request.result.createObjectStore("results", { autoIncrement: true });
    request.result.createObjectStore("replays").createIndex("ended", "ended");
    request.result.createObjectStore("aside", { autoIncrement: true });
  };
  const database = await answer(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = null;
  };
  return database;
}

/**
 * Do work in one transaction: all of it is kept, or none. It may await only `answer`.
 * @template T
 * @param {StoreName[]} names
 * @param {(stores: Stores) => T | Promise<T>} work
 * @param {IDBTransactionMode} mode
 */
export async function transact(names, work, mode = "readwrite") {
  connection ??= connect().catch((error) => {
    // The cause may pass, so the next transaction tries again.
    connection = null;
    throw error;
  });
  const transaction = (await connection).transaction(names, mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const stores = Object.fromEntries(names.map((name) => [name, transaction.objectStore(name)]));
  const working = (async () => work(/** @type {Stores} */ (stores)))();
  working.catch(() => transaction.error || transaction.abort());
  return (await Promise.all([working, committed]))[0];
}
