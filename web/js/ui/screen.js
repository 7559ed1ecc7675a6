// Showing a screen, and keeping the focus on it.

import { goHome } from '../app/addresses.js';
import { tr } from '../app/language.js';
import { fill, html, set } from '../base/dom.js';
import { iconButton } from './buttons.js';
import { ignoreSecondTap } from './double_tap.js';

/** @import { Child } from '../base/dom.js' */

export const screenRoot = /** @type {HTMLElement} */ (document.getElementById('screen'));

/** Moves the focus to the new screen's heading, which a screen reader then says. */
export function focusHeading() {
  const heading = screenRoot.querySelector('h1');
  if (heading) {
    set(heading, { tabindex: -1 });
    heading.focus({ preventScroll: true });
  }
  scrollTo(0, 0);
}

/** @param {HTMLElement} screen */
export function showScreen(screen) {
  fill(screenRoot, screen);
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
    const successor = twin ?? element.closest('dialog, main')?.querySelector('[tabindex]');
    if (successor instanceof HTMLElement) {
      successor.focus({ preventScroll: true });
    }
  }
}

/**
 * @param {HTMLElement} heading
 * @param {Child} [tool]
 */
export function pageHeader(heading, tool) {
  const back = iconButton('M15 5l-7 7 7 7', tr('Main menu'), goHome, 'home');
  return html('header', { class: 'page-header' }, back, heading, tool);
}
