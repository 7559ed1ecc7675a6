// Staying in a room while reading its league or a review.

import { goToRoom } from '../../app/addresses.js';
import { backend, isRoom } from '../../backend/index.js';
import { Refusal } from '../../backend/refusal.js';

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
