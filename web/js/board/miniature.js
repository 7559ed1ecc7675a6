// A position at the size of a fingertip, by which one game is told from another in a list.

import { byColour } from '../base/colours.js';
import { svg } from '../base/dom.js';
import { range } from '../base/range.js';
import { circle, line, square } from './drawing.js';
import { CORNER_SIZE, geometry, HALF_BOARD, LAST_TRACK, piecesOf, START } from './geometry.js';

/** @param {string} position In the notation; empty for a bare board. */
export function miniature(position) {
  const { place, corner } = geometry(undefined);
  const seats = byColour(piecesOf(position));
  const track = range(START, LAST_TRACK).map((step) => place('red', step));
  const size = 2 * HALF_BOARD;
  const viewBox = `${-HALF_BOARD} ${-HALF_BOARD} ${size} ${size}`;
  return svg(
    'svg',
    { class: 'miniature', viewBox, 'aria-hidden': 'true' },
    ...seats.map(([colour]) => square(colour, corner(colour), CORNER_SIZE, 80)),
    line('', [...track, track[0]]),
    ...seats.flatMap(([colour, steps]) =>
      steps.map((step, slot) => circle(colour, place(colour, step, slot), step > 0 ? 72 : 54)),
    ),
  );
}
