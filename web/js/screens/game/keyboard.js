// The keyboard. Every key here also has a button.

import { onLanguage, tr } from '../../app/language.js';
import { set } from '../../base/dom.js';
import { hasOpenSheet } from '../../ui/open_sheets.js';

/**
 * @typedef {object} KeyTargets
 * @property {import('../../board/board.js').Board} board
 * @property {import('./prompt.js').Prompt} prompt
 * @property {Record<string, (event: Event) => unknown>} commands By the key's code, so any layout will do.
 */

/** @param {string} key */
const isPress = (key) => key === ' ' || key === 'Enter';

/**
 * @param {HTMLElement[]} moves
 * @param {number} by
 */
export function focusNext(moves, by) {
  const index = moves.findIndex((move) => move === document.activeElement);
  moves.at((index + by) % moves.length)?.focus();
}

/** @param {KeyTargets['prompt']} prompt */
function pressDie({ element, rollButton }) {
  if (document.activeElement !== element) {
    rollButton.focus({ preventScroll: true });
  }
  rollButton.click();
}

/**
 * @param {KeyboardEvent} event
 * @param {KeyTargets} targets
 * @returns {((event: Event) => unknown) | undefined}
 */
function meaningOf({ key, code, target }, { board, prompt, commands }) {
  const moves = board.moveButtons;
  /** @param {string} selector */
  const clicking = (selector) => () =>
    /** @type {HTMLElement | null} */ (prompt.element.querySelector(selector))?.click();
  if (key.startsWith('Arrow') && moves.length > 0) {
    return () => focusNext(moves, key === 'ArrowLeft' || key === 'ArrowUp' ? -1 : 1);
  }
  if (/^[1-6]$/.test(key)) {
    return clicking(`:not([hidden]) > [data-die="${key}"]`);
  }
  if (isPress(key) && !(target instanceof Element && target.closest('button, a'))) {
    return moves.length > 0 ? () => moves[0].focus() : () => pressDie(prompt);
  }
  return commands[key === '?' ? 'KeyR' : code];
}

/**
 * A screen reader keeps letters and arrows for itself, except in such a widget as a toolbar. So the
 * die and the moves, between which the focus goes in play, are one.
 * @param {KeyTargets} targets
 * @param {AbortSignal} signal
 */
function claimKeys({ board, prompt }, signal) {
  const name = () => set(prompt.element, { 'aria-label': tr('Game') });
  name();
  onLanguage(name, signal);
  set(board.moveGroup, { id: 'moves', role: 'group' });
  set(prompt.element, {
    role: 'toolbar',
    'aria-owns': 'moves',
    'aria-description': tr(
      'Space rolls and moves, the arrows choose, P reads the position, and M opens the menu.',
    ),
    // Once is enough to hear that.
    onfocusout: () => prompt.element.removeAttribute('aria-description'),
  });
}

/**
 * @param {KeyTargets} targets
 * @param {AbortSignal} signal
 */
export function listenToKeys(targets, signal) {
  claimKeys(targets, signal);
  addEventListener(
    'keydown',
    (event) => {
      // A held Enter would click the focused button over and over.
      if (event.repeat && isPress(event.key) && event.target instanceof HTMLButtonElement) {
        event.preventDefault();
      }
      const forUs = !(
        event.repeat ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        hasOpenSheet()
      );
      const meaning = forUs && meaningOf(event, targets);
      if (meaning) {
        event.preventDefault();
        meaning(event);
      }
    },
    { signal },
  );
}
