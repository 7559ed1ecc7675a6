// The first lobby of a game over days. Its people may never meet, so sitting down means being ready.

import { isTemporary } from '../../backend/refusal.js';
import { noteLook } from '../../backend/rooms.js';
import { showError } from '../../ui/errors.js';
import { hasRemotePlayers } from '../game/prompt_text.js';

/** @import { Room } from '../../backend/index.js' */
/** @import { View } from '../../base/types.js' */

/** @param {View} view */
export const startsByItself = ({ days, phase, game }) =>
  Boolean(days) && phase === 'lobby' && game === 1;

/**
 * Says `ready` for this device's seats, and again after each change of the set-up.
 * @param {Room} room
 * @returns {() => void} Stops that.
 */
export function keepReady(room) {
  let saidAt = -1;
  return room.subscribe(() => {
    const { view } = room;
    const mine = room.seats();
    const unready = mine.find((colour) => !view.seats[colour]?.ready);
    if (view.days && view.phase === 'lobby' && mine.length > 0) {
      noteLook(view);
    }
    if (startsByItself(view) && unready && hasRemotePlayers(view, mine) && saidAt !== view.rev) {
      saidAt = view.rev;
      room.act({ action: 'ready', rev: view.rev }, unready).catch((error) => {
        if (isTemporary(error)) {
          saidAt = -1;
          showError(error);
        }
      });
    }
  });
}
