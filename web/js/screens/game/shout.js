// The moment that the game is named for: a capture's "Ne ljuti se!". Play never waits for it.

import { tr } from '../../app/language.js';
import { html, svg } from '../../base/dom.js';
import { range } from '../../base/range.js';
import { distance } from '../../board/geometry.js';
import { seatFace } from '../../ui/faces.js';

/** @import { Roll, View } from '../../base/types.js' */
/** @import { Board } from '../../board/board.js' */
/** @import { Point } from '../../board/geometry.js' */

/** As long as its animation in css/shout.css. */
const SHOUT_MS = 1400;
/** In the drawing's units: how far its middle is from the capture. */
const CLEARANCE = 350;

/**
 * @param {number} count
 * @param {(index: number) => number} radius
 */
const ring = (count, radius) =>
  range(1, count).map((index) => {
    const angle = (2 * Math.PI * index) / count;
    return { x: radius(index) * Math.cos(angle), y: radius(index) * Math.sin(angle) };
  });

function burst() {
  const points = ring(28, (index) => (index % 2 === 0 ? 100 - 4 * (index % 3) : 76));
  return svg(
    'svg',
    { class: 'burst', viewBox: '-100 -75 200 150' },
    svg('polygon', { points: points.map(({ x, y }) => `${x},${0.75 * y}`).join(' ') }),
  );
}

/**
 * A place beside the capture that leaves the piece's flight in view.
 * @param {Point} at
 * @param {Point} base
 * @param {number} furthest From the centre.
 */
function clearOf(at, base, furthest) {
  const flight = [at, { x: (at.x + base.x) / 2, y: (at.y + base.y) / 2 }, base];
  const within = (/** @type {number} */ length) => Math.max(-furthest, Math.min(furthest, length));
  const gap = (/** @type {Point} */ spot) => Math.min(...flight.map((on) => distance(on, spot)));
  return ring(8, () => CLEARANCE)
    .map(({ x, y }) => ({ x: within(at.x + x), y: within(at.y + y) }))
    .sort((a, b) => gap(b) - gap(a))[0];
}

/**
 * @param {Board} board
 * @param {View['seats']} seats
 * @param {Roll} roll
 * @param {Point} at
 */
export function shout(board, seats, { colour, victim }, at) {
  if (!victim) {
    return;
  }
  const element = html(
    'div',
    { class: `shout ${colour}`, 'aria-hidden': 'true' },
    burst(),
    seatFace(seats[victim], victim, 'wince'),
    html('b', {}, tr('Ne ljuti se!')),
  );
  hush(board);
  board.lay(element, clearOf(at, board.geometry.corner(victim), board.geometry.half / 2));
  setTimeout(() => element.remove(), SHOUT_MS);
}

/** @param {Board} board */
export function hush(board) {
  board.element.querySelector('.shout')?.remove();
}
