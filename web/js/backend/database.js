// The browser's databases, as transactions that can be awaited.

/** Raise it with any change of format, and convert what is stored when upgrading. */
const VERSION = 1;

/** @typedef {Record<string, IDBObjectStoreParameters>} Layout The stores, by name. */

/**
 * Settles once the work is on the disk. If it rejects, nothing has changed. The work may await
 * nothing but `answerTo`.
 * @typedef {<T>(mode: IDBTransactionMode,
 *   work: (stores: Record<string, IDBObjectStore>) => Promise<T>) => Promise<T>} Transact
 */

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

/**
 * @param {string} name
 * @param {Layout} layout
 */
async function connect(name, layout) {
  const request = indexedDB.open(name, VERSION);
  request.onupgradeneeded = () => {
    for (const [store, options] of Object.entries(layout)) {
      request.result.createObjectStore(store, options);
    }
  };
  const connection = await answerTo(request);
  // A later version, in another tab, cannot open it until this one lets go.
  connection.onversionchange = () => connection.close();
  return connection;
}

/**
 * It is opened when it is first used.
 * @param {string} name
 * @param {Layout} layout
 * @returns {Transact}
 */
export function database(name, layout) {
  const names = Object.keys(layout);
  /** @type {Promise<IDBDatabase> | undefined} */
  let opened;

  /** @type {Transact} */
  async function attempt(mode, work) {
    opened ??= connect(name, layout);
    const transaction = (await opened).transaction(names, mode, { durability: 'strict' });
    const committed = new Promise((done, fail) => {
      transaction.oncomplete = done;
      transaction.onabort = () => fail(transaction.error);
    });
    const stores = names.map((store) => [store, transaction.objectStore(store)]);
    const [result] = await Promise.all([work(Object.fromEntries(stores)), committed]);
    return result;
  }

  // A phone may close the database while the page sleeps, so a failure gets a second try.
  return (mode, work) =>
    attempt(mode, work).catch(() => {
      opened?.then((connection) => connection.close()).catch(() => undefined);
      opened = undefined;
      return attempt(mode, work);
    });
}
