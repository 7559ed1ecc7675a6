// The die: a solid cube that tumbles.

import { timing } from '../../app/pace.js';
import { animate } from '../../base/animation.js';
import { html } from '../../base/dom.js';
import { dieFace } from '../../ui/art.js';

/** The turn about x and y, in degrees, that brings each face to the front. */
// prettier-ignore
const TURNS = [[0, 0], [0, -90], [-90, 0], [90, 0], [0, 90], [0, 180]];

/** A die at rest leans a little, so that it is still seen to be a cube. */
const LYING = 'scale3d(0.82, 0.82, 0.82) rotateX(-14deg) rotateY(-14deg)';
const ON_CORNER = 'scale3d(0.72, 0.72, 0.72) rotateX(-28deg) rotateY(-38deg)';

/** The number is up after this share of a throw. Nothing waits for the last bounce. */
const LANDED = 0.6;

/**
 * @param {number} x
 * @param {number} y
 * @param {number} [z]
 */
const turn = (x, y, z = 0) => `${LYING} rotateZ(${z}deg) rotateX(${x}deg) rotateY(${y}deg)`;

export class Die {
  #sides = TURNS.map((_, index) => html('span', {}, dieFace(index + 1)));
  #cube = html('span', { class: 'cube' }, ...this.#sides);
  element = html('span', { class: 'die' }, this.#cube);

  constructor() {
    this.show(null);
  }

  /** @param {number | null} face Null for a die that waits to be thrown, resting on a corner. */
  show(face) {
    const [x, y] = TURNS[(face ?? 1) - 1];
    this.#sides.forEach((side, index) => side.classList.toggle('up', index + 1 === (face ?? 3)));
    this.#cube.style.transform = face === null ? ON_CORNER : turn(x, y);
  }

  /**
   * @param {number} face
   * @param {import('../../board/geometry.js').Point} [from] In widths of the die.
   */
  throw(face, from = { x: 0, y: 0 }) {
    const duration = timing().tumble / LANDED;
    const [x, y] = TURNS[face - 1];
    /** @type {(away: number, height: number) => string} */
    const at = (away, height) =>
      `translate(${100 * away * from.x}%, ${100 * away * from.y - 30 * height}%) scale(${1 + 0.15 * height})`;
    const flight = [
      { transform: at(1, 0.3), easing: 'ease-out' },
      { transform: at(0.6, 1), offset: 0.25, easing: 'ease-in' },
      { transform: at(0.08, 0), offset: LANDED, easing: 'ease-out' },
      { transform: at(0.03, 0.25), offset: 0.8, easing: 'ease-in' },
      { transform: at(0, 0) },
    ];
    const spin = [
      { transform: turn(x - 290, y - 200, -70) },
      { transform: turn(x, y, -10), offset: LANDED },
      { transform: turn(x, y, 6), offset: 0.8 },
      { transform: turn(x, y) },
    ];
    this.show(face);
    void animate(this.element, flight, duration, 'linear');
    void animate(this.#cube, spin, duration, 'linear');
  }
}
