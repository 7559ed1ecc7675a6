// Staying in a room while reading its league or a review.

import { goToRoom } from '../../app/addresses.js';
import { backend, isRoom } from '../../backend/index.js';
import { Refusal } from '../../backend/refusal.js';

/** The room whose ending or league was last on show. */
let visited = '';

/** @param {string} id */
export const noteVisit = (id) => void (visited = id);

/** @param {string} id A review that was opened from the history makes nobody present. */
export const isFromRoom = (id) => id === visited;

/**
 * Opens a room for a screen beside it. Its people count as here, and go to the table when their
 * game starts.
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function stayInRoom(id, signal) {
  const room = await backend.openGame(id);
  signal.addEventListener('abort', () => room.close());
  if (signal.aborted || !isRoom(room)) {
    room.close();
    throw new Refusal('not_found');
  }
  noteVisit(id);
  let { phase } = room.view;
  room.subscribe(() => {
    const hasStarted = phase === 'lobby' && room.view.phase !== 'lobby';
    ({ phase } = room.view);
    if (hasStarted && room.seats().length > 0) {
      goToRoom(id);
    }
  });
  return room;
}
