// The list of what has happened, newest first.

import { tr } from '../../app/language.js';
import { seatName } from '../../app/names.js';
import { html } from '../../base/dom.js';
import { dieFace, pawnIcon } from '../../ui/art.js';
import { rollInWords } from './game_text.js';

/** @import { Roll, View } from '../../base/types.js' */

const ROLLS_KEPT = 300;
/** Stands for the name in a sentence, so that the name can be set in bold. No name holds it. */
const NAME_MARK = '#';

/**
 * A seat's vain tries for a six are told together.
 * @param {Roll | undefined} before
 * @param {Roll} roll
 */
function continues(before, roll) {
  return before?.colour === roll.colour && before.kind === 'needs_six' && roll.kind === 'needs_six';
}

export class Log {
  #list = html('ol');
  element = html('div', { class: 'log', role: 'group', tabindex: 0 }, this.#list);
  /** @type {Roll[]} */
  rolls = [];

  /**
   * @param {Roll[]} rolls
   * @param {View['seats']} seats
   */
  show(rolls, seats) {
    this.element.setAttribute('aria-label', tr('What has happened'));
    this.rolls = [];
    this.#list.replaceChildren();
    rolls.slice(-ROLLS_KEPT).forEach((roll) => this.add(roll, seats));
  }

  /**
   * @param {Roll} roll
   * @param {View['seats']} seats
   */
  add(roll, seats) {
    const die = [dieFace(roll.die), html('span', { class: 'unseen' }, `${roll.die}. `)];
    if (continues(this.rolls.at(-1), roll)) {
      this.#list.querySelector('.log-dice')?.append(...die);
    } else {
      const seat = seats[roll.colour];
      // The piece beside it tells the bots apart, so their level can be left out.
      const name = seat?.kind === 'bot' ? tr('Bot') : seatName(seat);
      const [before, after] = rollInWords(NAME_MARK, roll).split(NAME_MARK);
      this.#list.prepend(
        html(
          'li',
          { class: roll.victim ? `${roll.colour} notable` : roll.colour },
          pawnIcon(roll.colour),
          html('span', { class: 'log-dice' }, ...die),
          html('span', {}, before, html('b', {}, name), after),
        ),
      );
    }
    this.rolls = [...this.rolls.slice(1 - ROLLS_KEPT), roll];
    while (this.#list.children.length > ROLLS_KEPT) {
      this.#list.lastElementChild?.remove();
    }
  }
}
