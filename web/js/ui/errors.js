// Telling the player what went wrong.

import { goHome } from '../app/addresses.js';
import { tr } from '../app/language.js';
import { button, html } from '../base/dom.js';
import { pawnIcon } from './art.js';
import { screenRoot, showScreen } from './screen.js';

/** @param {unknown} error Only a refusal has words for the player. */
export function errorText(error) {
  return error instanceof Error && 'code' in error
    ? error.message
    : tr('Something went wrong. Try again.');
}

/** @param {unknown} error */
export function showError(error) {
  const note = html('p', { class: 'complaint', role: 'alert' }, errorText(error));
  document.querySelector('.complaint')?.remove();
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? screenRoot.firstElementChild)?.append(
    note,
  );
  setTimeout(() => note.remove(), 6000);
}

let working = false;

/**
 * Makes a handler for slow work. A second tap does nothing meanwhile, and a failure is told.
 * @param {() => unknown} work
 */
export function attempt(work) {
  return async () => {
    if (working) {
      return;
    }
    working = true;
    document.body.classList.add('working');
    try {
      await work();
    } catch (error) {
      showError(error);
    } finally {
      working = false;
      document.body.classList.remove('working');
    }
  };
}

/** @param {unknown} error Why a screen cannot be shown. */
export function showErrorScreen(error) {
  showScreen(
    html(
      'main',
      { class: 'page lone' },
      pawnIcon('red'),
      html('h1', {}, tr("Don't be angry!")),
      html('p', {}, errorText(error)),
      button(tr('Main menu'), goHome, { class: 'button primary' }),
      button(tr('Try again'), () => location.reload()),
    ),
  );
}
