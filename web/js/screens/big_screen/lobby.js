// A big screen's lobby: the QR code and the code, and the faces of those who have come.

import { onLanguage, tr } from '../../app/language.js';
import { colourName, levelName, nameAmong } from '../../app/names.js';
import { save } from '../../app/storage.js';
import { linkTo, qrCode } from '../../backend/rooms.js';
import { hasTeams, isForSix } from '../../base/colours.js';
import { button, fill, html } from '../../base/dom.js';
import { pawnIcon, title } from '../../ui/art.js';
import { attempt, showError } from '../../ui/errors.js';
import { seatFace } from '../../ui/faces.js';
import { NoticeSlot } from '../../ui/notice.js';
import { closeSheets } from '../../ui/open_sheets.js';
import { refill, showScreen } from '../../ui/screen.js';
import { offlineInWords } from '../game/room_notices.js';
import { keepReady } from '../lobby/days.js';
import { mayHost, openFreeing, openOptions, openSeatChoice } from '../lobby/host_actions.js';
import { localOnlyNote, qrPicture, spokenCode } from '../lobby/invitation.js';
import { personInWords, swapNotice } from '../lobby/seats.js';
import { startFooter } from '../lobby/start.js';
import { openRules } from '../rules_sheet.js';
import { requestNotice } from '../seat_requests.js';
import { coloursOnBoard } from '../setup/seating.js';
import { partnerNoteIn } from '../teams.js';
import { bigHeader } from './home.js';
import { shortAddress } from './offer.js';

/** @import { Room } from '../../backend/index.js' */
/** @import { Colour, View } from '../../base/types.js' */

/** @param {View} view */
async function invitation({ room, code }) {
  const { link, localOnly } = await linkTo(`r/${room}`);
  const address = shortAddress(new URL('..', link).href);
  return [
    html('h2', {}, tr('Scan it with a phone')),
    qrPicture(await qrCode(link)),
    localOnly
      ? localOnlyNote()
      : html('p', {}, tr('Or open {address} and type the code:', { address })),
    spokenCode(code),
  ];
}

/**
 * @param {Room} room
 * @param {Colour} colour
 */
function seatDetail(room, colour) {
  const seat = room.view.seats[colour];
  if (!seat?.name) {
    return mayHost(room) ? tr('Add a bot') : '';
  }
  return seat.kind === 'bot' ? levelName(seat.name) : personInWords(room, colour, seat);
}

/**
 * @param {Room} room
 * @param {Colour} colour
 */
function seatCard(room, colour) {
  const { seats } = room.view;
  const seat = seats[colour];
  const vacancy = seat ? tr('Free seat') : tr('Nobody');
  const isPerson = seat?.kind === 'human' && seat.name !== null;
  const change = attempt(() => (isPerson ? openFreeing : openSeatChoice)(room, colour));
  const attributes = { class: `big-seat ${colour} ${seat?.name ? '' : 'vacant'}` };
  const parts = [
    seat?.name ? seatFace(seat, colour) : pawnIcon(colour),
    html('b', {}, seat?.name ? nameAmong(seats, colour) : vacancy),
    html('span', { class: 'unseen' }, ` (${colourName(colour)}) `),
    html('small', {}, seatDetail(room, colour)),
    partnerNoteIn(room.view, colour),
  ];
  if (mayHost(room) && !room.seats().includes(colour)) {
    const control = { type: 'button', 'data-key': `seat-${colour}`, onclick: change };
    return html('button', { ...attributes, ...control }, ...parts);
  }
  return seat && html('div', attributes, ...parts);
}

/** @param {Room} room */
function rulesButton(room) {
  const open = attempt(() => (mayHost(room) ? openOptions(room) : openRules(room.view)));
  const label = mayHost(room) ? tr('Change the rules') : tr('The rules');
  return button(label, open, { 'data-key': 'rules', 'data-action': 'rules' });
}

/**
 * @param {Room} room
 * @returns {(online: boolean) => void} Brings it up to date.
 */
function draw(room) {
  const inviting = html('div', { class: 'card big-invitation' });
  const seats = html('div', { class: 'big-seats' });
  const rules = html('div');
  const notice = new NoticeSlot();
  const footer = startFooter(room);
  const { name } = room.view;
  footer.element.append(rules);
  showScreen(
    html(
      'main',
      { class: 'big-page big-lobby' },
      inviting,
      bigHeader(name ? html('h1', { class: 'title' }, name) : title()),
      seats,
      html('div', { class: 'big-notice', 'aria-live': 'polite' }, notice.element),
      footer.element,
    ),
  );
  invitation(room.view).then((parts) => fill(inviting, ...parts), showError);
  return (online) => {
    seats.classList.toggle('crowded', isForSix(room.view.rules) || hasTeams(room.view.rules));
    refill(seats, ...coloursOnBoard(room.view).map((colour) => seatCard(room, colour)));
    refill(rules, rulesButton(room));
    notice.keep(requestNotice(room) ?? swapNotice(room) ?? null);
    footer.update(online ? '' : offlineInWords(room));
  };
}

/**
 * @param {Room} room
 * @returns {() => void} Takes the screen down again.
 */
export function showBigLobby(room) {
  const life = new AbortController();
  let online = true;
  let update = draw(room);
  onLanguage(() => {
    update = draw(room);
    update(online);
  }, life.signal);
  const unsubscribe = room.subscribe((message) => {
    online = message.type === 'link' ? message.online : online;
    update(online);
  });
  const stopReadying = keepReady(room);
  save('lastOnBigScreen', room.view.room);
  return () => {
    life.abort();
    stopReadying();
    unsubscribe();
    closeSheets();
  };
}
