// Asking the players for a seat, and their answer. The lobby and the game both show these.

import { tr } from '../app/language.js';
import { colourName, nameAmong } from '../app/names.js';
import { byColour } from '../base/colours.js';
import { html } from '../base/dom.js';
import { pawnIcon } from '../ui/art.js';
import { colourChoice } from '../ui/colour_choice.js';
import { attempt } from '../ui/errors.js';
import { form, submitButton } from '../ui/forms.js';
import { ownName } from '../ui/name_field.js';
import { openSheet } from '../ui/sheet.js';
import { leagueName } from './league/standings.js';
import { questionName } from './lobby/namesakes.js';
import { coloursOnBoard, extraColour } from './setup/seating.js';

/** @import { Room } from '../backend/index.js' */
/** @import { Child } from '../base/dom.js' */
/** @import { Colour, SeatRequest, View } from '../base/types.js' */
/** @import { Notice } from '../ui/notice.js' */

/** @typedef {(work: () => Promise<unknown>) => () => unknown} Sending Makes a handler. */

/**
 * Only a player can let anyone in.
 * @param {View} view
 */
export const canBeAsked = ({ seats }) => byColour(seats).some(([, { person }]) => person);

/**
 * The bots' seats, and between games the colours that nobody plays. Where four people fill
 * the usual board, it is a colour of the board for six.
 * @param {View} view
 */
export function seatsForNewcomers(view) {
  const { seats, phase } = view;
  const isBetweenGames = phase === 'lobby' || phase === 'over';
  const colours = coloursOnBoard(view).filter((colour) =>
    seats[colour] ? seats[colour].kind === 'bot' : isBetweenGames,
  );
  const extra = isBetweenGames && colours.length === 0 && extraColour(seats);
  return extra ? [extra] : colours;
}

/**
 * @param {Room} room
 * @param {Sending} sending
 */
async function personButtons(room, sending) {
  const { seats } = room.view;
  /** @type {(label: string, colour: Colour | null, work: () => Promise<unknown>) => Child} */
  const option = (label, colour, work) =>
    html(
      'button',
      { type: 'button', class: 'button large', onclick: sending(work) },
      colour && pawnIcon(colour),
      label,
    );
  const seated = byColour(seats).map(([colour, { open, person }]) => {
    const name = nameAmong(seats, colour);
    if (open) {
      return option(tr('Play as {name}', { name }), colour, () => room.join(colour));
    }
    return person && option(tr('That is me: {name}', { name }), colour, () => room.ask(colour));
  });
  const { people } = await room.league();
  const unseated = people
    .filter(({ id, seat }) => !seat && !room.me.people.some((own) => own.id === id))
    .map((person) => {
      const name = leagueName(people, person);
      return option(tr('That is me: {name}', { name }), null, () => room.ask(person.id));
    });
  return [...seated, ...unseated].map((one) => one || null);
}

/**
 * @param {Room} room
 * @param {Sending} sending
 */
function newcomerForm(room, sending) {
  const colours = seatsForNewcomers(room.view);
  let [chosen] = colours;
  if (!chosen) {
    return null;
  }
  const name = room.me.people.length === 0 ? ownName() : undefined;
  name?.input.addEventListener('input', () => room.typing());
  const ask = async () => {
    await room.endTyping();
    await room.ask(chosen, name?.take());
  };
  const onlyBots = colours.every((colour) => room.view.seats[colour]);
  return form(
    'stack',
    sending(() => (name ? questionName(room, name.take(), ask) : ask())),
    name?.field,
    colours.length > 1 && colourChoice(colours, chosen, (colour) => (chosen = colour)),
    submitButton(onlyBots ? tr("Ask for a bot's seat") : tr('Ask for a seat'), 'ask'),
  );
}

/** @param {Room} room */
export async function openAsking(room) {
  /** @type {Sending} */
  const sending = (work) =>
    attempt(async () => {
      await work();
      sheet.close();
    });
  const sheet = openSheet(
    tr('Take a seat'),
    html('p', { class: 'quiet' }, tr('Say who you are, and one of the players lets you in.')),
    ...(await personButtons(room, sending)),
    newcomerForm(room, sending),
  );
}

/**
 * While its holder is connected, nobody else can give a seat away.
 * @param {Room} room
 * @param {SeatRequest} request
 */
const needsItsHolder = ({ presence }, { person, colour }) =>
  Boolean(person && colour && presence?.seats[colour] === 'here');

/**
 * How this device's request stands, or that it was signed out.
 * @param {Room} room
 * @returns {Notice | null}
 */
export function askingNotice(room) {
  const ask = attempt(() => openAsking(room));
  const request = room.view.requests?.find(({ id }) => id === room.me.request);
  if (room.asking === 'waiting') {
    return {
      text:
        request && needsItsHolder(room, request)
          ? tr('{name} is connected at another device. Waiting for an answer there…', {
              name: request.name,
            })
          : tr('Waiting for one of the players to let you in…'),
    };
  }
  if (room.asking === 'refused') {
    return { text: tr('The answer is no. You can ask again in half a minute.') };
  }
  if (room.asking === 'lapsed') {
    return { text: tr('Nobody let you in.'), answers: [[tr('Ask again'), ask]] };
  }
  const { signedOut } = room;
  if (!signedOut) {
    return null;
  }
  return {
    text: tr('This device was signed out: {name} now plays at another one.', {
      name: signedOut.name,
    }),
    answers: [[tr('Play here again'), attempt(() => room.ask(signedOut.id))]],
  };
}

/**
 * @param {Room} room
 * @param {SeatRequest} request
 */
function requestInWords(room, { person, colour, name }) {
  const { seats } = room.view;
  if (room.me.people.some(({ id }) => id === person)) {
    return tr('Another device asks to play as {name}. This one would be signed out.', { name });
  }
  if (person) {
    return tr('Someone at a new device says: "I am {name}."', {
      name: colour ? nameAmong(seats, colour) : name,
    });
  }
  if (colour && !coloursOnBoard(room.view).includes(colour)) {
    return tr('{name} asks for a seat. The board then turns over to its side for six.', { name });
  }
  return colour && seats[colour]
    ? tr("{name} asks for a bot's seat ({colour}).", { name, colour: colourName(colour) })
    : tr('{name} asks for a seat.', { name });
}

/**
 * Then the players may all have lost their keys, so the host answers for them, even to itself.
 * @param {Room} room
 */
function isHostAlone(room) {
  const players = room.presence && Object.values(room.presence.seats);
  return room.isHost() && room.seats().length === 0 && players?.every((one) => one === 'gone');
}

/**
 * The first request that this device can answer.
 * @param {Room} room
 * @returns {Notice | null}
 */
export function requestNotice(room) {
  const mine = room.seats();
  const ownSeatIn = (/** @type {SeatRequest} */ { colour }) => mine.find((own) => own === colour);
  const isForPlayer = (/** @type {SeatRequest} */ one) =>
    mine.length > 0 && one.id !== room.me.request && (ownSeatIn(one) || !needsItsHolder(room, one));
  const request = room.view.requests?.find((one) => isHostAlone(room) || isForPlayer(one));
  if (!request) {
    return null;
  }
  /** @param {string} action */
  const answer = (action) =>
    attempt(() =>
      room.act({ action, rev: room.view.rev, request: request.id }, ownSeatIn(request)),
    );
  return {
    text: requestInWords(room, request),
    answers: [
      [tr('Let in'), answer('admit')],
      [tr('Refuse'), answer('refuse')],
    ],
  };
}
