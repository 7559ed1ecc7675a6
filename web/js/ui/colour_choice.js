// Choosing one's colour from a row of pieces.

import { tr } from '../app/language.js';
import { colourName } from '../app/names.js';
import { html } from '../base/dom.js';
import { pawnIcon } from './art.js';
import { choice } from './choice.js';

/** @import { Child } from '../base/dom.js' */
/** @import { Colour } from '../base/types.js' */

/**
 * @param {Colour[]} colours
 * @param {Colour} chosen
 * @param {(colour: Colour) => unknown} choose
 */
export function colourChoice(colours, chosen, choose) {
  /** @type {[Colour, Child][]} */
  const options = colours.map((colour) => [
    colour,
    html('span', {}, pawnIcon(colour), html('span', { class: 'unseen' }, colourName(colour))),
  ]);
  return choice('colour', tr('Your colour'), options, chosen, choose);
}
