// This device's seats in a room: taking them, salting the dice, and carrying them to another device.

import { byColour, COLOURS } from '../../base/colours.js';
import { isRefusal } from '../refusal.js';
import { listRoom, randomHex, storedRoom, updateStoredRoom } from '../room_storage.js';
import { requestWithRetries } from './request.js';

/** @import { Colour, View } from '../../base/types.js' */
/** @import { Claim } from '../room_storage.js' */

/**
 * Our claims that still stand: in the lobby, the host can give a seat to someone else.
 * @param {View} view
 */
export function claimsIn({ room, seats }) {
  return byColour(storedRoom(room).seats).filter(
    ([colour, { name }]) => seats[colour]?.kind === 'human' && seats[colour].name === name,
  );
}

/** @param {View} view */
export const heldSeats = (view) =>
  claimsIn(view).flatMap(([colour, { token }]) => (token ? [colour] : []));

/** @param {View} view */
export function noteCommitment({ room, game, commit, phase, from_device }) {
  if (commit && !storedRoom(room).dice[game]) {
    updateStoredRoom(
      room,
      (stored) => (stored.dice[game] = { commit, salts: [], late: phase !== 'lobby', from_device }),
    );
  }
}

/**
 * @param {View} view
 * @param {Colour} colour
 */
export const needsSalt = (view, colour) =>
  view.phase === 'lobby' && view.commit !== null && !view.seats[colour]?.salted;

/**
 * Sends a join, which is safe to repeat.
 * @param {View} view
 * @param {Colour} colour
 * @param {Claim} claim
 */
export async function sendJoin(view, colour, { name, key }) {
  const { room, game } = view;
  const salt = needsSalt(view, colour) ? randomHex() : undefined;
  if (salt) {
    updateStoredRoom(room, (stored) => stored.dice[game]?.salts.push(salt));
  }
  const body = { name, key, salt };
  const { token } = await requestWithRetries(`rooms/${room}/seats/${colour}`, {
    body,
    token: storedRoom(room).host,
  });
  updateStoredRoom(room, (stored) => (stored.seats[colour] = { name, key, token }));
  listRoom(room);
}

/**
 * The claim is stored first, so that a lost answer or a reload cannot lock us out of the seat.
 * @param {View} view
 * @param {Colour} colour
 * @param {string} name
 */
export async function takeSeat(view, colour, name) {
  const before = storedRoom(view.room);
  const key = claimsIn(view)[0]?.[1].key ?? before.key ?? randomHex();
  listRoom(view.room, true);
  updateStoredRoom(view.room, (stored) => {
    stored.key = key;
    stored.seats[colour] = { name, key };
  });
  try {
    await sendJoin(view, colour, { name, key });
  } catch (error) {
    if (!isRefusal(error, 'unreachable')) {
      updateStoredRoom(view.room, (stored) => (stored.seats[colour] = before.seats[colour]));
    }
    throw error;
  }
}

/**
 * Our seats and their keys as text, for another device.
 * @param {View} view
 */
export function packSeats(view) {
  return claimsIn(view)
    .map(([colour, { key }]) => `${colour}.${key}`)
    .join('-');
}

/**
 * @param {View} view
 * @param {string} packed
 */
export async function unpackSeats(view, packed) {
  for (const [named, key] of packed.split('-').map((part) => part.split('.'))) {
    const colour = COLOURS.find((known) => known === named);
    const name = colour && view.seats[colour]?.name;
    if (colour && name && key) {
      await sendJoin(view, colour, { name, key });
    }
  }
}
