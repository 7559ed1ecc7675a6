// Words that come and go: a passing note, a question that waits, and what is pinned to a corner.

import { tr } from '../../app/language.js';
import { byColour } from '../../base/colours.js';
import { button, fill, html } from '../../base/dom.js';

/** @import { Colour, Presence, View } from '../../base/types.js' */

/**
 * @typedef {object} Notice
 * @property {string} text
 * @property {[label: string, act: () => unknown][]} [answers]
 * @property {boolean} [optional] It needs no answer, so none stands out.
 */

const LINES_KEPT = 40;
const NOTE_MS = 3500;
const TIP_MS = 9000;
const BUBBLE_MS = 2800;

/** What a screen reader hears. Each line is added once, so it is read once, and in order. */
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

export class Notices {
  #standing = html('div');
  #passing = html('p', { class: 'notice passing', hidden: true, 'aria-hidden': 'true' });
  element = html('div', { class: 'notices' }, this.#standing, this.#passing);
  #board;
  #announcer;
  /** @type {Notice | null} */
  #kept = null;
  #timer = 0;

  /**
   * @param {import('../../board/board.js').Board} board
   * @param {Announcer} announcer
   */
  constructor(board, announcer) {
    this.#board = board;
    this.#announcer = announcer;
  }

  /**
   * @param {string} text
   * @param {{long?: boolean}} [options]
   */
  flash(text, { long = false } = {}) {
    this.#passing.textContent = text;
    this.#passing.hidden = false;
    this.#announcer.say(text);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.dismiss(), long ? TIP_MS : NOTE_MS);
  }

  /** Takes the passing note away. */
  dismiss() {
    this.#passing.hidden = true;
  }

  /** @param {Notice | null} notice Stays until it is replaced. */
  keep(notice) {
    const unchanged = notice?.text === this.#kept?.text;
    this.#kept = notice;
    if (unchanged) {
      return;
    }
    this.#announcer.say(notice?.text ?? '');
    // The same words may come to be about another seat, so an answer is looked up when it is given.
    const answers = (notice?.answers ?? []).map(([label], index) =>
      button(label, () => this.#kept?.answers?.[index][1](), {
        class: index === 0 && !notice?.optional ? 'button primary' : 'button',
      }),
    );
    fill(
      this.#standing,
      notice &&
        html(
          'div',
          { class: 'notice' },
          html('p', {}, notice.text),
          html('div', { class: 'answers' }, ...answers),
        ),
    );
  }

  /**
   * Labels the corners of those who are not simply there, and shows the score.
   * @param {View} view
   * @param {Colour[]} mine
   * @param {Presence | null} presence
   */
  tagCorners(view, mine, presence) {
    this.#board.element.querySelectorAll('.tag').forEach((tag) => tag.remove());
    for (const [colour, seat] of byColour(view.seats)) {
      const whereabouts =
        seat.kind === 'human' && !mine.includes(colour) && presence?.seats[colour];
      const words = [
        seat.wins > 0 && `★ ${seat.wins}`,
        seat.stand_in && tr('stand-in'),
        !seat.stand_in && whereabouts === 'away' && tr('away'),
        !seat.stand_in && whereabouts === 'gone' && tr('not here'),
      ].filter(Boolean);
      if (words.length > 0) {
        this.#board.pin(colour, html('div', { class: `tag ${colour}` }, words.join(' · ')), -184);
      }
    }
  }

  /**
   * @param {Colour} colour
   * @param {string} text
   */
  bubble(colour, text) {
    this.#board.element.querySelector(`.bubble.${colour}`)?.remove();
    const bubble = html('div', { class: `bubble ${colour}`, 'aria-hidden': 'true' }, text);
    this.#board.pin(colour, bubble, -20);
    setTimeout(() => bubble.remove(), BUBBLE_MS);
  }
}
