// The usual board. Its squares are those of boards.json, which the first roll does not wait for.

import { USUAL_COLOURS } from '../base/colours.js';

/** @import { Colour } from '../base/types.js' */
/** @import { Layout, Point } from './geometry.js' */

export const CORNER_SIZE = 376;
const QUARTER = 10;
const LAST_TRACK = 4 * QUARTER;

/** Red's quarter of the track, in squares from the centre. The others are turns of it. */
// prettier-ignore
const TRACK = [[-5, -1], [-4, -1], [-3, -1], [-2, -1], [-1, -1], [-1, -2], [-1, -3], [-1, -4], [-1, -5], [0, -5]];

/**
 * @param {Point} point
 * @param {number} quarters Clockwise.
 * @returns {Point}
 */
function turned({ x, y }, quarters) {
  return quarters % 4 === 0 ? { x, y } : turned({ x: -y, y: x }, quarters - 1);
}

/**
 * @param {Colour | undefined} nearest The colour to put at the bottom left; else red is top left.
 * @returns {Layout}
 */
export function cross(nearest) {
  const turns = nearest ? 3 - USUAL_COLOURS.indexOf(nearest) : 0;

  /** @param {Colour} colour 0 for the top left, and on clockwise. */
  const quarter = (colour) => USUAL_COLOURS.indexOf(colour) + turns;

  /** @param {Colour} colour */
  const corner = (colour) => turned({ x: -356, y: -356 }, quarter(colour));

  /** @type {Layout['square']} */
  function square(colour, step) {
    if (step > LAST_TRACK) {
      return turned({ x: 100 * (step - LAST_TRACK - 5), y: 0 }, quarter(colour));
    }
    const [x, y] = TRACK[(step - 1) % QUARTER];
    return turned({ x: 100 * x, y: 100 * y }, quarter(colour) + Math.floor((step - 1) / QUARTER));
  }

  /** @type {Layout['spots']} */
  function spots(colour) {
    const { x, y } = corner(colour);
    return {
      die: { x: x - 160 * Math.sign(x), y: y - 20 },
      name: { x, y: y + 132 },
      tag: { x, y: y - 184 },
      bubble: { x, y: y - 20 },
      chance: { x: x + 162 * Math.sign(x), y: y - 24 },
    };
  }

  /** @param {number} slot */
  const inBase = (slot) => ({ x: 116 * (slot % 2) - 58, y: 124 * Math.floor(slot / 2) - 86 });

  return {
    colours: USUAL_COLOURS,
    half: 590,
    lastTrack: LAST_TRACK,
    corner,
    square,
    inBase,
    spots,
  };
}
