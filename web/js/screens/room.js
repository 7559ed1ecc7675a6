// A room: its lobby before each game, and the game screen from then on.

import { goHome, goToReview, takeCarriedSeats } from '../app/addresses.js';
import { keepAwake } from '../app/wake_lock.js';
import { backend, isRoom } from '../backend/index.js';
import { noteView } from '../backend/kept_games.js';
import { isTemporary } from '../backend/refusal.js';
import { byColour } from '../base/colours.js';
import { ignoreSecondTap } from '../ui/double_tap.js';
import { attempt, showError, showErrorScreen } from '../ui/errors.js';
import { focusHeading, screenRoot } from '../ui/screen.js';
import { closeSheets } from '../ui/sheet.js';
import { openDiceCheck } from './game/dice_check.js';
import { mountGame } from './game/game.js';
import { openMenu } from './game/menu.js';
import { openDice } from './game/roll_counts.js';
import { showLobby } from './lobby/lobby.js';
import { openRules } from './rules_sheet.js';
import { takeFreshRoom } from './setup/draft.js';

/** @import { OpenGame } from '../backend/index.js' */

const REOPEN_AFTER_MS = 3000;

/** @param {OpenGame} room */
function showGame(room) {
  const unmount = mountGame(screenRoot, {
    connection: room,
    openMenu: attempt(() => openMenu(room)),
    openRules: attempt(() => openRules(room.view)),
    openDice: attempt(() => openDice(room.view)),
    checkDice: attempt(() => openDiceCheck(room)),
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

/**
 * Shows the lobby or the game, whichever the room is in.
 * @param {OpenGame} room
 * @param {AbortSignal} signal
 * @param {boolean} starting The first lobby is about to end, and so is not shown.
 */
function follow(room, signal, starting) {
  let shown = starting ? 'lobby' : '';
  /** @type {(() => void) | undefined} */
  let unmount;
  /** @param {boolean} inLobby */
  const show = (inLobby) => {
    const wanted = inLobby ? 'lobby' : 'game';
    if (wanted !== shown) {
      shown = wanted;
      unmount?.();
      unmount = inLobby && isRoom(room) ? showLobby(room) : showGame(room);
    }
  };
  const takeDown = () => {
    shown = '';
    unmount?.();
    unmount = undefined;
  };
  signal.addEventListener('abort', takeDown);
  keepAwake(signal);
  room.subscribe((message) => {
    if (message.type === 'view') {
      show(message.view.phase === 'lobby');
      noteView(room, message.view);
    } else if (message.type === 'gone') {
      takeDown();
      closeSheets();
      showErrorScreen(message.error);
    }
  });
}

/**
 * Says what is wrong meanwhile.
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function openOnceItAnswers(id, signal) {
  for (let tries = 0; ; tries++) {
    try {
      return await backend.openGame(id);
    } catch (error) {
      if (signal.aborted || !isTemporary(error)) {
        throw error;
      }
      if (tries === 0) {
        showErrorScreen(error);
      }
    }
    await new Promise((done) => setTimeout(done, REOPEN_AFTER_MS));
    signal.throwIfAborted();
  }
}

/**
 * @param {string} id
 * @param {AbortSignal} signal Ends the screen.
 */
export async function showRoom(id, signal) {
  const carried = takeCarriedSeats();
  const fresh = takeFreshRoom(id);
  const room = fresh ?? (await openOnceItAnswers(id, signal));
  const problem =
    carried && isRoom(room) && (await room.unpackSeats(carried).catch((error) => error));
  if (signal.aborted) {
    room.close();
    return;
  }
  signal.addEventListener('abort', () => room.close());
  const starting = fresh?.view.phase === 'lobby' && everyoneIsHere(room);
  follow(room, signal, starting);
  if (problem) {
    showError(problem);
  }
  if (starting) {
    await room.act({ action: 'start', rev: room.view.rev });
  }
}
