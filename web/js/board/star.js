// The board for six: the squares of boards.json, and round them a place for each player.

import { byColour } from '../base/colours.js';

/** @import { Colour } from '../base/types.js' */
/** @import { Layout } from './geometry.js' */

/**
 * @typedef {object} Plan A board in boards.json. Its squares are 1 apart.
 * @property {number} squares
 * @property {Record<Colour, {opposite: Colour, base: number[], steps: number[][]}>} colours
 */

/** A base's squares from its centre, for one piece, for two, and so on. */
// prettier-ignore
const BASE_SQUARES = [
  [[0, 0]],
  [[-52, 0], [52, 0]],
  [[0, -50], [-52, 42], [52, 42]],
  [[-47, -46], [47, -46], [-47, 50], [47, 50]],
];

/** A player's place at the bottom right, and at the bottom. The others are mirror images. */
const PLACES = {
  side: {
    outline:
      'M360 280A125 125 0 0 1 485 155H635q50 0 50 50V645q0 40-40 40H480q-50 0-50-50V440q0-44-26-65A125 125 0 0 1 360 280z',
    spots: {
      die: [632, 80],
      name: [557, 540],
      tag: [557, 698],
      bubble: [485, 280],
      chance: [622, 170],
    },
  },
  middle: {
    outline:
      'M-124 545A125 125 0 0 1 124 545q2 15 22 15H365q40 0 40 40v45q0 40-40 40H-365q-40 0-40-40v-45q0-40 40-40H-146q20 0 22-15z',
    spots: {
      die: [-338, 618],
      name: [262, 622],
      tag: [262, 700],
      bubble: [0, 560],
      chance: [345, 532],
    },
  },
};

/** @param {number[]} point Of a plan. */
const drawn = ([x, y]) => ({ x: Math.round(100 * x), y: Math.round(100 * y) });

/**
 * @param {Plan} plan
 * @param {Colour | undefined} nearest The colour to put at the bottom; else red is there.
 * @param {number} pieces
 * @returns {Layout}
 */
export function star(plan, nearest, pieces) {
  const colours = byColour(plan.colours).map(([colour]) => colour);
  const turns = nearest ? colours.length - colours.indexOf(nearest) : 0;

  /** @param {Colour} colour On the turned board it has another's part of the plan. */
  const part = (colour) =>
    plan.colours[colours[(colours.indexOf(colour) + turns) % colours.length]];

  /** @param {Colour} colour */
  const corner = (colour) => drawn(part(colour).base);

  /** @param {Colour} colour */
  function placeOf(colour) {
    const { x, y } = corner(colour);
    return { ...PLACES[x === 0 ? 'middle' : 'side'], across: x < 0 ? -1 : 1, down: Math.sign(y) };
  }

  return {
    colours,
    half: 725,
    lastTrack: plan.squares,
    corner,
    square: (colour, step) => drawn(part(colour).steps[step - 1]),
    inBase(slot) {
      const [x, y] = BASE_SQUARES[pieces - 1][slot];
      return { x, y };
    },
    spots(colour) {
      const { spots, across, down } = placeOf(colour);
      const points = Object.entries(spots).map(([kind, [x, y]]) => [
        kind,
        { x: across * x, y: down * y },
      ]);
      return Object.fromEntries(points);
    },
    outline(colour) {
      const { outline, across, down } = placeOf(colour);
      return { d: outline, transform: `scale(${across} ${down})` };
    },
  };
}
