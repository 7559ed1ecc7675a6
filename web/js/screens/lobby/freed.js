// Noticing that the host has freed this device's seat.

import { N_ } from '../../app/language.js';

/** @import { Room } from '../../backend/index.js' */

export const FREED = N_('The host has freed your seat.');

/** @type {WeakSet<Room>} */
const freed = new WeakSet();

/** @param {Room} room True until this device has a seat again, or the game starts. */
export const wasFreed = (room) => freed.has(room);

/** @param {Room} room Call it before anything that shows the result subscribes. */
export function watchForFreeing(room) {
  let held = room.seats();
  room.subscribe(() => {
    const { news, phase } = room.view;
    const holds = room.seats();
    if (phase !== 'lobby' || holds.length > held.length) {
      freed.delete(room);
    } else if (holds.length < held.length && news?.kind === 'freed') {
      freed.add(room);
    }
    held = holds;
  });
}
