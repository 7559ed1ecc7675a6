// Words that come and go: a passing note, a question that waits, and what is pinned to a corner.
// A note and a question share one place: while the note shows, css/panel.css hides the question.

import { tr } from '../../app/language.js';
import { byColour } from '../../base/colours.js';
import { fill, html } from '../../base/dom.js';
import { NoticeSlot } from '../../ui/notice.js';

/** @import { Colour, Presence, View } from '../../base/types.js' */
/** @import { Notice } from '../../ui/notice.js' */

const NOTE_MS = 3500;
const TIP_MS = 9000;
const BUBBLE_MS = 2800;

export class Notices {
  #standing = new NoticeSlot();
  #passing = html('p', { class: 'notice passing', hidden: true, 'aria-hidden': 'true' });
  element = html('div', { class: 'notices' }, this.#passing, this.#standing.element);
  #board;
  #announcer;
  #timer = 0;

  /**
   * @param {import('../../board/board.js').Board} board
   * @param {import('./announcer.js').Announcer} announcer
   */
  constructor(board, announcer) {
    this.#board = board;
    this.#announcer = announcer;
  }

  /**
   * @param {string} text
   * @param {{long?: boolean, picture?: Node, isReason?: boolean}} [options] A reason for having
   *   no move is also on the board and in the log, so it gives way to a question.
   */
  flash(text, { long = false, picture, isReason = false } = {}) {
    this.#passing.classList.toggle('reason', isReason);
    fill(this.#passing, picture, text);
    this.#passing.hidden = isReason && this.isAsking;
    this.#announcer.say(text);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.dismiss(), long ? TIP_MS : NOTE_MS);
  }

  get isAsking() {
    return this.#standing.isTaken;
  }

  /** Takes the passing note away. */
  dismiss() {
    this.#passing.hidden = true;
  }

  /** The last roll's reason does not hold for the next. */
  dismissReason() {
    this.#passing.hidden ||= this.#passing.classList.contains('reason');
  }

  /** @param {Notice | null} notice Stays until it is replaced. */
  keep(notice) {
    if (this.#standing.keep(notice)) {
      if (notice && !notice.canWait) {
        this.dismiss();
      }
      const answers = notice?.answers?.map(([label]) => `${label}?`) ?? [];
      this.#announcer.say([notice?.text, ...answers].join(' '));
    }
  }

  /**
   * Labels the corners of those who are not simply there, and shows the score and the clock.
   * @param {View} view
   * @param {Colour[]} mine
   * @param {Presence | null} presence
   * @param {string} timeLeft
   */
  tagCorners(view, mine, presence, timeLeft) {
    this.#board.element.querySelectorAll('.tag').forEach((tag) => tag.remove());
    for (const [colour, seat] of byColour(view.seats)) {
      const whereabouts =
        seat.kind === 'human' && !view.days && !mine.includes(colour) && presence?.seats[colour];
      const words = [
        seat.wins > 0 && `★ ${seat.wins}`,
        seat.stand_in && tr('stand-in'),
        !seat.stand_in && whereabouts === 'away' && tr('away'),
        !seat.stand_in && whereabouts === 'gone' && tr('not here'),
        colour === view.turn && timeLeft,
      ].filter(Boolean);
      if (words.length > 0) {
        this.#board.pin(colour, html('div', { class: `tag ${colour}` }, words.join(' · ')), 'tag');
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
    this.#board.pin(colour, bubble, 'bubble');
    setTimeout(() => bubble.remove(), BUBBLE_MS);
  }
}
