// The podium that rises on the board at the end. The card says the same in words.

import { tr } from '../../app/language.js';
import { byColour } from '../../base/colours.js';
import { html, icon, svg } from '../../base/dom.js';
import { iconButton } from '../../ui/buttons.js';
import { seatFace } from '../../ui/faces.js';
import { praiseOf } from './praise.js';

/** @import { Colour, Standing, View } from '../../base/types.js' */

const BOARD = 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6zM12 12h.01';
const CROWN = 'M4 25L1 7l10 8 9-14 9 14 10-8-3 18z';

/** @param {View['standings']} standings */
export const byPlace = (standings) => byColour(standings).sort(([, a], [, b]) => a.place - b.place);

/** @param {View['standings']} standings Nobody has a place where nobody is behind. */
const isLevel = (standings) => byPlace(standings).every(([, { place }]) => place === 1);

/**
 * @param {View} view
 * @param {Colour} colour
 * @param {Standing} standing
 */
function step({ seats, standings, winners }, colour, standing) {
  const hasWon = winners.includes(colour);
  const last = Math.max(...byColour(standings).map(([, { place }]) => place));
  const level = isLevel(standings);
  const element = html(
    'div',
    { class: `podium-step ${colour} ${hasWon ? 'won' : ''}` },
    html(
      'div',
      { class: 'podium-player' },
      hasWon && svg('svg', { class: 'crown', viewBox: '0 0 40 26' }, svg('path', { d: CROWN })),
      seatFace(seats[colour], colour, hasWon ? 'cheer' : 'calm'),
    ),
    html(
      'div',
      { class: 'podium-block' },
      !level && html('b', {}, String(standing.place)),
      icon(praiseOf(standing).picture),
    ),
  );
  const height = level ? 0.3 : (last - standing.place) / (last - 1);
  element.style.setProperty('--height', String(height));
  return element;
}

/** @param {View} view Of a game that is over. */
export function podium(view) {
  const steps = byPlace(view.standings).map(([colour, standing]) => step(view, colour, standing));
  // The first stands in the middle, and the others by turns to the left and the right.
  const left = steps.filter((_, index) => index % 2 === 1).reverse();
  const right = steps.filter((_, index) => index % 2 === 0);
  const row = html('div', { class: 'podium-steps', 'aria-hidden': 'true' }, ...left, ...right);
  const look = iconButton(
    BOARD,
    tr('The final position'),
    () => {
      look.setAttribute('aria-pressed', String(element.classList.toggle('aside')));
    },
    'final-position',
  );
  look.setAttribute('aria-pressed', 'false');
  const element = html('div', { class: 'podium' }, row, look);
  element.style.setProperty('--steps', String(steps.length));
  return element;
}
