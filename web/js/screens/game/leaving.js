// Giving one's seat to a bot: for a while, or for good.

import { tr } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { Refusal } from '../../backend/refusal.js';
import { button, html } from '../../base/dom.js';
import { attempt } from '../../ui/errors.js';
import { openSheet } from '../../ui/sheet.js';

/** @import { Room } from '../../backend/index.js' */
/** @import { Colour } from '../../base/types.js' */

const MOST_TRIES = 3;

/**
 * Acts again where someone else's roll came first.
 * @param {Room} room
 * @param {'stand-in' | 'quit'} action
 * @param {Colour} seat
 * @param {() => boolean} isDone
 */
async function insist(room, action, seat, isDone) {
  for (let tries = 0; !isDone(); tries++) {
    if (tries === MOST_TRIES) {
      throw new Refusal('against_rules');
    }
    await room.act({ action, seat, rev: room.view.rev }, seat);
  }
}

/** @param {Room} room */
export const seatsInPlay = (room) =>
  room.seats().filter((colour) => !room.view.seats[colour]?.stand_in);

/**
 * @param {Room} room
 * @param {Colour[]} seats
 * @param {{title: string, meaning: string, yes: string}} words
 * @param {(seat: Colour) => Promise<void>} leave
 */
function confirmLeaving(room, seats, { title, meaning, yes }, leave) {
  const buttons = seats.map((seat) =>
    button(
      seats.length > 1 ? `${title}: ${nameAmong(room.view.seats, seat)}` : yes,
      attempt(async () => {
        await leave(seat);
        sheet.close();
      }),
      { class: 'button primary', 'data-action': 'confirm-leaving' },
    ),
  );
  const sheet = openSheet(
    title,
    html('p', {}, meaning),
    html(
      'div',
      { class: seats.length > 1 ? 'stack' : 'pair' },
      button(tr('No, play on'), () => sheet.close()),
      ...buttons,
    ),
  );
}

/**
 * One tap takes the seat back, so only a shared device is asked, for who it is.
 * @param {Room} room
 */
export async function stepAway(room) {
  const seats = seatsInPlay(room);
  /** @param {Colour} seat */
  const leave = (seat) => insist(room, 'stand-in', seat, () => !seatsInPlay(room).includes(seat));
  if (seats.length === 1) {
    await leave(seats[0]);
  } else {
    const meaning = tr('A bot plays until you take the seat back.');
    confirmLeaving(room, seats, { title: tr('Step away'), meaning, yes: '' }, leave);
  }
}

/** @param {Room} room */
export function leaveForGood(room) {
  const meaning = ['roll', 'move'].includes(room.view.phase)
    ? tr('A bot takes over your pieces, and the others play on without you.')
    : tr('The next game is played without you. Your wins stay in the league.');
  const hasLeft = (/** @type {Colour} */ seat) =>
    !room.seats().includes(seat) || Boolean(room.view.seats[seat]?.quit);
  confirmLeaving(
    room,
    room.seats(),
    { title: tr('Leave for good'), meaning, yes: tr('Yes, leave') },
    (seat) => insist(room, 'quit', seat, () => hasLeft(seat)),
  );
}
