// A television's remote: the arrows move the focus to what lies that way, OK presses, Back goes back.

import { goHome } from '../../app/addresses.js';
import { screenRoot } from '../../ui/screen.js';
import { controlsInView, keepFocusOnControls, moveFocus, topSheet } from './focus.js';

/** @type {Record<string, import('./focus.js').Direction | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const BACK_KEYS = ['Escape', 'Backspace', 'BrowserBack', 'GoBack'];
/** LG's and Samsung's Back have a number, but no name. */
const BACK_CODES = [461, 10009];

/** Back must not drop a game that everyone is watching, so there it opens the menu. */
function goBack() {
  const sheet = topSheet();
  const [menu] = controlsInView('[data-action="menu"]');
  if (sheet) {
    sheet.close();
  } else if (menu) {
    menu.click();
  } else if (screenRoot.querySelector('.big-lobby')) {
    goHome();
  } else if (!screenRoot.querySelector('.big-home')) {
    history.back();
  }
}

/** @param {KeyboardEvent} event Whether it is for the text in a field. */
function isEditing({ key, target }) {
  if (!(target instanceof HTMLInputElement) || target.selectionStart === null || target.readOnly) {
    return false;
  }
  return (
    key === 'Backspace' ||
    (key === 'ArrowLeft' && target.selectionStart > 0) ||
    (key === 'ArrowRight' && target.selectionStart < target.value.length)
  );
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | undefined} Nothing where the page or the browser knows the key.
 */
function meaningOf({ key, keyCode, repeat, target }) {
  const arrow = ARROWS[key];
  const focused = target instanceof HTMLElement ? target : document.body;
  if (arrow?.[1] && focused.matches('[data-move]')) {
    return () => controlsInView('.tools .tile:enabled').at(-1)?.focus();
  }
  if (arrow) {
    // Left and right go round the pieces, and move a slider.
    const isTaken = arrow[0] && focused.matches('[data-move], [type="range"]');
    return isTaken ? undefined : () => moveFocus(arrow);
  }
  if (BACK_KEYS.includes(key) || BACK_CODES.includes(keyCode)) {
    return () => repeat || goBack();
  }
  if (key === 'Enter' && focused.closest('.arriving')) {
    // It was meant for the die, whose place the end card has just taken.
    return () => undefined;
  }
  const isChoice = focused.matches('[type="checkbox"], [type="radio"]');
  return key === 'Enter' && isChoice ? () => focused.click() : undefined;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isOurs = !(event.altKey || event.ctrlKey || event.metaKey || isEditing(event));
  const meaning = isOurs && meaningOf(event);
  if (meaning) {
    event.preventDefault();
    event.stopPropagation();
    meaning();
  }
}

/** @param {AbortSignal} signal Ends the listening. */
export function listenToRemote(signal) {
  addEventListener('keydown', onKey, { signal, capture: true });
  keepFocusOnControls(signal);
}
