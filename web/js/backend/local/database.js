// The browser's database, as transactions that can be awaited.

/** Raise it with any change of format, and convert the old saves in `upgrade`. */
const VERSION = 1;
const STORES = ['games', 'damaged'];

/** @typedef {{games: IDBObjectStore, damaged: IDBObjectStore}} Stores */

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function answerTo(request) {
  return new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
}

/** @param {IDBDatabase} database */
function upgrade(database) {
  database.createObjectStore('games');
  database.createObjectStore('damaged', { autoIncrement: true });
}

async function connect() {
  const request = indexedDB.open('covece', VERSION);
  request.onupgradeneeded = () => upgrade(request.result);
  const database = await answerTo(request);
  // A later version, in another tab, cannot open it until this one lets go.
  database.onversionchange = () => database.close();
  return database;
}

/**
 * Settles once the work is on the disk. If it rejects, nothing has changed.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T>} work It may await nothing but `answerTo`.
 * @returns {Promise<T>}
 */
async function attempt(mode, work) {
  opened ??= connect();
  const transaction = (await opened).transaction(STORES, mode, { durability: 'strict' });
  const committed = new Promise((done, fail) => {
    transaction.oncomplete = done;
    transaction.onabort = () => fail(transaction.error);
  });
  const games = transaction.objectStore('games');
  const damaged = transaction.objectStore('damaged');
  const [result] = await Promise.all([work({ games, damaged }), committed]);
  return result;
}

/**
 * A phone may close the database while the page sleeps, so a failure gets a second try.
 * @type {typeof attempt}
 */
export function transact(mode, work) {
  return attempt(mode, work).catch(() => {
    opened?.then((database) => database.close()).catch(() => undefined);
    opened = undefined;
    return attempt(mode, work);
  });
}
