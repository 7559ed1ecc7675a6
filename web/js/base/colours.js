// The colours, in the order of play.

/** @import { Colour } from './types.js' */

/** Clockwise. @type {Colour[]} */
export const COLOURS = ['red', 'blue', 'green', 'yellow', 'purple', 'black'];

/** Those of the usual board. */
export const USUAL_COLOURS = COLOURS.slice(0, 4);

/** @param {string} rules In the notation. */
export const isForSix = (rules) => rules.includes('board=six');

/** @param {string} rules In the notation. */
export const hasTeams = (rules) => rules.includes('teams=pairs');

/**
 * The colours that have an entry, clockwise, each with its entry.
 * @template T
 * @param {Partial<Record<Colour, T>>} entries
 * @returns {[Colour, T][]}
 */
export function byColour(entries) {
  return COLOURS.flatMap((colour) => {
    const entry = entries[colour];
    return entry === undefined ? [] : [/** @type {[Colour, T]} */ ([colour, entry])];
  });
}
