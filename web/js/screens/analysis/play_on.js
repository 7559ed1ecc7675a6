// From the analysis board to a game at this device, which begins before the roll.

import { tr } from '../../app/language.js';
import { button, html } from '../../base/dom.js';
import { attempt } from '../../ui/errors.js';
import { playSetup } from '../setup/draft.js';
import { coloursOf } from './position.js';

/** @import { Arrangement } from '../../backend/analysis.js' */
/** @import { Colour } from '../../base/types.js' */

/**
 * @param {Arrangement} arrangement
 * @param {Colour[]} people The other colours are bots.
 */
function playOn({ position, rules, pieces }, people) {
  const seats = Object.fromEntries(
    coloursOf(position).map((colour) => [colour, people.includes(colour) ? 'human' : 'bot:medium']),
  );
  /** @type {[Colour, string][]} */
  const names = people.map((colour, index) => [
    colour,
    people.length > 1 ? tr('Player {number}', { number: index + 1 }) : tr('Player'),
  ]);
  return playSetup({ seats, rules, pieces, head_start: false, position }, names);
}

/**
 * @param {Arrangement} arrangement
 * @param {Colour} turn Against bots, the player takes this colour.
 */
export function playOnButtons(arrangement, turn) {
  /** @type {(label: string, people: Colour[], action: string) => HTMLElement} */
  const offer = (label, people, action) =>
    button(
      label,
      attempt(() => playOn(arrangement, people)),
      { 'data-action': action, 'data-key': action },
    );
  return [
    html('h2', {}, tr('Play on from here')),
    html(
      'div',
      { class: 'pair' },
      offer(tr('Against bots'), [turn], 'play-on'),
      offer(tr('Without bots'), coloursOf(arrangement.position), 'play-on-together'),
    ),
  ];
}
