// A position at the size of a fingertip, by which one game is told from another in a list.

import { byColour } from '../base/colours.js';
import { svg } from '../base/dom.js';
import { range } from '../base/range.js';
import { circle, drawCorner, line } from './drawing.js';
import { geometry, piecesOf, START } from './geometry.js';

/**
 * @param {{position?: string, rules?: string}} game Without a position, it is a bare board.
 */
export function miniature({ position = '', rules = '' }) {
  const seats = byColour(piecesOf(position));
  const board = geometry({ rules, pieces: seats[0]?.[1].length ?? 1 });
  const { place, lastTrack, viewBox } = board;
  const track = range(START, lastTrack).map((step) => place('red', step));
  return svg(
    'svg',
    { class: 'miniature', viewBox, 'aria-hidden': 'true' },
    ...seats.map(([colour]) => drawCorner(board, colour)),
    line('', [...track, track[0]]),
    ...seats.flatMap(([colour, steps]) =>
      steps.map((step, slot) => circle(colour, place(colour, step, slot), step > 0 ? 72 : 54)),
    ),
  );
}
