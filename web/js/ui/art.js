// The small pictures that stand beside text: a piece, a side of the die, and the title.

import { tr } from '../app/language.js';
import { html, svg } from '../base/dom.js';
import { pawn } from '../board/pawn.js';

/** @import { Colour } from '../base/types.js' */

/**
 * A small piece to stand beside text. It is decorative: the text names the seat.
 * @param {Colour} colour
 */
export function pawnIcon(colour) {
  return svg(
    'svg',
    { class: 'pawn-icon', viewBox: '-36 -68 72 102', 'aria-hidden': 'true' },
    pawn(colour),
  );
}

/** The pips of each face, on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face 1 to 6. */
export function dieFace(face) {
  const pips = PIPS[face].map((pip) =>
    svg('circle', { cx: 27 + 23 * (pip % 3), cy: 27 + 23 * Math.floor(pip / 3), r: 9 }),
  );
  return svg(
    'svg',
    { class: 'die-face', viewBox: '0 0 100 100', 'aria-hidden': 'true' },
    svg('rect', { x: 2, y: 2, width: 96, height: 96, rx: 18 }),
    ...pips,
  );
}

export function title() {
  const [first, ...rest] = tr('Čoveče, ne ljuti se!').split(' ');
  return html('h1', { class: 'title' }, `${first} `, html('em', {}, rest.join(' ')));
}
