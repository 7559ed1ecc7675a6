// Hearing of one's turn while the page is closed: by a push, or else by a reminder in a chat app.

import { language, N_, onLanguage, tr } from '../app/language.js';
import { nameAmong } from '../app/names.js';
import * as push from '../app/push.js';
import { Refusal } from '../backend/refusal.js';
import { linkTo, pushKey } from '../backend/rooms.js';
import { button, html } from '../base/dom.js';
import { attempt } from '../ui/errors.js';
import { refill } from '../ui/screen.js';
import { openSheet } from '../ui/sheet.js';
import { linkControls } from './lobby/invitation.js';

/** @import { Room } from '../backend/index.js' */
/** @import { Notice } from '../ui/notice.js' */

const OBSTACLES = {
  insecure: N_('Notifications need an address that begins with https.'),
  not_installed: N_(
    'On an iPhone or iPad, notifications need iOS 16.4 or later, and the game on the home screen: tap Share in the browser, and then Add to Home Screen. Open this game from there.',
  ),
  unsupported: N_(
    'This browser cannot show notifications. Open the game in another, such as Chrome or Firefox.',
  ),
  denied: N_('Notifications are blocked for this page. Allow them in the settings of the browser.'),
  no_server: N_('This server sends no notifications.'),
  failed: N_('The browser could not turn notifications on. A private window never can.'),
};

/** @param {Room} room */
async function subscribeRoom(room) {
  const key = await pushKey();
  if (key) {
    await room.subscribeToPushes({ ...(await push.subscribe(key)), language: language() });
  }
}

/**
 * Once notifications are on, they are so in each room in which this device has a seat.
 * @param {Room} room
 * @param {AbortSignal} signal Ends it.
 */
export function keepNotified(room, signal) {
  let subscribedAs = '';
  const update = () => {
    if (!push.isPushOn() || room.seats().length === 0) {
      subscribedAs = '';
      return;
    }
    const now = [language(), ...room.seats()].join();
    if (now !== subscribedAs) {
      subscribedAs = now;
      // The next visit tries again.
      subscribeRoom(room).catch(() => undefined);
    }
    if (!document.hidden) {
      push.closeNotifications(room.view.room).catch(() => undefined);
    }
  };
  room.subscribe(({ type }) => (type === 'view' || type === 'me') && update());
  onLanguage(update, signal);
  document.addEventListener('visibilitychange', update, { signal });
}

/** @param {Room} room */
async function turnOn(room) {
  if (await push.askPermission()) {
    await subscribeRoom(room);
    push.choosePush('on');
  }
}

async function turnOff() {
  await push.unsubscribe();
  push.choosePush('off');
}

/**
 * @param {Room} room
 * @param {boolean} serverPushes
 */
function pushControls(room, serverPushes) {
  const element = html('div', { class: 'stack', 'aria-live': 'polite' });
  /** @param {boolean} hasFailed */
  const show = (hasFailed) => {
    const obstacle = serverPushes ? push.pushObstacle() : 'no_server';
    if (obstacle) {
      refill(element, html('p', { class: 'note' }, tr(OBSTACLES[obstacle])));
      return;
    }
    const isOn = push.isPushOn();
    const toggle = attempt(async () => {
      try {
        await (isOn ? turnOff() : turnOn(room));
        show(false);
      } catch (error) {
        if (error instanceof Refusal) {
          throw error;
        }
        show(true);
      }
    });
    refill(
      element,
      html('p', {}, explanation(isOn)),
      hasFailed && html('p', { class: 'note' }, tr(OBSTACLES.failed)),
      button(isOn ? tr('Turn notifications off') : tr('Turn notifications on'), toggle, {
        class: isOn ? 'button' : 'button primary',
        'data-action': isOn ? 'push-off' : 'push-on',
        'data-key': 'push',
      }),
    );
  };
  show(false);
  return element;
}

/** @param {boolean} isOn */
function explanation(isOn) {
  return isOn
    ? tr('Notifications are on, for all the games that you open on this device.')
    : tr(
        'While the game is closed, this device can tell you of your turn, a nudge, a request for a seat and a rematch. The browser will ask for your permission.',
      );
}

/** @param {Room} room */
function reminderInWords(room) {
  const { seats, turn, phase } = room.view;
  const isAnothers =
    turn && phase !== 'lobby' && seats[turn]?.kind === 'human' && !room.seats().includes(turn);
  return isAnothers
    ? tr('{name}, it is your turn.', { name: nameAmong(seats, turn) })
    : tr('We are waiting for you!');
}

/** @param {Room} room */
export async function openNotifications(room) {
  const [key, { link }] = await Promise.all([pushKey(), linkTo(`r/${room.view.room}`)]);
  openSheet(
    tr('Notifications'),
    pushControls(room, Boolean(key)),
    html(
      'div',
      { class: 'invitation' },
      html('p', { class: 'quiet' }, tr('You can also remind each other in a chat app:')),
      ...linkControls(link, reminderInWords(room)),
    ),
  );
}

/**
 * A game over days offers them once, while it is another's turn.
 * @param {Room} room
 * @param {() => void} redraw
 * @returns {Notice | null}
 */
export function notificationsOffer(room, redraw) {
  const { days, phase, waiting_for: awaited } = room.view;
  const mine = room.seats();
  const isWaiting = mine.length > 0 && !mine.some((colour) => awaited.includes(colour));
  if (!days || phase === 'over' || !isWaiting || push.pushChoice()) {
    return null;
  }
  const dismiss = () => {
    push.choosePush('off');
    redraw();
  };
  const open = attempt(() => openNotifications(room).then(dismiss));
  return { text: tr('Hear when it is your turn?'), answers: [[tr('Notify me'), open]], dismiss };
}
