// The games over days that wait for this device, and their count on the app's icon.

import { listedRooms, storedRoom, updateStoredRoom } from '../room_storage.js';
import { seatsOf } from './identity.js';

/** @import { Colour, View } from '../../base/types.js' */

/** @param {View} view Of a game over days. */
export function rollsSeen({ room, game, rolls }) {
  const { looked } = storedRoom(room);
  if (!looked || looked.game < game) {
    return 0;
  }
  return looked.game === game ? looked.rolls : rolls;
}

/**
 * Whether a game over days needs a choice or an answer from here, or has ended unseen.
 * @param {{view: View, mine: Colour[]}} game
 */
export function waitsForUs({ view, mine }) {
  if (!view.days || mine.length === 0) {
    return false;
  }
  if (view.requests?.length) {
    return true;
  }
  if (view.phase === 'lobby') {
    return mine.some((colour) => !view.seats[colour]?.ready);
  }
  if (view.phase === 'over') {
    return rollsSeen(view) < view.rolls;
  }
  return mine.some((colour) => view.waiting_for.includes(colour));
}

/** It counts each room as it was last seen, and so asks the server nothing. */
export function showBadge() {
  const waiting = listedRooms().filter(({ room }) => {
    const { view, me } = storedRoom(room);
    return view && me && waitsForUs({ view, mine: seatsOf(view, me.people) });
  });
  if ('setAppBadge' in navigator) {
    navigator.setAppBadge(waiting.length).catch(() => undefined);
  }
}

/** @param {View} view Of a game over days that is on show. */
export function noteLook(view) {
  updateStoredRoom(view.room, (stored) => {
    stored.view = { ...view, log: [] };
    if (!document.hidden) {
      stored.looked = { game: view.game, rolls: view.rolls };
    }
  });
  showBadge();
}
