// What the board says without words: where to tap, why a piece cannot move, and the way home.

import { svg } from '../base/dom.js';
import { range } from '../base/range.js';
import { circle, line, square } from './drawing.js';
import { angle, START } from './geometry.js';

/** @import { Block, Colour } from '../base/types.js' */
/** @import { Geometry, Point } from './geometry.js' */

/** A hand whose finger points up, at what to tap. */
export const hand = () =>
  svg(
    'svg',
    { class: 'hand', viewBox: '0 0 24 28', 'aria-hidden': 'true' },
    svg('path', {
      d: 'M7 17V3.5a2 2 0 0 1 4 0V13v-2a1.9 1.9 0 0 1 3.8 0v2.5V12a1.9 1.9 0 0 1 3.7 0v2.5-1a1.8 1.8 0 0 1 3.5 0V20q0 7-7 7-5 0-7-3l-6-7c-1-2 1.5-3.5 3-2z',
    }),
  );

/**
 * @param {Point} point
 * @param {Element[]} parts
 */
const at = ({ x, y }, ...parts) => svg('g', { transform: `translate(${x} ${y})` }, ...parts);

/** The road sign for no entry. */
const noEntry = () =>
  svg(
    'g',
    { class: 'no-entry' },
    svg('circle', { r: 38 }),
    svg('circle', { r: 38 }),
    svg('path', { d: 'M-21 0h42' }),
  );

/** Bricks, across a way that runs along x. */
export const wall = () =>
  svg('path', {
    class: 'bricks',
    d: 'M-27-75h54V75h-54zM0-75V75M-27-25H0m-27 50H0m0-75h27M0 0h27M0 50h27',
  });

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} share Of the way.
 */
const between = (from, to, share) => ({
  x: from.x + share * (to.x - from.x),
  y: from.y + share * (to.y - from.y),
});

/**
 * Lays `part` on the way from one point to the next, turned along it.
 * @param {Point} from
 * @param {Point} to
 * @param {number} share Of the way.
 * @param {Element} part
 */
function along(from, to, share, part) {
  part.setAttribute('transform', `rotate(${angle(from, to)})`);
  return at(between(from, to, share), part);
}

/** @param {Point} start */
function sixOn(start) {
  const pips = [-26, 26].flatMap((x) => [-28, 0, 28].map((y) => circle('pip', { x, y }, 10)));
  return at(start, square('wanted-six', { x: 0, y: 0 }, 108, 20), ...pips);
}

/**
 * The way that a piece would take, which lies under the pieces, and the sign that stops it.
 * @param {Geometry} geometry
 * @param {Colour} colour
 * @param {Block} block
 * @returns {{way: Element, sign: Element}}
 */
function drawBlock({ place }, colour, { from, refusal, at: step }) {
  const point = (/** @type {number} */ each) => place(colour, each);
  const marks = (/** @type {Element} */ way, /** @type {Element} */ sign) => ({
    way: svg('g', { class: colour }, way),
    sign: svg('g', { class: `block ${colour}`, 'data-refusal': refusal }, sign),
  });
  const wayTo = (/** @type {number} */ last) => line('block-way', range(from, last).map(point));
  if (refusal === 'needs_six') {
    return marks(wayTo(step), sixOn(point(step)));
  }
  if (refusal === 'wall') {
    return marks(wayTo(step), along(point(step - 1), point(step), 0.45, wall()));
  }
  if (refusal === 'overshoot') {
    const beyond = between(point(step - 1), point(step), 2);
    const way = line('block-way', [...range(from, step).map(point), beyond]);
    return marks(way, at(beyond, noEntry()));
  }
  if (refusal.startsWith('must_')) {
    return marks(circle('block-way', point(step), 50), at(point(from), noEntry()));
  }
  // Just short of the piece in the way, which may itself be one to tap.
  const sign = at(between(point(step - 1), point(step), 0.25), noEntry());
  return marks(wayTo(step), sign);
}

/**
 * From START, round the board, to a flag at the end of home.
 * @param {Geometry} geometry
 * @param {Colour} colour
 * @param {number} pieces
 */
function drawRoute({ place, lastTrack }, colour, pieces) {
  const points = range(START, lastTrack + pieces).map((step) => place(colour, step));
  const arrows = points
    .slice(1, -1)
    .map((point, index) =>
      along(point, points[index + 2], 0, svg('path', { d: 'M-8-16L10 0-8 16' })),
    );
  const flag = svg('path', { class: 'route-flag', d: 'M-8 16v-92l62 24-62 24' });
  return svg('g', { class: `route ${colour}` }, ...arrows, at(points[points.length - 1], flag));
}

/** Marks stay until they are cleared, whatever else happens on the board. */
export class MarkLayers {
  /** Under the pieces. */
  ways = svg('g');
  /** Over them. */
  signs = svg('g');
  #geometry;

  /** @param {Geometry} geometry */
  constructor(geometry) {
    this.#geometry = geometry;
  }

  /**
   * @param {Colour} colour
   * @param {Block[]} blocks
   */
  showBlocks(colour, blocks) {
    // Beside another reason, the six that the base waits for is only clutter.
    const marks = blocks
      .filter(({ refusal }) => refusal !== 'needs_six' || blocks.length === 1)
      .map((block) => drawBlock(this.#geometry, colour, block));
    this.ways.replaceChildren(...marks.map(({ way }) => way));
    this.signs.replaceChildren(...marks.map(({ sign }) => sign));
  }

  /**
   * @param {Colour} colour
   * @param {number} pieces
   */
  showRoute(colour, pieces) {
    this.ways.replaceChildren(drawRoute(this.#geometry, colour, pieces));
  }

  /** @param {Colour} [colour] Else everyone's. */
  clear(colour) {
    for (const mark of [...this.ways.children, ...this.signs.children]) {
      if (!colour || mark.classList.contains(colour)) {
        mark.remove();
      }
    }
  }
}
