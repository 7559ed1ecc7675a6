// The place of the end card, which takes the prompt's. The card is among the later screens.

import { loadLater } from '../../backend/later_files.js';
import { fill, html } from '../../base/dom.js';
import { ignoreSecondTap } from '../../ui/double_tap.js';
import { showError } from '../../ui/errors.js';

/** @import { View } from '../../base/types.js' */
/** @import { GameContext } from './game.js' */

export class EndCardSlot {
  element = html('div', { class: 'ending-place' });
  #podium = html('div', { class: 'podium-place' });
  #screen;
  #context;
  /** The latest ending that was asked for. @type {View | null} */
  #wanted = null;

  /**
   * @param {HTMLElement} screen
   * @param {import('../../board/board.js').Board} board
   * @param {GameContext} context
   */
  constructor(screen, board, context) {
    this.#screen = screen;
    this.#context = context;
    board.element.append(this.#podium);
  }

  /**
   * @param {View} view Of a game that is over.
   * @param {boolean} afresh The end was not played out, and so is not celebrated.
   * @param {import('./input.js').Input} input
   */
  async show(view, afresh, input) {
    this.#wanted = view;
    // Without the card, the prompt still says who has won.
    const later = await loadLater().catch(showError);
    if (later && view === this.#wanted) {
      const places = { screen: this.#screen, card: this.element, podium: this.#podium };
      later.showEnd(places, view, { afresh, input, context: this.#context });
    }
  }

  clear() {
    this.#wanted = null;
    if (this.element.hasChildNodes()) {
      this.#screen.classList.remove('over');
      fill(this.element);
      fill(this.#podium);
      ignoreSecondTap();
    }
  }
}
