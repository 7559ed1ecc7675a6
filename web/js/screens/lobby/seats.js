// A lobby's seats, and the form with which a guest takes one.

import { N_, tr } from '../../app/language.js';
import { colourName, seatName } from '../../app/names.js';
import { COLOURS } from '../../base/colours.js';
import { button, html } from '../../base/dom.js';
import { pawnIcon } from '../../ui/art.js';
import { attempt } from '../../ui/errors.js';
import { choice, form, submitButton } from '../../ui/forms.js';
import { ownName } from '../../ui/name_field.js';
import { refill } from '../../ui/screen.js';
import { freeSeats, mayHost, openSeatChoice } from './host_actions.js';

/** @import { Room } from '../../backend/index.js' */
/** @import { Child } from '../../base/dom.js' */
/** @import { Colour, Seat } from '../../base/types.js' */

const WHEREABOUTS = {
  here: N_('is here'),
  away: N_('back in a moment'),
  gone: N_('not connected'),
};

/** The first two players sit opposite each other. @type {Colour[]} */
const OFFERED = ['red', 'green', 'blue', 'yellow'];

/**
 * @param {Room} room
 * @param {Colour} colour
 * @param {Seat} seat
 */
function personInWords(room, colour, seat) {
  const whereabouts = room.presence?.seats[colour];
  const where = room.seats().includes(colour)
    ? tr('you')
    : whereabouts && tr(WHEREABOUTS[whereabouts]);
  return [where, seat.host && tr('host')].filter(Boolean).join(' · ');
}

/**
 * @param {Room} room
 * @param {Colour} colour
 * @param {boolean} taken By a person.
 */
function seatTool(room, colour, taken) {
  /**
   * @param {string} label
   * @param {string} action
   * @param {() => unknown} work
   */
  const tool = (label, action, work) =>
    button(label, attempt(work), {
      'aria-label': `${label} (${colourName(colour)})`,
      'data-action': action,
      'data-key': `seat-${colour}`,
    });
  if (room.seats().includes(colour) && !room.isHost()) {
    return tool(tr('Leave'), 'leave', () =>
      room.act({ action: 'leave', rev: room.view.rev }, colour),
    );
  }
  return (
    !taken && mayHost(room) && tool(tr('Change'), 'change-seat', () => openSeatChoice(room, colour))
  );
}

/** @param {Room} room */
export function seatRows(room) {
  return COLOURS.map((colour) => {
    const seat = room.view.seats[colour];
    if (!seat && !mayHost(room)) {
      return null;
    }
    const taken = seat?.kind === 'human' && seat.name !== null;
    const name = seat ? seatName(seat) || tr('Free seat') : tr('Nobody');
    const words = [
      html('b', {}, name, html('span', { class: 'unseen' }, ` (${colourName(colour)}) `)),
      taken && html('small', {}, personInWords(room, colour, seat)),
    ];
    return html(
      'li',
      { class: `row ${colour} ${seat?.name ? '' : 'vacant'}` },
      pawnIcon(colour),
      html('span', { class: 'row-words' }, ...words),
      seatTool(room, colour, taken),
    );
  });
}

/**
 * The form is made once, so that others' joining does not disturb the typing.
 * @param {Room} room
 * @param {{joined: () => void, watch: () => void}} then
 */
export function joinForm(room, { joined, watch }) {
  const name = ownName();
  const colours = html('div', { class: 'stack' });
  /** @type {Colour | undefined} */
  let wished;
  /** @type {Colour | undefined} */
  let chosen;
  const send = attempt(async () => {
    if (chosen) {
      await room.join(chosen, name.take());
      joined();
    }
  });
  /** @param {Colour} colour */
  const choose = (colour) => {
    wished = colour;
    chosen = colour;
  };
  const update = () => {
    const free = freeSeats(room.view);
    chosen = [wished, ...OFFERED].find((colour) => colour && free.includes(colour));
    /** @type {[Colour, Child][]} */
    const options = free.map((colour) => [
      colour,
      html('span', {}, pawnIcon(colour), html('span', { class: 'unseen' }, colourName(colour))),
    ]);
    refill(
      colours,
      chosen && free.length > 1 && choice('colour', tr('Your colour'), options, chosen, choose),
    );
  };
  const element = form(
    'card',
    send,
    html('h2', {}, tr('Come and play!')),
    name.field,
    colours,
    submitButton(tr('Take a seat'), 'join'),
    button(tr('Just watch'), watch, { class: 'button link', 'data-action': 'watch' }),
  );
  return { element, update };
}
