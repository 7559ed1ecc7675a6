// The place of the end card, which takes the prompt's. The card is downloaded when a game ends.

import { fill, html } from '../../base/dom.js';
import { ignoreSecondTap } from '../../ui/double_tap.js';
import { hasRemotePlayers } from './prompt_text.js';

/** @import { View } from '../../base/types.js' */
/** @import { GameContext } from './game.js' */
/** @import { Input } from './input.js' */

export class EndCardSlot {
  element = html('div', { class: 'ending-place' });
  #screen;
  #context;

  /**
   * @param {HTMLElement} screen
   * @param {GameContext} context
   */
  constructor(screen, context) {
    this.#screen = screen;
    this.#context = context;
  }

  /**
   * @param {View} view Of a game that is over.
   * @param {boolean} afresh The end was not played out, and so is not celebrated.
   * @param {Input} input
   */
  async show(view, afresh, input) {
    // If the card does not load, the prompt still names the winner.
    const ending = await import('./end_card.js');
    if (view !== input.open) {
      return;
    }
    const { connection, checkDice, review, leave } = this.#context;
    const mayRematch = connection.seats().length > 0 || !hasRemotePlayers(view, []);
    const card = ending.endCard(view, {
      rematch: mayRematch ? () => input.act('rematch') : undefined,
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
