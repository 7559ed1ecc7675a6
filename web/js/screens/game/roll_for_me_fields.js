// The menu's switches for "Roll for me".

import { tr } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { attempt } from '../../ui/errors.js';
import { toggle } from '../../ui/forms.js';
import { seatsOn, seatsThatMay, setAuto } from './roll_for_me.js';

/** @import { OpenGame } from '../../backend/index.js' */

/**
 * @param {OpenGame} game
 * @param {() => void} started Is called when one is turned on.
 */
export function autoFields(game, started) {
  const seats = seatsThatMay(game);
  return seats.map((colour) =>
    toggle(
      `auto-${colour}`,
      tr('Roll for me'),
      seats.length > 1 ? nameAmong(game.view.seats, colour) : tr('It stops at each choice.'),
      seatsOn(game).includes(colour),
      (on) => {
        if (on) {
          started();
        }
        return attempt(() => setAuto(game, [colour], on))();
      },
    ),
  );
}
