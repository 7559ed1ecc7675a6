// A first game teaches by playing: each thing once, where it happens, in a picture and in words.

import { N_, tr } from '../../app/language.js';
import { changeSettings, settings } from '../../app/settings.js';
import { COLOURS } from '../../base/colours.js';
import { html, icon, svg } from '../../base/dom.js';
import { wall } from '../../board/marks.js';
import { dieFace, pawnIcon } from '../../ui/art.js';
import { ICONS } from '../../ui/icons.js';
import { isOurs } from './prompt_text.js';

/** @import { Colour, View } from '../../base/types.js' */

const arrow = () => icon('M4 12h15M13 6l6 6-6 6');

/** @param {Element} mark One of the board's. */
const small = (mark) => svg('svg', { class: 'pawn-icon', viewBox: '-40 -76 80 152' }, mark);
const capture = () => icon(ICONS.cross);

/** @type {Record<string, [words: string, picture: (own: Element, rival: Element) => Element[]]>} */
const TIPS = {
  route: [
    N_('Take your pieces round the board and home.'),
    (own) => [own, arrow(), icon(ICONS.flag)],
  ],
  three_tries: [
    N_('With no piece in play, you have three tries to roll a six.'),
    (own) => [dieFace(6), arrow(), own],
  ],
  start_not_safe: [
    N_('START is not safe: a piece can be captured there too.'),
    (own, rival) => [rival, arrow(), own, capture()],
  ],
  wall: [
    N_('Pieces in home are a wall: nothing jumps over them. Move them deep!'),
    (own) => [own, arrow(), small(wall())],
  ],
  free_capture: [
    N_('You may capture, but you do not have to.'),
    (own, rival) => [own, arrow(), rival, capture()],
  ],
};

/** @param {string} lesson */
const isNew = (lesson) => !settings.tipsSeen.includes(lesson);

export class Lessons {
  #screen;
  #board;
  #notices;
  #mine;

  /**
   * @param {HTMLElement} screen
   * @param {import('../../board/board.js').Board} board
   * @param {import('./notices.js').Notices} notices
   * @param {() => Colour[]} mine
   */
  constructor(screen, board, notices, mine) {
    this.#screen = screen;
    this.#board = board;
    this.#notices = notices;
    this.#mine = mine;
  }

  /** @param {string} lesson It is not given again at this device. */
  learn(lesson) {
    if (isNew(lesson)) {
      changeSettings({ tipsSeen: [...settings.tipsSeen, lesson] });
    }
  }

  /**
   * The hand points at once until its tap has been made, and afterwards only for one who hesitates.
   * @param {View} view
   * @param {import('./prompt.js').PromptText} prompt
   */
  prompted(view, { colour, asks }) {
    this.#screen.classList.toggle('teaching', isNew(asks ? 'tap_die' : 'tap_piece'));
    const hasNotRolled = colour && view.standings[colour]?.rolls === 0 && !view.opening_next;
    if (asks && hasNotRolled && this.tip(view, colour, ['route'])) {
      this.#board.marks.showRoute(colour, view.pieces);
    }
  }

  /**
   * @param {View} view
   * @param {Colour} colour
   * @param {string[]} tips Those that fit this moment.
   * @returns {boolean} Whether one was shown.
   */
  tip(view, colour, tips) {
    const tip = tips.find((each) => each in TIPS && isNew(each));
    // One that would hide a question is kept for its next occasion.
    const hasPlace = !document.hidden && !this.#notices.isAsking;
    if (!tip || !hasPlace || !isOurs(view, this.#mine(), colour)) {
      return false;
    }
    this.learn(tip);
    const [words, draw] = TIPS[tip];
    const rival =
      COLOURS.find(
        (each) => each !== colour && each !== view.partners?.[colour] && view.seats[each],
      ) ?? colour;
    const parts = draw(pawnIcon(colour), pawnIcon(rival));
    const picture = html('span', { class: 'tip-picture' }, ...parts);
    this.#notices.flash(tr(words), { long: true, picture });
    return true;
  }
}
