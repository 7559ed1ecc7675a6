// The games over days that wait for this device, and their count on the app's icon.

import { ROOT } from '../../app/environment.js';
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

/** @param {string} room */
function waitedWhenSeen(room) {
  const { view, me } = storedRoom(room);
  return view && me && waitsForUs({ view, mine: seatsOf(view, me.people) });
}

/**
 * The games that wait are listed in a cache, where the service worker adds to them at each push.
 * @param {string} [only]
 */
async function recount(only) {
  const name = `covece-waiting ${ROOT}`;
  const addressOf = (/** @type {string} */ room) => `${ROOT}r/${room}`;
  const rooms = only ? [only] : listedRooms().map(({ room }) => room);
  const waiting = rooms.filter(waitedWhenSeen).map(addressOf);
  if (waiting.length === 0 && !(await caches.has(name))) {
    return 0;
  }
  const list = await caches.open(name);
  const outdated = only ? [addressOf(only)] : await list.keys();
  await Promise.all(outdated.map((address) => list.delete(address)));
  await Promise.all(waiting.map((address) => list.put(address, new Response())));
  return (await list.keys()).length;
}

let counting = Promise.resolve();

/**
 * It counts each room as it was last seen, and so asks the server nothing.
 * @param {string} [only] The one room that has just been seen; a push may know better of the rest.
 */
export function showBadge(only) {
  if ('setAppBadge' in navigator) {
    counting = counting
      .then(async () => navigator.setAppBadge(await recount(only)))
      .catch(() => undefined);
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
  showBadge(view.room);
}
