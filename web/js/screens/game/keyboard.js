// The keyboard. Every key here also has a button.

import { hasOpenSheet } from '../../ui/sheet.js';

/**
 * @typedef {object} KeyTargets
 * @property {() => HTMLElement[]} moves
 * @property {HTMLElement} prompt
 * @property {Record<string, (event: Event) => unknown>} commands By the key's code, so any layout will do.
 */

/** @param {string} key */
const isPress = (key) => key === ' ' || key === 'Enter';

/**
 * @param {HTMLElement[]} moves
 * @param {number} by
 */
function focusNext(moves, by) {
  const index = moves.findIndex((move) => move === document.activeElement);
  moves.at((index + by) % moves.length)?.focus();
}

/**
 * @param {KeyboardEvent} event
 * @param {KeyTargets} targets
 * @returns {((event: Event) => unknown) | undefined}
 */
function meaningOf({ key, code, target }, { moves, prompt, commands }) {
  /** @param {string} selector */
  const clicking = (selector) => () =>
    /** @type {HTMLElement | null} */ (prompt.querySelector(selector))?.click();
  if (key.startsWith('Arrow') && moves().length > 0) {
    return () => focusNext(moves(), key === 'ArrowLeft' || key === 'ArrowUp' ? -1 : 1);
  }
  if (/^[1-6]$/.test(key)) {
    return clicking(`:not([hidden]) > [data-die="${key}"]`);
  }
  if (isPress(key) && !(target instanceof Element && target.closest('button, a'))) {
    return moves().length > 0 ? () => moves()[0].focus() : clicking('[data-action="roll"]');
  }
  return commands[key === '?' ? 'KeyR' : code];
}

/**
 * @param {KeyTargets} targets
 * @param {AbortSignal} signal
 */
export function listenToKeys(targets, signal) {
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
