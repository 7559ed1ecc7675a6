// What this device keeps about each room. It is read afresh each time, since tabs share it.

import { isLocalId } from '../app/environment.js';
import { discard, load, save } from '../app/storage.js';

/** @import { Colour, Me, Person, View } from '../base/types.js' */

/** Beyond so many rooms, those that were opened longest ago are forgotten. */
const ROOMS_KEPT = 200;

/**
 * @typedef {object} SeenCommitment What a game's dice can be checked against afterwards.
 * @property {string} commit As it was first seen.
 * @property {string[]} salts Our own.
 * @property {boolean} [late] The game had begun by then.
 * @property {boolean} [from_device] As in the view.
 */

/**
 * @typedef {object} StoredRoom
 * @property {string} [host] The host's token.
 * @property {string[]} [keys]
 * @property {string} [key] Version 1 kept its keys here and in `seats`. Both are only read.
 * @property {Partial<Record<Colour, {key: string}>>} seats
 * @property {Me} [me] As the server last told it.
 * @property {Person} [signedOut] Who was here until another device was admitted as them.
 * @property {Record<number, SeenCommitment>} dice By game.
 * @property {number[]} [settled] The games that the history need not ask for.
 * @property {number} [lobbySeen] The game whose lobby was last shown, in place of the ending before.
 * @property {number} [freedIn] The game in whose lobby the host freed our seat.
 * @property {{game: number, rolls: number}} [looked] How far a game over days has been seen.
 * @property {Partial<Record<Colour, boolean>>} [auto] At one device: who has "roll for me" on.
 * @property {boolean} [controller] Whether this phone is one, while there is a big screen.
 * @property {View} [view] As it was last seen, for when the server cannot be reached.
 */

/**
 * @param {string} room
 * @returns {StoredRoom}
 */
export function storedRoom(room) {
  const empty = { seats: {}, dice: {} };
  return { ...empty, ...load(`room.${room}`, empty) };
}

/**
 * @param {string} room
 * @param {(stored: StoredRoom) => unknown} change
 */
export function updateStoredRoom(room, change) {
  const stored = storedRoom(room);
  change(stored);
  save(`room.${room}`, stored);
}

/** @param {View} view */
export function rememberView(view) {
  updateStoredRoom(view.room, (stored) => (stored.view = { ...view, log: [] }));
}

/** @returns {{room: string, seen: number, hidden?: boolean}[]} The latest first. */
const knownRooms = () => load('rooms', []);

export const listedRooms = () => knownRooms().filter(({ hidden }) => !hidden);

/**
 * Takes a room off the list. Its seats stay ours, so its link still leads back to them.
 * @param {string} room
 * @param {boolean} [hidden] False puts it back.
 */
export function unlistRoom(room, hidden = true) {
  save(
    'rooms',
    knownRooms().map((entry) => (entry.room === room ? { ...entry, hidden } : entry)),
  );
}

/**
 * Puts a room first on the list, and forgets every room that is then not known, such as one that
 * was only watched.
 * @param {string} room
 * @param {boolean} [playing] Only this brings back one that was taken off the list.
 */
export function listRoom(room, playing = false) {
  const known = knownRooms();
  const hidden = !playing && known.some((entry) => entry.room === room && entry.hidden);
  const others = known.filter((entry) => entry.room !== room);
  const rooms = [{ room, seen: Date.now(), hidden }, ...others].slice(0, ROOMS_KEPT);
  const kept = new Set(rooms.map((entry) => entry.room));
  const isForgotten = (/** @type {string} */ id) => !kept.has(id) && !isLocalId(id);
  discard((key) => key.startsWith('room.') && isForgotten(key.slice('room.'.length)));
  save('rooms', rooms);
}

/** @param {string[]} ids Those that the list lacks go to its end. */
export function listOlderRooms(ids) {
  const known = knownRooms();
  const lacking = ids.filter((id) => !known.some(({ room }) => room === id));
  if (lacking.length > 0) {
    const seen = known.at(-1)?.seen ?? Date.now();
    save('rooms', [...known, ...lacking.map((room) => ({ room, seen }))]);
  }
}

/** 128 random bits in hex. */
export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
