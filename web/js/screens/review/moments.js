// A moment on the board: its arrows, and its words.

import { tr } from '../../app/language.js';
import { button, html, svg } from '../../base/dom.js';
import { range } from '../../base/range.js';
import { angle, distance, piecesOf } from '../../board/geometry.js';
import { dieFace } from '../../ui/art.js';
import {
  betterInWords,
  effectInWords,
  momentTitle,
  playedInWords,
  retryInWords,
} from './review_text.js';

/** @import { Moment, Replay } from '../../base/review_types.js' */
/** @import { Choice, Colour } from '../../base/types.js' */
/** @import { Geometry, Point } from '../../board/geometry.js' */

/** @typedef {'played' | 'better'} WayKind */

/** Around the piece that moves. */
const RING = 54;

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} length
 */
function towards(from, to, length) {
  const share = length / distance(from, to);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/**
 * @param {Pick<Moment, 'colour' | 'position'>} before The colour is the piece's.
 * @param {Choice} choice
 * @param {WayKind} kind
 * @param {Geometry} geometry
 */
function drawMove({ colour, position }, { from, to }, kind, { place }) {
  const slot = piecesOf(position)[colour]?.lastIndexOf(from);
  const points = [
    place(colour, from, slot),
    ...range(from + 1, to).map((step) => place(colour, step)),
  ];
  const [start, next] = points;
  const [before, end] = points.slice(-2);
  // The arrow stops short at both ends, and so hides neither the piece nor its victim.
  const head = towards(end, before, 38);
  const line = [towards(start, next, RING), ...points.slice(1, -1), head]
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
  return svg(
    'g',
    { class: `move-way ${kind}` },
    svg('circle', { cx: start.x, cy: start.y, r: RING }),
    svg('polyline', { class: 'halo', points: line }),
    svg('polyline', { points: line }),
    svg('path', {
      d: 'M22 0l-44-27v54z',
      transform: `translate(${head.x} ${head.y}) rotate(${angle(before, end)})`,
    }),
  );
}

/**
 * Arrows to lay over the board.
 * @param {Moment} moment
 * @param {Colour} mover
 * @param {Geometry} geometry
 */
export function drawMoment(moment, mover, geometry) {
  const before = { colour: mover, position: moment.position };
  return svg(
    'svg',
    {
      viewBox: geometry.viewBox,
      'aria-hidden': 'true',
    },
    moment.better && drawMove(before, moment.better, 'better', geometry),
    moment.played.move !== '-' && drawMove(before, moment.played, 'played', geometry),
  );
}

/**
 * @param {WayKind} kind
 * @param {string | Node} words
 */
export function wayInWords(kind, words) {
  const key = svg(
    'svg',
    { class: `move-way ${kind}`, viewBox: '0 0 110 70', 'aria-hidden': 'true' },
    svg('polyline', { class: 'halo', points: '14,35 70,35' }),
    svg('polyline', { points: '14,35 70,35' }),
    svg('path', { d: 'M104 35l-44-27v54z' }),
  );
  return html('p', { class: 'way-words' }, key, html('span', {}, words));
}

/**
 * What marks a moment in the list and on the graph.
 * @param {Moment} moment
 */
export function momentSign({ kind, from, to }) {
  const sign = { turn: to > from ? '↑' : '↓', best: '★', mistake: '?' }[kind];
  return html('span', { class: `moment-sign ${kind}`, 'data-sign': sign, 'aria-hidden': 'true' });
}

/**
 * What stands beside the board at a moment.
 * @param {Moment} moment
 * @param {Replay['seats']} seats
 * @param {() => unknown} tryAgain
 */
export function momentCaption(moment, seats, tryAgain) {
  const played = playedInWords(moment, seats);
  return [
    html(
      'p',
      { class: 'caption-roll' },
      dieFace(moment.die),
      html('b', {}, momentTitle(moment, seats)),
    ),
    moment.played.move === '-' ? html('p', {}, played) : wayInWords('played', played),
    moment.better && wayInWords('better', betterInWords(moment)),
    html('p', {}, effectInWords(moment, seats)),
    button(tr('Try it again'), tryAgain, { class: 'button primary', 'data-action': 'try-again' }),
    html('small', {}, retryInWords(moment)),
  ];
}
