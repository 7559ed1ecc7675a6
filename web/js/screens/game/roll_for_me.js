// "Roll for me". A room's server does the rolling; at one device the screen does, as it catches up.

import { tr } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { changeSettings, settings } from '../../app/settings.js';
import { isRoom } from '../../backend/index.js';
import { storedRoom, updateStoredRoom } from '../../backend/room_storage.js';
import { attempt } from '../../ui/errors.js';
import { ICONS } from '../../ui/icons.js';
import { choicesOf } from './prompt_text.js';

/** @import { OpenGame } from '../../backend/index.js' */
/** @import { Colour, View } from '../../base/types.js' */
/** @import { Notice } from '../../ui/notice.js' */

const TIP = 'roll_for_me';
/** A die that goes round by itself. */
const ROLLING =
  'M8 8h8v8H8zM12 12h.01M2 12a10 10 0 0 1 18-6M21 2v4.5h-4.5M22 12a10 10 0 0 1-18 6M3 22v-4.5h4.5';

/** Tells the game screen of a change that brings no new view. */
export const autoChanges = new EventTarget();
const announceChange = () => autoChanges.dispatchEvent(new Event('change'));

/** The one offer, which stands until its seat has a choice. @type {{room: string, colour: Colour} | null} */
let offer = null;

/** @param {OpenGame} game */
export const seatsThatMay = (game) =>
  game.view.dice === 'manual' || game.view.phase === 'over' ? [] : game.seats();

/** @param {OpenGame} game */
export const seatsOn = (game) =>
  seatsThatMay(game).filter((colour) =>
    isRoom(game) ? game.view.seats[colour]?.auto : storedRoom(game.view.room).auto?.[colour],
  );

/**
 * @param {OpenGame} game
 * @param {Colour[]} seats
 * @param {boolean} on
 */
export async function setAuto(game, seats, on) {
  offer = null;
  for (const colour of seats) {
    if (isRoom(game)) {
      await game.act({ action: 'auto', rev: game.view.rev, ...{ on } }, colour);
    } else {
      updateStoredRoom(game.view.room, (room) => (room.auto = { ...room.auto, [colour]: on }));
      announceChange();
    }
  }
}

/**
 * Whether the screen is to act for the seat. What was just undone is not played over, and a
 * hidden tab waits to be seen.
 * @param {OpenGame} game
 * @param {View} view
 */
export const actsAtDevice = (game, view) =>
  !isRoom(game) &&
  !view.redoable &&
  !document.hidden &&
  seatsOn(game).some((colour) => colour === (view.opening_next ?? view.turn));

/**
 * Off for all here, or else on for the one whose turn it is, or for the only one.
 * @param {OpenGame} game
 */
export function switchAuto(game) {
  const [on, may] = [seatsOn(game), seatsThatMay(game)];
  const next = may.filter((colour) => may.length === 1 || colour === game.view.turn);
  return on.length > 0 ? setAuto(game, on, false) : setAuto(game, next, true);
}

/**
 * @param {OpenGame} game
 * @param {View} open The view to act on.
 */
function reviewOffer(game, open) {
  const colour = seatsThatMay(game).find((each) => each === open.turn);
  if (colour && open.offer_auto && !settings.tipsSeen.includes(TIP)) {
    offer = { room: open.room, colour };
    changeSettings({ tipsSeen: [...settings.tipsSeen, TIP] });
  } else if (colour === offer?.colour && choicesOf(open).length > 1) {
    offer = null;
  }
}

/**
 * @param {OpenGame} game
 * @param {View | null} open The view to act on, if any.
 * @returns {Notice | null}
 */
export function autoNotice(game, open) {
  const on = seatsOn(game);
  if (on.length > 0) {
    const names = on.map((colour) => nameAmong(game.view.seats, colour)).join(', ');
    return {
      text:
        game.seats().length > 1 ? tr('Rolling for: {names}', { names }) : tr('Rolling for you.'),
      answers: [[tr('Roll by hand'), attempt(() => setAuto(game, on, false))]],
      picture: ICONS.pause,
      optional: true,
    };
  }
  if (open) {
    reviewOffer(game, open);
  }
  const offered = seatsThatMay(game).filter((colour) => colour === offer?.colour);
  if (offer?.room !== game.view.room || offered.length === 0) {
    return null;
  }
  return {
    text: tr('Nothing to choose for a while?'),
    answers: [[tr('Roll for me'), attempt(() => setAuto(game, offered, true))]],
    picture: ROLLING,
    optional: true,
    canWait: true,
    dismiss() {
      offer = null;
      announceChange();
    },
  };
}
