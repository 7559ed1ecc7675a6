// The replay's buttons and keys.

import { tr } from '../../app/language.js';
import { fill, html, icon, set } from '../../base/dom.js';
import { iconButton } from '../../ui/buttons.js';

/** @import { Player } from './replay_player.js' */

const PLAY = 'M8 5v14l11-7z';
const PAUSE = 'M8 5v14M16 5v14';

/**
 * @param {Player} player
 * @param {AbortSignal} signal
 */
function listenToKeys(player, signal) {
  /** @type {Record<string, () => unknown>} */
  const commands = {
    ArrowLeft: () => player.seek(player.at - 1),
    ArrowRight: () => player.step(),
    Home: () => player.seek(0),
    End: () => player.seek(Infinity),
    ' ': () => player.toggle(),
  };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const command = commands[event.key];
    const pressesButton = event.key === ' ' && document.activeElement?.matches('button, summary');
    const choosesSeat =
      event.key.startsWith('Arrow') && document.activeElement?.matches('[type=radio]');
    if (
      command &&
      !pressesButton &&
      !choosesSeat &&
      !event.altKey &&
      !event.ctrlKey &&
      !event.metaKey
    ) {
      event.preventDefault();
      command();
    }
  };
  addEventListener('keydown', onKey, { signal });
}

/**
 * @param {Player} player
 * @param {AbortSignal} signal
 */
export function createControls(player, signal) {
  const play = iconButton(PLAY, tr('Play through'), () => player.toggle(), 'play');
  const element = html(
    'div',
    { class: 'replay-controls' },
    iconButton('M6 5v14M18 5l-7 7 7 7', tr('To the start'), () => player.seek(0), 'start'),
    iconButton('M15 5l-7 7 7 7', tr('One roll back'), () => player.seek(player.at - 1), 'back'),
    play,
    iconButton('M9 5l7 7-7 7', tr('One roll on'), () => player.step(), 'next'),
    iconButton('M18 5v14M6 5l7 7-7 7', tr('To the end'), () => player.seek(Infinity), 'end'),
  );
  listenToKeys(player, signal);
  const update = () => {
    const label = player.playing ? tr('Pause') : tr('Play through');
    // An icon that is replaced under a finger would lose the tap.
    if (play.title !== label) {
      set(play, { title: label, 'aria-label': label });
      fill(play, icon(player.playing ? PAUSE : PLAY));
    }
  };
  return { element, update };
}
