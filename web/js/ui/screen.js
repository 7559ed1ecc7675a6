// What the screens share: showing one, keeping the focus, and telling of trouble.

import { pawnIcon } from './art.js';
import { button, fill, html, icon, set } from '../base/dom.js';
import { tr } from '../app/language.js';
import { ignoreSecondTap } from './double_tap.js';
import { goHome } from '../app/addresses.js';

/** @import { Child } from '../base/dom.js' */

export const stage = /** @type {HTMLElement} */ (document.getElementById('screen'));

/** Moves the focus to the new screen's heading, which a screen reader then says. */
export function focusHeading() {
  const heading = stage.querySelector('h1');
  if (heading) {
    set(heading, { tabindex: -1 });
    heading.focus({ preventScroll: true });
  }
  scrollTo(0, 0);
}

export function closeSheets() {
  for (const sheet of document.querySelectorAll('dialog')) {
    sheet.close();
  }
}

/** @param {HTMLElement} screen */
export function showScreen(screen) {
  fill(stage, screen);
  ignoreSecondTap();
  focusHeading();
}

/**
 * Fills an element anew. The focus stays on the control with the same `data-key`, if there is one.
 * @param {HTMLElement} element
 * @param {Child[]} children
 */
export function refill(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  fill(element, ...children);
  if (focused instanceof HTMLElement) {
    const twin = element.querySelector(`[data-key="${focused.dataset.key}"]`);
    const heir = twin ?? element.closest('dialog, main')?.querySelector('[tabindex]');
    if (heir instanceof HTMLElement) {
      heir.focus({ preventScroll: true });
    }
  }
}

/**
 * @param {string} path The icon's.
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} key
 */
export function iconButton(path, label, onclick, key) {
  const attributes = {
    type: 'button',
    class: 'icon-button',
    'aria-label': label,
    title: label,
    'data-key': key,
  };
  return html('button', { ...attributes, onclick }, icon(path));
}

/**
 * A wide button with an icon.
 * @param {string} path
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} action Names it for scripts.
 */
export function tile(path, label, onclick, action) {
  const attributes = {
    type: 'button',
    class: 'button tile',
    'data-action': action,
    'data-key': action,
  };
  return html('button', { ...attributes, onclick }, icon(path), html('span', {}, label));
}

/**
 * @param {HTMLElement} heading
 * @param {Child} [tool]
 */
export function pageHeader(heading, tool) {
  const back = iconButton('M15 5l-7 7 7 7', tr('Main menu'), goHome, 'home');
  return html('header', { class: 'page-header' }, back, heading, tool);
}

/** @param {unknown} error Only a refusal has words for the player. */
export function inWords(error) {
  return error instanceof Error && 'code' in error
    ? error.message
    : tr('Something went wrong. Try again.');
}

/** @param {unknown} error */
export function complain(error) {
  const note = html('p', { class: 'complaint', role: 'alert' }, inWords(error));
  document.querySelector('.complaint')?.remove();
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? stage.firstElementChild)?.append(note);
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
      complain(error);
    } finally {
      working = false;
      document.body.classList.remove('working');
    }
  };
}

/** @param {unknown} error Why a screen cannot be shown. */
export function showTrouble(error) {
  showScreen(
    html(
      'main',
      { class: 'page lone' },
      pawnIcon('red'),
      html('h1', {}, tr("Don't be angry!")),
      html('p', {}, inWords(error)),
      button(tr('Main menu'), goHome, { class: 'button primary' }),
      button(tr('Try again'), () => location.reload()),
    ),
  );
}
