// The place of the end card, which takes the prompt's. The card is downloaded when a game ends.

import { fill, html } from '../../base/dom.js';
import { ignoreSecondTap } from '../../ui/double_tap.js';
import { hasCompany } from './prompt_text.js';

/** @import { View } from '../../base/types.js' */
/** @import { Surroundings } from './game.js' */
/** @import { Hands } from './input.js' */

export class Finale {
  element = html('div', { class: 'ending-place' });
  #screen;
  #around;

  /**
   * @param {HTMLElement} screen
   * @param {Surroundings} around
   */
  constructor(screen, around) {
    this.#screen = screen;
    this.#around = around;
  }

  /**
   * @param {View} view Of a game that is over.
   * @param {boolean} afresh The end was not played out, and so is not celebrated.
   * @param {Hands} hands
   */
  async show(view, afresh, hands) {
    // If the card does not load, the prompt still names the winner.
    const ending = await import('./end_card.js');
    if (view !== hands.open) {
      return;
    }
    const { connection, checkDice, review, leave } = this.#around;
    const mayRematch = connection.seats().length > 0 || !hasCompany(view, []);
    const card = ending.endCard(view, {
      rematch: mayRematch ? () => hands.act('rematch') : undefined,
      checkDice,
      review: () => review(view.game),
      leave,
    });
    const ends = !afresh && !this.#screen.classList.contains('over');
    this.#place(card);
    if (ends) {
      ending.present(this.#screen, card, view.winner);
    }
  }

  clear() {
    if (this.element.hasChildNodes()) {
      this.#place(null);
      ignoreSecondTap();
    }
  }

  /** @param {HTMLElement | null} card */
  #place(card) {
    this.#screen.classList.toggle('over', card !== null);
    fill(this.element, card);
  }
}
