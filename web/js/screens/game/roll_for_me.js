// "Roll for me". A room's server does the rolling; at one device the screen does, as it catches up.

import { tr } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { changeSettings, settings } from '../../app/settings.js';
import { isRoom } from '../../backend/index.js';
import { storedRoom, updateStoredRoom } from '../../backend/room_storage.js';
import { attempt } from '../../ui/errors.js';
import { toggle } from '../../ui/forms.js';

/** @import { OpenGame } from '../../backend/index.js' */
/** @import { Colour, View } from '../../base/types.js' */
/** @import { Notice } from '../../ui/notice.js' */

const TIP = 'roll_for_me';

/** Tells the game screen of a change that brings no new view. */
export const autoChanges = new EventTarget();

/** @param {OpenGame} game */
const seatsThatMay = (game) =>
  game.view.dice === 'manual' || game.view.phase === 'over' ? [] : game.seats();

/** @param {OpenGame} game */
const seatsOn = (game) =>
  seatsThatMay(game).filter((colour) =>
    isRoom(game) ? game.view.seats[colour]?.auto : storedRoom(game.view.room).auto?.[colour],
  );

/**
 * @param {OpenGame} game
 * @param {Colour[]} seats
 * @param {boolean} on
 */
async function turn(game, seats, on) {
  for (const colour of seats) {
    if (isRoom(game)) {
      await game.act({ action: 'auto', rev: game.view.rev, ...{ on } }, colour);
    } else {
      updateStoredRoom(game.view.room, (room) => (room.auto = { ...room.auto, [colour]: on }));
      autoChanges.dispatchEvent(new Event('change'));
    }
  }
}

/**
 * Whether the screen is to act for the seat. What was just undone is not played over.
 * @param {OpenGame} game
 * @param {View} view
 */
export const actsAtDevice = (game, view) =>
  !isRoom(game) &&
  !view.redoable &&
  seatsOn(game).some((colour) => colour === (view.opening_next ?? view.turn));

/**
 * Off for all here, or else on for the one whose turn it is, or for the only one.
 * @param {OpenGame} game
 */
export function switchAuto(game) {
  const [on, may] = [seatsOn(game), seatsThatMay(game)];
  const next = may.filter((colour) => may.length === 1 || colour === game.view.turn);
  return on.length > 0 ? turn(game, on, false) : turn(game, next, true);
}

/** @param {OpenGame} game */
export function autoFields(game) {
  const seats = seatsThatMay(game);
  return seats.map((colour) =>
    toggle(
      `auto-${colour}`,
      tr('Roll for me'),
      seats.length > 1 ? nameAmong(game.view.seats, colour) : tr('It stops at each choice.'),
      seatsOn(game).includes(colour),
      (on) => attempt(() => turn(game, [colour], on))(),
    ),
  );
}

/** The view in which the one offer is being made. @type {View | null} */
let offeredIn = null;

/**
 * @param {OpenGame} game
 * @param {View | null} open The view to act on, if any.
 * @returns {Notice | null}
 */
export function autoNotice(game, open) {
  const flip = attempt(() => switchAuto(game));
  if (seatsOn(game).length > 0) {
    return { text: tr('Rolling for you.'), answers: [[tr('Roll by hand'), flip]], optional: true };
  }
  const isDue = open?.offer_auto && seatsThatMay(game).some((colour) => colour === open.turn);
  if (isDue && !settings.tipsSeen.includes(TIP)) {
    offeredIn = open;
    changeSettings({ tipsSeen: [...settings.tipsSeen, TIP] });
  }
  return isDue && open === offeredIn
    ? {
        text: tr('Nothing to choose for a while?'),
        answers: [[tr('Roll for me'), flip]],
        optional: true,
      }
    : null;
}
