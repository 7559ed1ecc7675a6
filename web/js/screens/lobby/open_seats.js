// A game that was begun at one device: turning it into a room, and taking one of its open seats.

import { replaceWithRoom } from '../../app/addresses.js';
import { isBigScreen } from '../../app/environment.js';
import { tr } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { turnIntoRoom } from '../../backend/index.js';
import { byColour } from '../../base/colours.js';
import { button, html } from '../../base/dom.js';
import { pawnIcon } from '../../ui/art.js';
import { attempt } from '../../ui/errors.js';
import { form, submitButton, toggle } from '../../ui/forms.js';
import { openSheet } from '../../ui/sheet.js';
import { openInvitation, openSeatMove } from './invitation.js';

/** @import { LocalGame, Room } from '../../backend/index.js' */
/** @import { Colour, View } from '../../base/types.js' */

/** The room that this page has just made, and the seats that are to stay at it. */
let made = { room: '', staying: /** @type {Colour[]} */ ([]) };

/** @param {View} view */
export const openSeatsIn = ({ seats }) =>
  byColour(seats).flatMap(([colour, { open }]) => (open ? [colour] : []));

/** @param {LocalGame} game */
export function openTurnIntoRoom(game) {
  const people = game.seats();
  const staying = new Set(people.length > 1 ? people.slice(0, 1) : people);
  const toggles = people.map((colour) =>
    toggle(
      `stays-${colour}`,
      nameAmong(game.view.seats, colour),
      '',
      staying.has(colour),
      (stays) => (stays ? staying.add(colour) : staying.delete(colour)),
    ),
  );
  const send = attempt(async () => {
    const room = await turnIntoRoom(game);
    made = { room, staying: [...staying] };
    replaceWithRoom(room);
  });
  const meaning = tr(
    'The game moves to the server, and goes on with the same dice. You get a link for other devices. From then on it needs a connection.',
  );
  openSheet(
    tr('Play on other devices'),
    html('p', { class: 'quiet' }, meaning),
    form(
      'stack',
      send,
      html('b', {}, tr('Who stays at this device?')),
      ...toggles,
      submitButton(tr('Get the link'), 'make-room'),
    ),
  );
}

/**
 * @param {Room} room
 * @param {Colour} colour
 */
const takeOpenSeat = (room, colour) => room.join(colour);

/** @param {Room} room */
export function openSeatOffer(room) {
  /** @param {Colour} colour */
  const seatButton = (colour) => {
    const take = attempt(async () => {
      await takeOpenSeat(room, colour);
      sheet.close();
    });
    return html(
      'button',
      { type: 'button', class: 'button large', 'data-action': 'take-seat', onclick: take },
      pawnIcon(colour),
      tr('Play as {name}', { name: nameAmong(room.view.seats, colour) }),
    );
  };
  const sheet = openSheet(
    tr('Come and play!'),
    html('p', { class: 'quiet' }, tr('This game has begun, and a seat is waiting.')),
    ...openSeatsIn(room.view).map(seatButton),
    button(tr('Just watch'), () => sheet.close(), { class: 'button link', 'data-action': 'watch' }),
  );
}

/**
 * On entering a room with open seats. Its maker sits down and gets the link, and a guest is asked.
 * @param {Room} room
 */
export async function offerOpenSeats(room) {
  if (made.room === room.view.room) {
    const { staying } = made;
    made = { room: '', staying: [] };
    for (const colour of staying) {
      await takeOpenSeat(room, colour);
    }
    await (staying.length > 0 && openSeatsIn(room.view).length === 0
      ? openSeatMove(room)
      : openInvitation(room.view));
  } else if (room.seats().length === 0 && openSeatsIn(room.view).length > 0 && !isBigScreen()) {
    openSeatOffer(room);
  }
}
