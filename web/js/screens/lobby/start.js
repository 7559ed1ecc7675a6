// Starting a game. The host starts a room's first, and each later one starts when all are ready.

import { isBigScreen } from '../../app/environment.js';
import { tr } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { byColour } from '../../base/colours.js';
import { button, html, set, setText } from '../../base/dom.js';
import { attempt } from '../../ui/errors.js';
import { openSheet } from '../../ui/sheet.js';
import { startsByItself } from './days.js';
import { countPlayers, freeSeats, mayHost, start, startWithout } from './host_actions.js';

/** @import { Room } from '../../backend/index.js' */
/** @import { Colour, View } from '../../base/types.js' */

/** @param {View} view */
const heldSeats = ({ seats }) =>
  byColour(seats).flatMap(([colour, { kind, name }]) =>
    kind === 'human' && name !== null ? [colour] : [],
  );

/** @param {View} view */
const unready = (view) => heldSeats(view).filter((colour) => !view.seats[colour]?.ready);

/**
 * @param {View} view
 * @param {Colour[]} colours
 */
const namesOf = ({ seats }, colours) =>
  colours.map((colour) => nameAmong(seats, colour)).join(', ');

/** @param {Room} room */
export const isReady = (room) => room.seats().some((colour) => room.view.seats[colour]?.ready);

/** @param {Room} room */
export const mayRematch = (room) =>
  room.seats().length > 0 || room.isHost() || room.me.people.some(({ games }) => games > 0);

/** @param {View} view Empty if nobody is. */
export function readyInWords(view) {
  const ready = heldSeats(view).filter((colour) => view.seats[colour]?.ready);
  return ready.length > 0 ? tr('Ready: {names}', { names: namesOf(view, ready) }) : '';
}

/** @param {Room} room */
export async function openNextLobby(room) {
  const { game } = room.view;
  const isDue = () => room.view.phase === 'over' && room.view.game === game;
  for (let tries = 3; tries > 0 && isDue(); tries--) {
    await room.act({ action: 'rematch', rev: room.view.rev });
  }
}

/**
 * Asks first while someone is typing a name, whom a start would leave out.
 * @param {Room} room
 * @param {() => Promise<unknown>} begin
 * @returns {Promise<boolean>} Whether it was done at once.
 */
async function unlessTyping(room, begin) {
  if (!room.presence?.typing) {
    await begin();
    return true;
  }
  const anyway = attempt(async () => {
    await begin();
    sheet.close();
  });
  const sheet = openSheet(
    tr('Start the game'),
    html('p', {}, tr('Someone is still typing a name.')),
    html(
      'div',
      { class: 'pair' },
      button(tr('Wait for them'), () => sheet.close(), {
        class: 'button primary',
        'data-action': 'wait',
      }),
      button(tr('Start anyway'), anyway, { 'data-action': 'start-anyway' }),
    ),
  );
  return false;
}

/** @param {Room} room */
async function getReady(room) {
  const send = () => room.act({ action: 'ready', rev: room.view.rev });
  const isLast = unready(room.view).every((colour) => room.seats().includes(colour));
  return isLast && freeSeats(room.view).length === 0 ? unlessTyping(room, send) : send();
}

/**
 * @param {Room} room
 * @returns {Promise<unknown>} False if the player is being asked.
 */
export async function askForRematch(room) {
  await openNextLobby(room);
  if (room.view.phase !== 'lobby') {
    return false;
  }
  if (room.seats().length > 0) {
    return getReady(room);
  }
  const isAllBots = byColour(room.view.seats).every(([, { kind }]) => kind === 'bot');
  return isAllBots && mayHost(room) ? start(room) : true;
}

/**
 * @typedef {object} Step What this device can do towards the start.
 * @property {string} label
 * @property {string} action Names it for scripts.
 * @property {() => unknown} work
 * @property {boolean} [quiet]
 */

/**
 * @param {Room} room
 * @returns {Step | undefined}
 */
function nextStep(room) {
  const { view, presence } = room;
  if (startsByItself(view)) {
    const work = () => unlessTyping(room, () => start(room));
    const mayStart = mayHost(room) && countPlayers(view) >= 2;
    return mayStart ? { label: tr('Start now'), action: 'start', work, quiet: true } : undefined;
  }
  // Whoever holds a television's remote can see that those who are here are ready.
  const isInSight = (/** @type {Colour} */ colour) =>
    isBigScreen() && room.seats().length === 0 && presence?.seats[colour] !== 'gone';
  const awaited = view.game > 1 ? unready(view).filter((colour) => !isInSight(colour)) : [];
  if (awaited.some((colour) => room.seats().includes(colour))) {
    return { label: tr('I am ready'), action: 'ready', work: () => getReady(room) };
  }
  if (mayHost(room) && awaited.length === 0) {
    const work = () => unlessTyping(room, () => start(room));
    return { label: tr('Start the game'), action: 'start', work };
  }
  if (mayHost(room) && awaited.every((colour) => presence?.seats[colour] === 'gone')) {
    const work = () => unlessTyping(room, () => startWithout(room, awaited));
    const label = tr('Start without: {names}', { names: namesOf(view, awaited) });
    return { label, action: 'start-without', work };
  }
  if (presence?.overdue && isReady(room) && countPlayers(view) >= 2) {
    const work = () => unlessTyping(room, () => room.act({ action: 'start', rev: room.view.rev }));
    return { label: tr('Start anyway'), action: 'start-overdue', work, quiet: true };
  }
  const work = () => room.act({ action: 'ready', rev: room.view.rev, on: false });
  return isReady(room) ? { label: tr('Not yet'), action: 'unready', work, quiet: true } : undefined;
}

/** @param {Room} room */
function statusInWords(room) {
  const { view } = room;
  const awaited = unready(view).filter((colour) => !room.seats().includes(colour));
  if (room.presence?.typing && room.seats().length > 0) {
    return tr('Someone is still typing a name.');
  }
  if (startsByItself(view) && freeSeats(view).length > 0) {
    return tr('The game starts once everyone has sat down. You can close the page.');
  }
  if (countPlayers(view) < 2) {
    return tr('Waiting for the others.');
  }
  if ((view.game > 1 || view.days) && awaited.length > 0) {
    return tr('Not ready yet: {names}', { names: namesOf(view, awaited) });
  }
  if (!mayHost(room) && (view.game === 1 || freeSeats(view).length > 0)) {
    return tr('The host will start the game.');
  }
  const taken = byColour(view.seats).flatMap(([colour, { name }]) => (name ? [colour] : []));
  return tr('At the table: {players}.', { players: namesOf(view, taken) });
}

/**
 * A lobby's footer: whom the start waits for, and the one button towards it.
 * @param {Room} room
 */
export function startFooter(room) {
  const status = html('p', { role: 'status' });
  const isTooEarly = () => nextStep(room)?.action === 'start' && countPlayers(room.view) < 2;
  const go = button(
    '',
    attempt(() => isTooEarly() || nextStep(room)?.work()),
  );
  /** @param {string} [trouble] Is said in place of the status. */
  const update = (trouble) => {
    const step = nextStep(room);
    setText(status, trouble || statusInWords(room));
    setText(go, step?.label ?? '');
    go.hidden = !step;
    go.dataset.action = step?.action ?? '';
    go.className = step?.quiet ? 'button' : 'button primary large';
    // A remote's focus waits on it, which a disabled button would not allow.
    set(go, { [isBigScreen() ? 'aria-disabled' : 'disabled']: isTooEarly() && 'true' });
  };
  return { element: html('div', { class: 'page-footer' }, status, go), update };
}
