// The list of what has happened, newest first.

import { tr } from '../../app/language.js';
import { seatName } from '../../app/names.js';
import { html } from '../../base/dom.js';
import { dieFace, pawnIcon } from '../../ui/art.js';
import { rollInWords, whyNoMove } from './game_text.js';

/** @import { Roll, View } from '../../base/types.js' */

/** @typedef {{after: number, words: () => string}} Note */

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
  /** What happened besides rolls, each after the roll of that number. @type {Note[]} */
  #notes = [];

  /**
   * @param {Roll[]} rolls
   * @param {View['seats']} seats
   */
  show(rolls, seats) {
    this.element.setAttribute('aria-label', tr('What has happened'));
    this.rolls = [];
    this.#list.replaceChildren();
    const lastRoll = rolls.at(-1)?.roll ?? 0;
    this.#notes.forEach((note) => (note.after = Math.min(note.after, lastRoll)));
    const waiting = [...this.#notes];
    for (const roll of rolls.slice(-ROLLS_KEPT)) {
      while (waiting[0]?.after < roll.roll) {
        this.#showNote(waiting.splice(0, 1)[0]);
      }
      this.add(roll, seats);
    }
    waiting.forEach((note) => this.#showNote(note));
  }

  /** @param {Note['words']} words In the language of the moment. */
  note(words) {
    const note = { after: this.rolls.at(-1)?.roll ?? 0, words };
    this.#notes = [...this.#notes.slice(1 - ROLLS_KEPT), note];
    this.#showNote(note);
  }

  /** @param {Note} note */
  #showNote({ words }) {
    this.#list.prepend(html('li', { class: 'news' }, words()));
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
      const name = seatName(seats[roll.colour]);
      const [before, after] = rollInWords(NAME_MARK, roll).split(NAME_MARK);
      const why =
        roll.kind === 'pass' && seats[roll.colour]?.kind !== 'bot' && ` ${whyNoMove(roll, 1)}`;
      this.#list.prepend(
        html(
          'li',
          { class: roll.victim ? `${roll.colour} notable` : roll.colour },
          pawnIcon(roll.mover ?? roll.colour),
          html('span', { class: 'log-dice' }, ...die),
          html('span', {}, before, html('b', {}, name), after, why),
        ),
      );
    }
    this.rolls = [...this.rolls.slice(1 - ROLLS_KEPT), roll];
    while (this.#list.children.length > ROLLS_KEPT) {
      this.#list.lastElementChild?.remove();
    }
  }
}
