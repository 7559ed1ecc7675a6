// The card at the end of a game: the standings, and a rematch.

import { tr } from '../../app/language.js';
import { nameAmong, seatName } from '../../app/names.js';
import { byColour } from '../../base/colours.js';
import { button, fill, html } from '../../base/dom.js';
import { pawnIcon } from '../../ui/art.js';
import { ignoreSecondTap } from '../../ui/double_tap.js';
import { celebrate } from './confetti.js';
import { resultInWords } from './game_text.js';

/** @import { Colour, View } from '../../base/types.js' */
/** @import { GameContext } from './game.js' */
/** @import { Input } from './input.js' */

/**
 * @typedef {object} NextGame What a room's card has in place of a plain rematch.
 * @property {HTMLElement} note
 * @property {HTMLElement[]} buttons
 * @property {HTMLElement} league
 */

const IGNORE_TAPS_MS = 900;

/** @param {View} view */
function standingsTable({ seats, standings }) {
  const headings = [tr('rolls'), tr('sixes'), tr('captures'), tr('wins')];
  const rows = byColour(standings)
    .sort(([, a], [, b]) => a.place - b.place)
    .map(([colour, { place, rolls, faces, captures }]) =>
      html(
        'tr',
        {},
        html(
          'th',
          { scope: 'row' },
          html(
            'div',
            {},
            `${place}.`,
            pawnIcon(colour),
            html(
              'span',
              {},
              seats[colour]?.kind === 'human' ? nameAmong(seats, colour) : seatName(seats[colour]),
            ),
          ),
        ),
        ...[rolls, faces[5], captures, seats[colour]?.wins ?? 0].map((count) =>
          html('td', {}, String(count)),
        ),
      ),
    );
  const head = html(
    'tr',
    {},
    html('th', { scope: 'col' }, html('span', { class: 'unseen' }, tr('Player'))),
    ...headings.map((heading) => html('th', { scope: 'col' }, heading)),
  );
  return html('table', { class: 'standings' }, html('thead', {}, head), html('tbody', {}, ...rows));
}

/**
 * @param {View} view
 * @param {{next?: NextGame, undo?: (event: Event) => unknown} & Record<'rematch' | 'review' | 'checkDice' | 'leave', () => unknown>} actions
 */
function endCard(view, { next, rematch, undo, review, checkDice, leave }) {
  return html(
    'div',
    { class: `ending ${view.winner ?? ''}` },
    html(
      'h2',
      { tabindex: -1 },
      view.winner && pawnIcon(view.winner),
      html('span', {}, resultInWords(view)),
    ),
    standingsTable(view),
    next?.note,
    html(
      'div',
      { class: next ? 'ending-buttons of-room' : 'ending-buttons' },
      ...(next?.buttons ?? [
        button(tr('Rematch'), rematch, { class: 'button primary', 'data-action': 'rematch' }),
      ]),
      button(tr('Review'), review, { 'data-action': 'review' }),
      undo &&
        button(tr('Wrong number'), undo, {
          class: 'button wrong-number',
          'data-action': 'wrong-number',
        }),
      button(tr('Check the dice'), checkDice, { 'data-action': 'check-dice' }),
      next?.league ?? button(tr('Main menu'), leave),
    ),
  );
}

/**
 * Brings in the card of a game that has just ended.
 * @param {HTMLElement} screen
 * @param {HTMLElement} card
 * @param {Colour | null} winner
 */
function present(screen, card, winner) {
  // Its buttons come up where the die was, under a thumb that may still be tapping.
  card.classList.add('arriving');
  setTimeout(() => card.classList.remove('arriving'), IGNORE_TAPS_MS);
  card.querySelector('h2')?.focus();
  if (winner) {
    celebrate(screen, winner);
  }
}

/** The place of the card, which takes the prompt's. */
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
  show(view, afresh, input) {
    const { nextGame, checkDice, review, leave } = this.#context;
    const card = endCard(view, {
      next: nextGame?.(),
      rematch: () => input.act('rematch'),
      undo: input.undoable.length > 0 ? (event) => input.undo(event) : undefined,
      checkDice,
      review: () => review(view.game),
      leave,
    });
    const ends = !afresh && !this.#screen.classList.contains('over');
    this.#place(card);
    if (ends) {
      present(this.#screen, card, view.winner);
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
