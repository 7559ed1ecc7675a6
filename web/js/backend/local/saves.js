// The games that are saved at this device. tests/samples has their stored form. Where storage is
// full or forbidden, a game lasts until the page closes.

import { answerTo, database } from '../database.js';

/**
 * @typedef {object} Save A game, and those before it with the same players.
 * @property {string} room
 * @property {number} rev Rises with every change.
 * @property {number} seen When it last changed: milliseconds since 1970.
 * @property {boolean} hints
 * @property {boolean} head_start
 * @property {string} record With the dice's secret.
 * @property {string} opening
 * @property {string[]} earlier The records of the games before.
 * @property {string} [movedTo] The room in which its last game goes on, and no longer here.
 * @property {boolean} [hidden] It was taken off the list, and is kept for the history.
 */

const transact = database('covece', { games: {}, damaged: { autoIncrement: true } });

/** What could not be stored, with the stored rev that it came from.
 * @type {Map<string, {save: Save, base: number}>} */
const unsaved = new Map();
const failures = new EventTarget();
// Before iOS 15.4 there is none, and a tab catches up only when it comes into view.
const otherTabs = window.BroadcastChannel ? new BroadcastChannel('covece.saves') : undefined;
let unreadable = false;

/** Whether closing the page now would lose something, or nothing can be stored at all. */
export const isStorageFailing = () => unreadable || unsaved.size > 0;

/** @param {() => void} listener */
export const onUnsaved = (listener) => failures.addEventListener('unsaved', listener);

/**
 * @param {string} room
 * @param {() => void} listener
 * @param {AbortSignal} signal Ends the listening.
 */
export function onSavedElsewhere(room, listener, signal) {
  otherTabs?.addEventListener('message', ({ data }) => data === room && listener(), { signal });
}

/**
 * @param {any} save
 * @param {IDBValidKey} room
 * @returns {save is Save}
 */
function isSound(save, room) {
  return (
    save?.room === room &&
    [save.rev, save.seen].every(Number.isSafeInteger) &&
    Array.isArray(save.earlier) &&
    [save.record, save.opening, ...save.earlier].every((text) => typeof text === 'string')
  );
}

/**
 * Moves a save out of the games, whole, to where it can still be exported.
 * @param {IDBValidKey} room
 */
export async function setAside(room) {
  await transact('readwrite', async ({ games, damaged }) => {
    const save = await answerTo(games.get(room));
    if (save !== undefined) {
      await answerTo(damaged.add(save));
      games.delete(room);
    }
  }).catch(() => undefined);
}

/**
 * @param {IDBObjectStore} store
 * @param {string} [only] A key.
 * @returns {Promise<[IDBValidKey, unknown][]>}
 */
async function entriesOf(store, only) {
  const keys = await answerTo(store.getAllKeys(only));
  const values = await answerTo(store.getAll(only));
  return keys.map((key, index) => [key, values[index]]);
}

/**
 * @param {string} [only] A room.
 * @returns {Promise<Save[]>} The latest first.
 */
export async function readSaves(only) {
  const entries = await transact('readonly', ({ games }) => entriesOf(games, only)).catch(
    () => null,
  );
  unreadable = entries === null;
  /** @type {Map<string, Save>} */
  const saves = new Map();
  for (const [room, save] of entries ?? []) {
    if (isSound(save, room)) {
      saves.set(save.room, save);
    } else {
      await setAside(room);
    }
  }
  for (const [room, { save, base }] of unsaved) {
    if ((saves.get(room)?.rev ?? base) !== base) {
      unsaved.delete(room);
    } else if (only === undefined || only === room) {
      saves.set(room, save);
    }
  }
  return [...saves.values()].sort((a, b) => b.seen - a.seen);
}

/**
 * Stores the change that follows on from `save.rev - 1`.
 * @param {Save} save
 * @returns {Promise<boolean>} False if another tab made its own change first.
 */
export async function keepSave(save) {
  const { room } = save;
  const base = unsaved.get(room)?.base ?? save.rev - 1;
  try {
    const isFirst = await transact('readwrite', async ({ games }) => {
      const stored = await answerTo(games.get(room));
      if (stored !== undefined && stored?.rev !== base) {
        return false;
      }
      await answerTo(games.put(save, room));
      return true;
    });
    unsaved.delete(room);
    if (isFirst) {
      otherTabs?.postMessage(room);
    }
    return isFirst;
  } catch {
    unsaved.set(room, { save, base });
    failures.dispatchEvent(new Event('unsaved'));
    return true;
  }
}

/** @returns {Promise<[IDBValidKey, unknown][]>} Each as it was found. */
export const damagedSaves = () =>
  transact('readonly', ({ damaged }) => entriesOf(damaged)).catch(() => []);

/** @param {IDBValidKey} key From damagedSaves. */
export const deleteDamaged = (key) =>
  transact('readwrite', ({ damaged }) => answerTo(damaged.delete(key)));
