// The board without its pieces: frame, corners, track, homes, and the marks of a move.

import { svg } from '../base/dom.js';
import { range } from '../base/range.js';
import { CORNER_SIZE } from './cross.js';
import { angle, BASE, START } from './geometry.js';

/** @import { Choice, Colour } from '../base/types.js' */
/** @import { Geometry, Point } from './geometry.js' */

/**
 * @param {string} kind
 * @param {Point} point
 * @param {number} [radius]
 */
export const circle = (kind, { x, y }, radius = 40) =>
  svg('circle', { class: kind, cx: x, cy: y, r: radius });

/**
 * @param {string} kind
 * @param {Point} centre
 * @param {number} size
 * @param {number} rounding
 */
export function square(kind, { x, y }, size, rounding) {
  return svg('rect', {
    class: kind,
    x: x - size / 2,
    y: y - size / 2,
    width: size,
    height: size,
    rx: rounding,
  });
}

/**
 * @param {string} kind
 * @param {Point[]} points
 */
export function line(kind, points) {
  return svg('polyline', { class: kind, points: points.map(({ x, y }) => `${x},${y}`).join(' ') });
}

/**
 * @param {Geometry} geometry
 * @param {Colour} colour
 * @param {number} pieces
 */
function drawSector({ place, lastTrack }, colour, pieces) {
  const start = place(colour, START);
  const home = range(lastTrack + 1, lastTrack + pieces);
  return svg(
    'g',
    { class: colour },
    line(
      'home-line',
      [lastTrack, ...home].map((step) => place(colour, step)),
    ),
    ...home.map((step) => circle('home-square', place(colour, step), 37)),
    ...range(0, pieces - 1).map((slot) => circle('base-square', place(colour, BASE, slot), 42)),
    circle('start-square', start),
    svg('path', {
      class: 'start-arrow',
      d: 'M-20 0h38M3-17L20 0 3 17',
      transform: `translate(${start.x} ${start.y}) rotate(${angle(start, place(colour, START + 1))})`,
    }),
  );
}

/**
 * @param {Geometry} geometry
 * @param {Colour} colour
 */
export function drawCorner({ corner, outline }, colour) {
  const kind = `corner ${colour}`;
  return outline
    ? svg('path', { class: kind, ...outline(colour) })
    : square(kind, corner(colour), CORNER_SIZE, 52);
}

/**
 * @param {Geometry} geometry
 * @param {number} pieces
 */
export function drawBoard(geometry, pieces) {
  const { colours, half, lastTrack, place } = geometry;
  const centre = { x: 0, y: 0 };
  const spacing = lastTrack / colours.length;
  const track = range(START, lastTrack).map((step) => place('red', step));
  return svg(
    'g',
    {},
    square('frame', centre, 2 * half - 4, 44),
    square('surface', centre, 2 * half - 44, 26),
    ...colours.map((colour) => drawCorner(geometry, colour)),
    line('track-line', [...track, track[0]]),
    ...colours.map((colour) => drawSector(geometry, colour, pieces)),
    ...track.filter((_, index) => index % spacing !== 0).map((point) => circle('square', point)),
    ...colours.map((colour) =>
      svg('path', {
        class: `rose ${colour}`,
        d: 'M-4 0L-22-15-40 0-22 15z',
        transform: `rotate(${angle(place(colour, lastTrack), centre)})`,
      }),
    ),
  );
}

/**
 * A move's path, which lies under the pieces.
 * @param {Geometry} geometry
 * @param {Colour} colour
 * @param {Choice} choice
 * @param {Point} from
 */
export function drawPath({ place }, colour, choice, from) {
  return svg(
    'g',
    { class: `way ${colour}` },
    ...range(choice.from + 1, choice.to - 1).map((step) =>
      circle('way-dot', place(colour, step), 9),
    ),
    circle('way-end', place(colour, choice.to), 47),
    circle('way-start', from, 50),
  );
}

/** @param {Point} at */
export function drawThreat({ x, y }) {
  return svg(
    'g',
    { class: 'threat', transform: `translate(${x + 34} ${y - 44})` },
    svg('circle', { r: 22 }),
    svg('path', { d: 'M-8-8L8 8M8-8L-8 8' }),
  );
}

/** @param {Point} at */
export function drawCapture({ x, y }) {
  const rays = range(0, 9).map((ray) =>
    svg('path', { d: 'M0-62v-34', transform: `rotate(${36 * ray})` }),
  );
  const burst = svg('g', { class: 'blow' }, svg('circle', { r: 48 }), ...rays);
  return svg('g', { transform: `translate(${x} ${y})` }, burst);
}
