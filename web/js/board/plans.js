// The boards as the program has them, in boards.json. It comes with the later screens.

import { COLOURS, USUAL_COLOURS } from '../base/colours.js';
import { useBoardForSix } from './geometry.js';
import { star } from './star.js';

/** @import { Colour } from '../base/types.js' */

/** @type {Record<'four' | 'six', import('./star.js').Plan>} */
let plans;

/** @param {typeof plans} fetched */
export function usePlans(fetched) {
  plans = fetched;
  useBoardForSix((nearest, pieces) => star(plans.six, nearest, pieces));
}

/** @param {Colour[]} seats */
export const needBoardForSix = (seats) => seats.some((colour) => !USUAL_COLOURS.includes(colour));

/** @param {boolean} forSix */
export const boardColours = (forSix) => (forSix ? COLOURS : USUAL_COLOURS);

/**
 * @param {Colour} colour
 * @param {boolean} forSix
 */
export const opposite = (colour, forSix) => plans[forSix ? 'six' : 'four'].colours[colour].opposite;
