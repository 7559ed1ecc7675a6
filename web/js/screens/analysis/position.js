// Changing a position's notation. Whether the result is possible is for the module to say.

import { byColour } from '../../base/colours.js';
import { BASE, piecesOf } from '../../board/geometry.js';

/** @import { Arrangement } from '../../backend/analysis.js' */
/** @import { Colour } from '../../base/types.js' */
/** @import { Pieces } from '../../board/geometry.js' */

/** @typedef {{colour: Colour, step: number}} Place Where a piece stands. */

/** @param {string} position */
export const coloursOf = (position) => byColour(piecesOf(position)).map(([colour]) => colour);

/**
 * @param {string} position
 * @param {Pieces} pieces In place of all that it has.
 */
export function withPieces(position, pieces) {
  const rest = position.split(' ').filter((word) => coloursOf(word).length === 0);
  const seats = byColour(pieces).map(([colour, steps]) => `${colour}=${steps.join(',')}`);
  return [...seats, ...rest].join(' ');
}

/**
 * A colour that joins has its pieces in the base.
 * @param {string} position
 * @param {Colour[]} colours
 * @param {number} count Of each colour's pieces. Those that have come furthest stay.
 */
export function withColours(position, colours, count) {
  const pieces = piecesOf(position);
  const stepsOf = (/** @type {Colour} */ colour) =>
    [...Array(count).fill(BASE), ...(pieces[colour] ?? [])].slice(-count);
  return withPieces(position, Object.fromEntries(colours.map((one) => [one, stepsOf(one)])));
}

/**
 * @param {string} position
 * @param {Colour} colour Its turn begins.
 */
export const withTurn = (position, colour) =>
  `${position.replace(/ (turn|missed)=\S+/g, '')} turn=${colour}`;

/**
 * @param {Arrangement} arrangement
 * @returns {Place[]} The two pieces on one square, or none.
 */
export function clashIn({ problem }) {
  const named = problem ? [problem.found, problem.expected] : [];
  return named
    .filter((name) => name.includes('='))
    .flatMap((name) => byColour(piecesOf(name)).map(([colour, [step]]) => ({ colour, step })));
}
