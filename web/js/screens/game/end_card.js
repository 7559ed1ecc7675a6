// The end of a game: confetti, the standings, and a rematch.

import { pawnIcon } from '../../ui/art.js';
import { button, html } from '../../base/dom.js';
import { tr } from '../../app/language.js';
import { byColour, COLOURS, seatName } from '../../app/names.js';
import { isStill } from '../../app/pace.js';
import { playSound } from '../../ui/sounds.js';
import { resultInWords } from './game_text.js';

/** @import { Colour, View } from '../../base/types.js' */

const SCRAPS = 110;
const DEAF_MS = 900;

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
          html('div', {}, `${place}.`, pawnIcon(colour), html('span', {}, seatName(seats[colour]))),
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
 * @param {{rematch?: () => unknown} & Record<'review' | 'checkDice' | 'leave', () => unknown>} actions
 */
export function endCard(view, { rematch, review, checkDice, leave }) {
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
    html(
      'div',
      { class: 'ending-buttons' },
      rematch &&
        button(tr('Rematch'), rematch, { class: 'button primary', 'data-action': 'rematch' }),
      button(tr('Review'), review, { 'data-action': 'review' }),
      button(tr('Check the dice'), checkDice, { 'data-action': 'check-dice' }),
      button(tr('Main menu'), leave),
    ),
  );
}

/**
 * @param {HTMLElement} parent
 * @param {Colour} winner Has most of the confetti.
 */
function celebrate(parent, winner) {
  playSound('win');
  if (isStill()) {
    return;
  }
  const sky = html('div', { class: 'confetti' });
  const falls = Array.from({ length: SCRAPS }, (_, index) => {
    const scrap = html('i', { class: COLOURS[index % 7] ?? winner });
    sky.append(scrap);
    const across = 120 * (Math.random() - 0.5);
    const spin = `rotate3d(1, ${Math.random()}, 0.4, ${2 + 5 * Math.random()}turn)`;
    const flight = [
      { translate: '0 0', easing: 'cubic-bezier(0.1, 0.8, 0.3, 1)' },
      {
        translate: `${0.8 * across}vw ${-20 - 50 * Math.random()}vh`,
        offset: 0.25,
        easing: 'ease-in',
      },
      { translate: `${across}vw 45vh` },
    ];
    const duration = 2400 + 1800 * Math.random();
    scrap.animate({ transform: ['none', spin] }, duration);
    return scrap.animate(flight, { duration, fill: 'forwards' }).finished;
  });
  parent.append(sky);
  void Promise.allSettled(falls).then(() => sky.remove());
}

/**
 * Brings in the card of a game that has just ended.
 * @param {HTMLElement} screen
 * @param {HTMLElement} card
 * @param {Colour | null} winner
 */
export function present(screen, card, winner) {
  // Its buttons come up where the die was, under a thumb that may still be tapping.
  card.classList.add('arriving');
  setTimeout(() => card.classList.remove('arriving'), DEAF_MS);
  card.querySelector('h2')?.focus();
  if (winner) {
    celebrate(screen, winner);
  }
}
