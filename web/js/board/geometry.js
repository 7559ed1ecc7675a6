// Where things lie on the drawn board. Its centre is the origin, and squares are 100 apart.

import { COLOURS } from '../base/colours.js';

/** @import { Colour } from '../base/types.js' */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Partial<Record<Colour, number[]>>} Pieces Each seat's steps. */

export const BASE = 0;
export const START = 1;
export const LAST_TRACK = 40;
export const QUARTER = 10;
export const HALF_BOARD = 590;
export const CORNER_SIZE = 376;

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
 * The board as seen from one side.
 * @param {Colour | undefined} nearest The colour to put at the bottom left; else red is top left.
 */
export function geometry(nearest) {
  const turns = nearest ? COLOURS.length - 1 - COLOURS.indexOf(nearest) : 0;

  /** @param {Colour} colour 0 for the top left, and on clockwise. */
  const quarter = (colour) => (COLOURS.indexOf(colour) + turns) % COLOURS.length;

  /** @param {Colour} colour */
  const corner = (colour) => turned({ x: -356, y: -356 }, quarter(colour));

  /**
   * @param {Colour} colour
   * @param {number} step
   * @param {number} [slot] Which square of the base.
   * @returns {Point}
   */
  function place(colour, step, slot = 0) {
    if (step === BASE) {
      const { x, y } = corner(colour);
      return { x: x - 58 + 116 * (slot % 2), y: y - 86 + 124 * Math.floor(slot / 2) };
    }
    if (step > LAST_TRACK) {
      return turned({ x: 100 * (step - LAST_TRACK - 5), y: 0 }, quarter(colour));
    }
    const [x, y] = TRACK[(step - START) % QUARTER];
    return turned(
      { x: 100 * x, y: 100 * y },
      quarter(colour) + Math.floor((step - START) / QUARTER),
    );
  }

  /** @param {Colour} colour Its die lands between its base and the track. */
  function dieSpot(colour) {
    const { x, y } = corner(colour);
    return { x: x - 160 * Math.sign(x), y: y - 20 };
  }

  return { quarter, corner, place, dieSpot };
}

/** @typedef {ReturnType<typeof geometry>} Geometry */

/**
 * @param {string} position In the notation.
 * @returns {Pieces}
 */
export function piecesOf(position) {
  /** @type {Pieces} */
  const pieces = {};
  for (const [key, value] of position.split(' ').map((word) => word.split('='))) {
    const colour = COLOURS.find((each) => each === key);
    if (colour) {
      pieces[colour] = value.split(',').map(Number);
    }
  }
  return pieces;
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * A length of the drawing for CSS. It is no number of pixels, which WebKit would multiply by the
 * page's zoom.
 * @param {number} length
 */
export const percentOfBoard = (length) => `${(50 * length) / HALF_BOARD}%`;
