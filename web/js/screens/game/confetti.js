// The celebration of a win.

import { isStill } from '../../base/animation.js';
import { html } from '../../base/dom.js';
import { playSound } from '../../ui/sounds.js';

/** @import { Colour } from '../../base/types.js' */

const SCRAPS = 110;

/**
 * @param {HTMLElement} parent
 * @param {Colour[]} colours Of the board.
 * @param {Colour[]} winners Have most of the confetti.
 */
export function celebrate(parent, colours, winners) {
  playSound('win');
  if (isStill()) {
    return;
  }
  const mixture = [...colours, ...winners, ...winners, ...winners];
  const sky = html('div', { class: 'confetti' });
  const falls = Array.from({ length: SCRAPS }, (_, index) => {
    const scrap = html('i', { class: mixture[index % mixture.length] });
    sky.append(scrap);
    const across = 120 * (Math.random() - 0.5);
    const [tilt, turns] = [Math.random(), 2 + 5 * Math.random()];
    /** @type {(x: number, y: number, share: number) => string} */
    const at = (x, y, share) =>
      `translate(${x}vw, ${y}vh) rotate3d(1, ${tilt}, 0.4, ${share * turns}turn)`;
    const flight = [
      { transform: at(0, 0, 0), easing: 'cubic-bezier(0.1, 0.8, 0.3, 1)' },
      {
        transform: at(0.8 * across, -20 - 50 * Math.random(), 0.25),
        offset: 0.25,
        easing: 'ease-in',
      },
      { transform: at(across, 45, 1) },
    ];
    const duration = 2400 + 1800 * Math.random();
    return scrap.animate(flight, { duration, fill: 'forwards' }).finished;
  });
  parent.append(sky);
  void Promise.allSettled(falls).then(() => sky.remove());
}
