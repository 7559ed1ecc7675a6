// The menu of a game in progress.

import { goHome, goToLeague } from '../../app/addresses.js';
import { N_, tr } from '../../app/language.js';
import { canBecomeRoom, isRoom } from '../../backend/index.js';
import { byColour } from '../../base/colours.js';
import { button, html } from '../../base/dom.js';
import { tile } from '../../ui/buttons.js';
import { offerDownload } from '../../ui/download.js';
import { attempt } from '../../ui/errors.js';
import { ICONS } from '../../ui/icons.js';
import { openSheet } from '../../ui/sheet.js';
import { bigScreenTile } from '../big_screen/offer.js';
import { openInvitation, openSeatMove } from '../lobby/invitation.js';
import { openSeatOffer, openSeatsIn, openTurnIntoRoom } from '../lobby/open_seats.js';
import { openNotifications } from '../notifications.js';
import { openFaces } from '../own_faces.js';
import { openRules } from '../rules_sheet.js';
import { canBeAsked, openAsking } from '../seat_requests.js';
import { openTranslatedSheet, settingsFields } from '../settings_sheet.js';
import { leaveForGood, seatsInPlay, stepAway } from './leaving.js';
import { hasRemotePlayers } from './prompt_text.js';
import { openDice } from './roll_counts.js';
import { autoFields } from './roll_for_me_fields.js';

/** @import { OpenGame, Room } from '../../backend/index.js' */
/** @import { View } from '../../base/types.js' */

/** @param {View} view */
export const recordName = ({ code, game }) => `${code}-${game}.covece`;

/**
 * @param {OpenGame} room
 * @param {View} [view] Of the game that is wanted.
 */
export async function downloadRecord(room, view = room.view) {
  offerDownload(recordName(view), await room.record(view.game));
}

/** @param {OpenGame} room */
function confirmEnd(room) {
  const othersHaveASay = byColour(room.view.seats).some(
    ([colour, seat]) => seat.kind === 'human' && !seat.stand_in && !room.seats().includes(colour),
  );
  const end = attempt(async () => {
    await room.act({ action: 'end', rev: room.view.rev });
    sheet.close();
  });
  const sheet = openSheet(
    tr('End the game early'),
    html(
      'p',
      {},
      othersHaveASay
        ? tr('The game ends if the others agree.')
        : tr('The game ends as it stands now.'),
    ),
    html(
      'div',
      { class: 'pair' },
      button(tr('No, play on'), () => sheet.close()),
      button(tr('Yes, end it'), end, { class: 'button primary', 'data-action': 'confirm-end' }),
    ),
  );
}

/**
 * @param {Room} room
 * @param {(work: () => unknown) => () => unknown} instead Closes the menu first.
 */
function seatTiles(room, instead) {
  /** @type {(icon: string, label: string, open: (room: Room) => unknown, action: string) => Node} */
  const offer = (icon, label, open, action) =>
    tile(
      icon,
      label,
      instead(() => open(room)),
      action,
    );
  const { view } = room;
  const seated = room.seats().length > 0;
  const mayAsk = !seated && canBeAsked(view);
  const mayLeave = seated && hasRemotePlayers(view, room.seats());
  return [
    mayLeave && offer(ICONS.bell, tr('Notifications'), openNotifications, 'notifications'),
    room.me.people.length > 0 &&
      offer(ICONS.phone, tr('Move to another device'), openSeatMove, 'move-seat'),
    (mayAsk || openSeatsIn(view).length > 0) &&
      offer(ICONS.pawn, tr('Take a seat'), mayAsk ? openAsking : openSeatOffer, 'sit'),
    mayLeave &&
      ['roll', 'move'].includes(view.phase) &&
      seatsInPlay(room).length > 0 &&
      offer(ICONS.pause, tr('Step away'), stepAway, 'step-away'),
    mayLeave && offer(ICONS.door, tr('Leave for good'), leaveForGood, 'quit'),
  ];
}

/**
 * @param {OpenGame} room
 * @param {View} view Of the game on show, which may be the one before the room's.
 */
export function openMenu(room, view) {
  const latest = () => (room.view.game === view.game ? room.view : view);
  /** @param {() => unknown} work */
  const instead = (work) =>
    attempt(() => {
      sheet.close();
      return work();
    });
  const does = {
    rules: instead(() => openRules(latest())),
    dice: instead(() => openDice(latest())),
    faces: instead(() => openFaces(room)),
    invite: instead(() => openInvitation(room.view)),
    league: () => goToLeague(view.room),
    toRoom: instead(() => canBecomeRoom(room) && openTurnIntoRoom(room)),
    record: instead(() => downloadRecord(room, latest())),
    end: instead(() => confirmEnd(room)),
  };
  const content = () => {
    const seated = room.seats().length > 0;
    const [pace, ...otherFields] = settingsFields();
    const tiles = html(
      'div',
      { class: 'tiles' },
      tile(ICONS.book, tr('The rules'), does.rules, 'rules'),
      tile(ICONS.die, tr('What everyone has rolled'), does.dice, 'dice'),
      seated && tile(ICONS.face, tr('Choose a face'), does.faces, 'faces'),
      isRoom(room) && tile(ICONS.friends, tr('Invite'), does.invite, 'invite'),
      isRoom(room) && tile(ICONS.cup, tr('The league'), does.league, 'league'),
      ...(isRoom(room) ? seatTiles(room, instead) : []),
      canBecomeRoom(room) &&
        tile(ICONS.friends, tr('Play on other devices'), does.toRoom, 'to-room'),
      bigScreenTile(room),
      tile(ICONS.download, tr('Download the record'), does.record, 'record'),
      seated &&
        latest().phase !== 'over' &&
        !room.view.proposal &&
        tile(ICONS.flag, tr('End the game early'), does.end, 'end'),
      tile(ICONS.home, tr('Main menu'), goHome, 'home'),
    );
    return [...autoFields(room, () => sheet.close()), pace, tiles, ...otherFields];
  };
  const sheet = openTranslatedSheet(N_('Menu'), content);
}
