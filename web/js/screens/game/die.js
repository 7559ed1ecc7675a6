// The die: a cube that tumbles.

import { timing } from '../../app/pace.js';
import { animate } from '../../base/animation.js';
import { html } from '../../base/dom.js';
import { dieFace } from '../../ui/art.js';
import { playSound } from '../../ui/sounds.js';

/** The turn about x and y, in degrees, that brings each face to the front. */
// prettier-ignore
const TURNS = [[0, 0], [0, -90], [-90, 0], [90, 0], [0, 90], [0, 180]];

/**
 * @param {number} x
 * @param {number} y
 * @param {number} [z]
 */
const turn = (x, y, z = 0) => `rotateZ(${z}deg) rotateX(${x}deg) rotateY(${y}deg)`;

export class Die {
  #cube = html('span', { class: 'cube' }, ...TURNS.map((_, index) => dieFace(index + 1)));
  element = html('span', { class: 'die' }, this.#cube);

  constructor() {
    this.show(null);
  }

  /** @param {number | null} face Null for a die that waits to be thrown, resting on a corner. */
  show(face) {
    const [x, y] = TURNS[(face ?? 1) - 1];
    this.element.classList.toggle('unthrown', face === null);
    this.#cube.style.transform =
      face === null ? `scale3d(0.74, 0.74, 0.74) ${turn(-28, -38)}` : turn(x, y);
  }

  /** @param {number} face */
  async throw(face) {
    const { tumble } = timing();
    const [x, y] = TURNS[face - 1];
    this.show(face);
    if (tumble === 0) {
      return;
    }
    playSound('throw');
    const bounce = [0, -26, 0, -7, 0].map((up) => ({
      transform: `translateY(${up}%) scale(${1 + up / 150})`,
    }));
    void animate(this.element, bounce, tumble, 'linear');
    await animate(
      this.#cube,
      [{ transform: turn(x - 400, y - 290, -50) }, { transform: turn(x, y) }],
      tumble,
    );
    if (face === 6) {
      playSound('six');
    }
  }
}
