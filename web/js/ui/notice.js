// A place for words that stay while they hold, with the answers to them.

import { tr } from '../app/language.js';
import { button, fill, html, icon } from '../base/dom.js';
import { iconButton } from './buttons.js';
import { ICONS } from './icons.js';

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {[label: string, act: () => unknown][]} [answers]
 * @property {boolean} [optional] It needs no answer, so none stands out.
 * @property {boolean} [canWait] It lets a passing note have its time first.
 * @property {string} [picture] An icon for its first answer.
 * @property {() => unknown} [dismiss] Puts it away.
 */

/** In characters. On a phone, a longer text has its answers below it. */
const LONGEST_BESIDE_ANSWERS = 36;

export class NoticeSlot {
  element = html('div');
  /** @type {Notice | null} */
  #kept = null;

  get isTaken() {
    return this.#kept !== null;
  }

  /**
   * @param {Notice | null} notice Stays until it is replaced.
   * @returns {boolean} Whether its words are new.
   */
  keep(notice) {
    const unchanged = notice?.text === this.#kept?.text;
    this.#kept = notice;
    if (unchanged) {
      return false;
    }
    // The same words may come to be about another seat, so an answer is looked up when it is given.
    const answers = (notice?.answers ?? []).map(([label], index) =>
      button(label, () => this.#kept?.answers?.[index][1](), {
        class: index === 0 && !notice?.optional ? 'button primary' : 'button',
      }),
    );
    if (notice?.picture) {
      answers[0].prepend(icon(notice.picture));
    }
    const kinds = [
      notice && notice.text.length > LONGEST_BESIDE_ANSWERS && 'long',
      notice?.optional && 'optional',
    ];
    const dismiss = () => this.#kept?.dismiss?.();
    const close = notice?.dismiss && iconButton(ICONS.cross, tr('Close'), dismiss, 'dismiss');
    fill(
      this.element,
      notice &&
        html(
          'div',
          { class: ['notice', ...kinds].filter(Boolean).join(' ') },
          html('p', {}, notice.text),
          html('div', { class: 'answers' }, ...answers, close),
        ),
    );
    return true;
  }
}
