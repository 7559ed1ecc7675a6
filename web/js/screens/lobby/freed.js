// Noticing that the host has freed this device's seat.

import { N_ } from '../../app/language.js';
import { storedRoom, updateStoredRoom } from '../../backend/room_storage.js';

/** @import { Room } from '../../backend/index.js' */

export const FREED = N_('The host has freed your seat.');

/** @param {Room} room True until this device has a seat again, or the game starts. */
export const wasFreed = ({ view }) =>
  view.phase === 'lobby' && storedRoom(view.room).freedIn === view.game;

/** @param {Room} room Call it before anything that shows the result subscribes. */
export function watchForFreeing(room) {
  let held = room.seats();
  room.subscribe(() => {
    const { news, game, room: id } = room.view;
    const holds = room.seats();
    if (holds.length > held.length && wasFreed(room)) {
      updateStoredRoom(id, (stored) => delete stored.freedIn);
    } else if (holds.length < held.length && news?.kind === 'freed') {
      updateStoredRoom(id, (stored) => (stored.freedIn = game));
    }
    held = holds;
  });
}
