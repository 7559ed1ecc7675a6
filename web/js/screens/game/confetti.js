// The celebration of a win.

import { isStill } from '../../base/animation.js';
import { COLOURS } from '../../base/colours.js';
import { html } from '../../base/dom.js';
import { playSound } from '../../ui/sounds.js';

/** @import { Colour } from '../../base/types.js' */

const SCRAPS = 110;

/**
 * @param {HTMLElement} parent
 * @param {Colour} winner Has most of the confetti.
 */
export function celebrate(parent, winner) {
  playSound('win');
  if (isStill()) {
    return;
  }
  const sky = html('div', { class: 'confetti' });
  const falls = Array.from({ length: SCRAPS }, (_, index) => {
    const scrap = html('i', { class: COLOURS[index % 7] ?? winner });
    sky.append(scrap);
    const across = 120 * (Math.random() - 0.5);
    const spin = `rotate3d(1, ${Math.random()}, 0.4, ${2 + 5 * Math.random()}turn)`;
    const flight = [
      { translate: '0 0', easing: 'cubic-bezier(0.1, 0.8, 0.3, 1)' },
      {
        translate: `${0.8 * across}vw ${-20 - 50 * Math.random()}vh`,
        offset: 0.25,
        easing: 'ease-in',
      },
      { translate: `${across}vw 45vh` },
    ];
    const duration = 2400 + 1800 * Math.random();
    scrap.animate({ transform: ['none', spin] }, duration);
    return scrap.animate(flight, { duration, fill: 'forwards' }).finished;
  });
  parent.append(sky);
  void Promise.allSettled(falls).then(() => sky.remove());
}
