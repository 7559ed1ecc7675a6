// Where things lie on the drawn board. Its centre is the origin, and squares are 100 apart.

import { COLOURS, isForSix } from '../base/colours.js';
import { cross } from './cross.js';

/** @import { Colour } from '../base/types.js' */

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Partial<Record<Colour, number[]>>} Pieces Each seat's steps. */

/** @typedef {'die' | 'name' | 'tag' | 'bubble' | 'chance'} Spot What lies by a colour's base. */

/**
 * @typedef {object} Layout One of the boards, as seen from one side.
 * @property {Colour[]} colours
 * @property {number} half From the centre to the edge.
 * @property {number} lastTrack The last step before home.
 * @property {(colour: Colour) => Point} corner The centre of its base.
 * @property {(colour: Colour, step: number) => Point} square On the track or in home.
 * @property {(slot: number) => Point} inBase From the base's centre.
 * @property {(colour: Colour) => Record<Spot, Point>} spots
 * @property {(colour: Colour) => {d: string, transform: string}} [outline] Unless it is a square.
 */

export const BASE = 0;
export const START = 1;

/** @type {(nearest: Colour | undefined, pieces: number) => Layout} */
let boardForSix;

/** @param {typeof boardForSix} layout The later screens bring it, and its games wait for them. */
export function useBoardForSix(layout) {
  boardForSix = layout;
}

/**
 * @param {{rules: string, pieces: number}} game
 * @param {Colour} [nearest] The colour that sits nearest the player.
 */
export function geometry({ rules, pieces }, nearest) {
  const layout = isForSix(rules) ? boardForSix(nearest, pieces) : cross(nearest);
  const { half } = layout;

  /**
   * @param {Colour} colour
   * @param {number} step
   * @param {number} [slot] Which square of the base.
   */
  function place(colour, step, slot = 0) {
    if (step !== BASE) {
      return layout.square(colour, step);
    }
    const [centre, { x, y }] = [layout.corner(colour), layout.inBase(slot)];
    return { x: centre.x + x, y: centre.y + y };
  }

  /**
   * A length of the drawing for CSS. It is no number of pixels, which WebKit would multiply by the
   * page's zoom.
   * @param {number} length
   */
  const percent = (length) => `${(50 * length) / half}%`;

  return { ...layout, place, percent, viewBox: `${-half} ${-half} ${2 * half} ${2 * half}` };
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
 * In degrees, clockwise from the right.
 * @param {Point} from
 * @param {Point} to
 */
export const angle = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
