// This device's keys to its rooms. They are kept in storage and in the server's cookie, so that
// losing or forbidding either loses nothing.

import { listOlderRooms, randomHex, storedRoom, updateStoredRoom } from '../room_storage.js';
import { request } from './request.js';

/** Each call rewrites the whole cookie, so they go one at a time. */
let lastCall = Promise.resolve({});
/** @type {Promise<void> | undefined} */
let restoring;

/**
 * @param {{room?: string, key?: string | null}} change
 * @returns {Promise<Record<string, string> | undefined>} Keys by room, if the server answers.
 */
function callCookie(change) {
  const call = lastCall
    .then(() => request('device/keys', { body: change }))
    .then(
      ({ keys }) => keys,
      () => undefined,
    );
  lastCall = call;
  return call;
}

/**
 * There are several once someone's link has been opened at a device that had a key.
 * @param {string} room
 * @returns {string[]}
 */
export function keysOf(room) {
  const { key, keys = [], seats } = storedRoom(room);
  const released = Object.values(seats).map((seat) => seat?.key);
  return [...new Set([key, ...released, ...keys])].filter((one) => typeof one === 'string');
}

/**
 * @param {string} room
 * @param {string} key
 */
export function addKey(room, key) {
  if (!keysOf(room).includes(key)) {
    updateStoredRoom(room, (stored) => {
      stored.keys = [...(stored.keys ?? []), key];
      delete stored.me?.roster;
    });
  }
}

/**
 * @param {string} room
 * @param {string} key
 */
export function dropKey(room, key) {
  updateStoredRoom(room, (stored) => (stored.keys = stored.keys?.filter((one) => one !== key)));
}

/** @param {string} room */
export function makeKey(room) {
  const key = randomHex();
  addKey(room, key);
  return key;
}

/**
 * @param {string} room
 * @param {string | null} key Null forgets the room.
 */
export const keepInCookie = (room, key) => callCookie({ room, key });

async function copyFromCookie() {
  const keys = await callCookie({});
  if (!keys) {
    restoring = undefined;
    return;
  }
  Object.entries(keys).forEach(([room, key]) => addKey(room, key));
  listOlderRooms(Object.keys(keys));
}

/** Brings back from the cookie what storage has lost, once for each load of the page. */
export const restoreKeys = () => (restoring ??= copyFromCookie());
