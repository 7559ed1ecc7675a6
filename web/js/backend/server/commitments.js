// What this device notes about a room's dice, to check them against afterwards.

import { randomHex, storedRoom, updateStoredRoom } from '../room_storage.js';

/** @import { Colour, View } from '../../base/types.js' */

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
 * The games that a restored backup has lost will be played anew, with other dice.
 * @param {View} view
 */
export function forgetLaterGames({ room, game }) {
  updateStoredRoom(room, (stored) => {
    const kept = Object.entries(stored.dice).filter(([number]) => Number(number) <= game);
    stored.dice = Object.fromEntries(kept);
    stored.settled = stored.settled?.filter((number) => number < game);
  });
}

/**
 * @param {View} view
 * @param {Colour} colour
 */
export const needsSalt = (view, colour) =>
  view.phase === 'lobby' && view.commit !== null && !view.seats[colour]?.salted;

/**
 * A new salt, if the seat needs one. It is noted before it is sent, since the answer may be lost.
 * @param {View} view
 * @param {Colour} colour
 */
export function saltFor(view, colour) {
  if (!needsSalt(view, colour)) {
    return undefined;
  }
  const salt = randomHex();
  updateStoredRoom(view.room, (stored) => stored.dice[view.game]?.salts.push(salt));
  return salt;
}
