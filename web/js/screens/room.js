// A room: its lobby before each game, and the game screen from then on.

import { goHome, goToReview, replaceWithRoom, takeCarriedKeys } from '../app/addresses.js';
import { isBigScreen, isLocalId } from '../app/environment.js';
import { tr } from '../app/language.js';
import { keepAwake } from '../app/wake_lock.js';
import { backend, isRoom } from '../backend/index.js';
import { noteView } from '../backend/kept_games.js';
import { loadLater } from '../backend/later_files.js';
import { isRefusal, isTemporary, Moved, Refusal } from '../backend/refusal.js';
import { rememberView } from '../backend/room_storage.js';
import { byColour, hasTeams, isForSix } from '../base/colours.js';
import { html } from '../base/dom.js';
import { pawnIcon } from '../ui/art.js';
import { ignoreSecondTap } from '../ui/double_tap.js';
import { showError, showErrorScreen } from '../ui/errors.js';
import { closeSheets } from '../ui/open_sheets.js';
import { focusHeading, screenRoot, showScreen } from '../ui/screen.js';
import { mountGame } from './game/game.js';
import { fetchTheRest, withLater } from './load_later.js';
import { takeFreshRoom } from './setup/draft.js';

/** @import { OpenGame } from '../backend/index.js' */
/** @import { Later } from '../backend/later_files.js' */
/** @import { Ending } from './lobby/ending.js' */

const REOPEN_AFTER_MS = 3000;
const BLANK_MS = 1000;

/**
 * @param {OpenGame} room
 * @param {Later} [later] For a room.
 * @param {Ending} [ending] For a room.
 */
function showGame(room, later, ending) {
  const onShow = () => ending?.view ?? room.view;
  const unmount = mountGame(screenRoot, {
    connection: room,
    ended: room.view.phase === 'lobby' ? onShow() : undefined,
    nextGame: ending && (() => ending.controls()),
    roomNotices: (...screen) =>
      later && isRoom(room) ? new later.RoomNotices(room, ...screen) : undefined,
    companion: (stage) => later?.companionOf(room, stage),
    openMenu: withLater(({ openMenu }) => openMenu(room, onShow())),
    openRules: withLater(({ openRules }) => openRules(onShow())),
    openDice: withLater(({ openDice }) => openDice(onShow())),
    checkDice: withLater(({ openDiceCheck }) => openDiceCheck(room, onShow())),
    review: (game) => goToReview(room.view.room, game),
    leave: goHome,
  });
  ignoreSecondTap();
  focusHeading();
  return unmount;
}

/** @param {OpenGame} room */
function everyoneIsHere(room) {
  return byColour(room.view.seats).every(
    ([colour, { kind }]) => kind === 'bot' || room.seats().includes(colour),
  );
}

/** @param {unknown} error */
function showWhyGone(error) {
  if (error instanceof Moved) {
    replaceWithRoom(error.room);
  } else {
    showErrorScreen(error);
  }
}

/**
 * Shows the lobby or the game, whichever this device is at.
 * @param {OpenGame} room
 * @param {AbortSignal} signal
 * @param {boolean} starting The first lobby is about to end, and so is not shown.
 * @param {Later} [later] For a room.
 */
function follow(room, signal, starting, later) {
  let shown = starting ? 'lobby' : '';
  /** @type {(() => void) | undefined} */
  let unmount;
  const show = () => {
    const wanted = ending ? ending.screen() : 'game';
    if (wanted && wanted !== shown && !signal.aborted) {
      shown = wanted;
      unmount?.();
      const showLobby = isBigScreen() ? later?.showBigLobby : later?.showLobby;
      unmount =
        wanted === 'lobby' && isRoom(room) ? showLobby?.(room) : showGame(room, later, ending);
    }
  };
  const ending = later && isRoom(room) ? new later.Ending(room, show) : undefined;
  const takeDown = () => {
    shown = '';
    unmount?.();
    unmount = undefined;
  };
  signal.addEventListener('abort', takeDown);
  keepAwake(signal);
  room.subscribe((message) => {
    if (message.type === 'view') {
      show();
      noteView(room, message.view);
      if (isRoom(room) && room.seats().length > 0) {
        rememberView(message.view);
      }
      if (message.view.rolls > 0) {
        fetchTheRest();
      }
    } else if (message.type === 'restored' && shown === 'lobby') {
      showError(new Refusal('restored'));
    } else if (message.type === 'gone') {
      takeDown();
      closeSheets();
      showWhyGone(message.error);
    }
  });
}

/**
 * @param {string} id
 * @param {unknown} error
 */
function showWhyWaiting(id, error) {
  const message = tr(
    'This game needs a connection, and opens by itself once there is one. Meanwhile you can play at this device.',
  );
  const isOffline = !isLocalId(id) && isRefusal(error, 'unreachable');
  showErrorScreen(isOffline ? Object.assign(new Refusal('unreachable'), { message }) : error);
}

function showConnecting() {
  const heading = html('h1', {}, tr('Connecting to the game…'));
  showScreen(html('main', { class: 'page lone' }, pawnIcon('red'), heading));
}

/** @param {OpenGame} game Only the usual game at this device needs none of the later screens. */
async function laterFor({ view: { room, rules } }) {
  const isUsual = isLocalId(room) && !isBigScreen() && !isForSix(rules) && !hasTeams(rules);
  return isUsual ? undefined : loadLater();
}

/**
 * Says what is wrong meanwhile.
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function openOnceItAnswers(id, signal) {
  for (let tries = 0; ; tries++) {
    const isSilent = () => tries === 0 && !isLocalId(id) && !signal.aborted;
    const timer = setTimeout(() => isSilent() && showConnecting(), BLANK_MS);
    try {
      return await backend.openGame(id);
    } catch (error) {
      if (signal.aborted || !isTemporary(error)) {
        throw error;
      }
      if (tries === 0) {
        showWhyWaiting(id, error);
      }
    } finally {
      clearTimeout(timer);
    }
    await new Promise((done) => setTimeout(done, REOPEN_AFTER_MS));
    signal.throwIfAborted();
  }
}

/**
 * @param {string} id
 * @param {AbortSignal} signal Ends the screen.
 */
async function enter(id, signal) {
  const fresh = takeFreshRoom(id);
  const room = fresh ?? (await openOnceItAnswers(id, signal));
  const later = await laterFor(room);
  // Not before the room is open, since an update or the player may reload the page until then.
  const carried = signal.aborted ? [] : takeCarriedKeys();
  const problem =
    carried.length > 0 && isRoom(room) && (await room.adoptKeys(carried).catch((error) => error));
  if (signal.aborted) {
    room.close();
    return;
  }
  signal.addEventListener('abort', () => room.close());
  const starting = fresh?.view.phase === 'lobby' && everyoneIsHere(room);
  follow(room, signal, starting, later);
  if (isRoom(room)) {
    later?.shareFaces(room, signal);
  }
  if (problem) {
    showError(problem);
  }
  if (starting) {
    await room.act({ action: 'start', rev: room.view.rev });
  } else if (isRoom(room)) {
    later?.keepNotified(room, signal);
    await later?.offerOpenSeats(room).catch(showError);
  }
}

/**
 * @param {string} id
 * @param {AbortSignal} signal Ends the screen.
 */
export const showRoom = (id, signal) =>
  enter(id, signal).catch((error) => signal.aborted || showWhyGone(error));
