// The shape of a piece.

import { svg } from '../base/dom.js';

/** @import { Colour } from '../base/types.js' */

/** Each colour also has a shape, for those who cannot tell the colours apart. */
export const EMBLEMS = {
  red: 'M0-7a10 10 0 1 0 .01 0z',
  blue: 'M-9-6h18v18h-18z',
  green: 'M0-9l11.5 20h-23z',
  yellow: 'M0-9l11 12-11 12-11-12z',
  purple: 'M0-12Q2 1 15 3 2 5 0 18-2 5-15 3-2 1 0-12z',
  black: 'M-4-8h8v7h7v8h-7v7h-8v-7h-7v-8h7z',
};

/**
 * Whether a point lies on the drawn piece, or within a finger's slip of it.
 * @param {import('./geometry.js').Point} point From the centre of the piece's square.
 */
export function isOnPawn({ x, y }) {
  const onHead = Math.hypot(x, y + 48) <= 30;
  const onBody = Math.hypot(x, y - 2) <= 42;
  return onHead || onBody;
}

/**
 * A piece that stands on a square of radius 42 around the origin.
 * @param {Colour} colour
 */
export function pawn(colour) {
  return svg(
    'g',
    { class: `pawn ${colour}` },
    svg('path', {
      class: 'pawn-body',
      d: 'M-10-30C-12-10-31 2-31 17c0 17 62 17 62 0C31 2 12-10 10-30z',
    }),
    svg('path', {
      class: 'pawn-shade',
      d: 'M5-29C8-6 23 8 17 27c8-2 14-5 14-10C31 2 12-10 10-30z',
    }),
    svg('path', { class: 'pawn-gleam', d: 'M-9-17C-13-6-24 4-24 15c0 3 4 4 5 0 1-11 8-19 10-32z' }),
    svg('ellipse', { class: 'pawn-body', cy: -27, rx: 16, ry: 5.5 }),
    svg('circle', { class: 'pawn-body', cy: -46, r: 19 }),
    svg('path', { class: 'pawn-shade', d: 'M11-61.5A19 19 0 1 1-13-32C4-30 17-45 11-61.5z' }),
    svg('ellipse', { class: 'pawn-gleam', cx: -7, cy: -53, rx: 6, ry: 5 }),
    svg('path', { class: 'pawn-emblem', d: EMBLEMS[colour], transform: 'translate(0 5)' }),
  );
}
