// What a screen reader hears.

import { html } from '../../base/dom.js';

const LINES_KEPT = 40;

/** Each line is added once, so it is read once, and in order. */
export class Announcer {
  element = html('div', {
    class: 'unseen',
    role: 'log',
    'aria-live': 'polite',
    'aria-relevant': 'additions',
  });

  /** @param {string} text */
  say(text) {
    if (text) {
      this.element.append(html('p', {}, text));
    }
    while (this.element.children.length > LINES_KEPT) {
      this.element.firstElementChild?.remove();
    }
  }
}
