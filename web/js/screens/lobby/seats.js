// A lobby's seats, and changing one's own.

import { N_, tr } from '../../app/language.js';
import { colourName, nameAmong, seatName } from '../../app/names.js';
import { byColour } from '../../base/colours.js';
import { button, html } from '../../base/dom.js';
import { pawnIcon } from '../../ui/art.js';
import { iconButton } from '../../ui/buttons.js';
import { colourChoice } from '../../ui/colour_choice.js';
import { attempt } from '../../ui/errors.js';
import { withFace } from '../../ui/face_choice.js';
import { seatFace } from '../../ui/faces.js';
import { form, submitButton } from '../../ui/forms.js';
import { ICONS } from '../../ui/icons.js';
import { ownName } from '../../ui/name_field.js';
import { openSheet } from '../../ui/sheet.js';
import { addPlayerButton, coloursIn, coloursOnBoard, extraColour } from '../setup/seating.js';
import { partnerNoteIn } from '../teams.js';
import { addSeat, freeSeats, mayHost, openFreeing, openSeatChoice } from './host_actions.js';
import { questionName } from './namesakes.js';

/** @import { Room } from '../../backend/index.js' */
/** @import { Colour, Seat } from '../../base/types.js' */

const WHEREABOUTS = {
  here: N_('is here'),
  away: N_('back in a moment'),
  gone: N_('not connected'),
};

/**
 * @param {Room} room
 * @param {Colour} colour
 * @param {Seat} seat
 */
export function personInWords(room, colour, seat) {
  const presence = room.presence?.seats[colour];
  const whereabouts = room.view.days && presence !== 'here' ? undefined : presence;
  const where = room.seats().includes(colour)
    ? tr('you')
    : whereabouts && tr(WHEREABOUTS[whereabouts]);
  return [where, seat.host && tr('host'), seat.ready && `✓\u00a0${tr('ready to play')}`]
    .filter(Boolean)
    .join(' · ');
}

/**
 * @param {Room} room
 * @param {Colour} own
 * @param {Colour} wanted One's own withdraws the wish.
 */
const swap = (room, own, wanted) =>
  room.act({ action: 'swap', rev: room.view.rev, seat: wanted }, own);

/**
 * @param {Room} room
 * @param {Colour} colour
 */
function openOwnSeat(room, colour) {
  const { name: before, person, face } = room.view.seats[colour] ?? {};
  // A swap that was asked for earlier may come about while the sheet is open.
  const own = () => room.seats().find((held) => room.view.seats[held]?.person === person);
  const name = withFace(ownName(before ?? ''), colour, face);
  // Moving to an unused colour would break up a team.
  const colours = room.view.partners ? coloursIn(room.view.seats) : coloursOnBoard(room.view);
  let wanted = colour;
  const save = async () => {
    if (name.take() !== before) {
      await room.act({ action: 'rename', rev: room.view.rev, name: name.take() }, own());
    }
    const from = own();
    if (from && wanted !== colour) {
      await swap(room, from, wanted);
    }
    sheet.close();
  };
  const leave = attempt(async () => {
    await room.act({ action: 'leave', rev: room.view.rev }, own());
    sheet.close();
  });
  const sheet = openSheet(
    tr('Your seat'),
    form(
      'stack',
      attempt(() => (name.take() === before ? save() : questionName(room, name.take(), save))),
      name.field,
      colourChoice(colours, colour, (chosen) => (wanted = chosen)),
      html('small', {}, tr('If someone has that colour, they are asked to swap.')),
      submitButton(tr('Done'), 'save-seat'),
    ),
    button(tr('Give up my seat'), leave, { class: 'button link', 'data-action': 'leave' }),
  );
}

/**
 * @param {Room} room
 * @param {Colour} colour
 * @param {boolean} taken By a person.
 */
function seatTool(room, colour, taken) {
  const isOwn = room.seats().includes(colour);
  if (!isOwn && !mayHost(room)) {
    return null;
  }
  const label = `${tr('Change')} (${colourName(colour)})`;
  const key = `seat-${colour}`;
  if (!taken) {
    const choose = attempt(() => openSeatChoice(room, colour));
    return button(tr('Change'), choose, {
      'aria-label': label,
      'data-action': 'change-seat',
      'data-key': key,
    });
  }
  // A person's row needs its width for words.
  const tool = iconButton(
    ICONS.pencil,
    label,
    () => (isOwn ? openOwnSeat : openFreeing)(room, colour),
    key,
  );
  tool.dataset.action = isOwn ? 'own-seat' : 'held-seat';
  return tool;
}

/** @param {Room} room */
export function seatRows(room) {
  const { seats } = room.view;
  return coloursOnBoard(room.view).map((colour) => {
    const seat = seats[colour];
    if (!seat && !mayHost(room)) {
      return null;
    }
    const taken = seat?.kind === 'human' && seat.name !== null;
    const vacancy = seat ? tr('Free seat') : tr('Nobody');
    const name = taken ? nameAmong(seats, colour) : seatName(seat) || vacancy;
    const hasColour = taken && name !== seat.name;
    const words = [
      html(
        'b',
        {},
        name,
        html('span', { class: 'unseen' }, hasColour ? ' ' : ` (${colourName(colour)}) `),
      ),
      taken && html('small', {}, personInWords(room, colour, seat)),
      seat?.character && html('small', {}, seatName({ kind: 'bot', name: seat.name })),
      partnerNoteIn(room.view, colour),
    ];
    return html(
      'li',
      { class: `row ${colour} ${seat?.name ? '' : 'vacant'}` },
      seat?.name ? seatFace(seat, colour) : pawnIcon(colour),
      html('span', { class: 'row-words' }, ...words),
      seatTool(room, colour, taken),
    );
  });
}

/** @param {Room} room The host can open a fifth seat once four are taken. */
export function extraSeatButton(room) {
  const { view } = room;
  const isFull = coloursOnBoard(view).every((colour) => view.seats[colour]);
  const colour = mayHost(room) && isFull && freeSeats(view).length === 0 && extraColour(view.seats);
  return colour && addPlayerButton(attempt(() => addSeat(room, colour)));
}

/**
 * A wish to swap colours that concerns this device, with its answer.
 * @param {Room} room
 * @returns {import('../../ui/notice.js').Notice | undefined}
 */
export function swapNotice(room) {
  const { seats } = room.view;
  const mine = room.seats();
  const wishes = byColour(seats).flatMap(([colour, { wants }]) => (wants ? [[colour, wants]] : []));
  const [asker, asked] = wishes.find(([, wants]) => mine.includes(wants)) ?? [];
  if (asker && asked) {
    return {
      text: tr('{name} would like to swap colours with you.', { name: nameAmong(seats, asker) }),
      answers: [[tr('Swap'), attempt(() => swap(room, asked, asker))]],
    };
  }
  const [own, wanted] = wishes.find(([colour]) => mine.includes(colour)) ?? [];
  return (
    own &&
    wanted && {
      text: tr('Waiting for an answer: {names}', { names: nameAmong(seats, wanted) }),
      answers: [[tr('Never mind'), attempt(() => swap(room, own, own))]],
      optional: true,
    }
  );
}
