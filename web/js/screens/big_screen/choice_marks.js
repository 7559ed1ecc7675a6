// The pictures that tie a choice on a phone to its piece on the big screen. Both take them in the
// order of the view's choices.

import { N_, tr } from '../../app/language.js';
import { svg } from '../../base/dom.js';

/** None has a seat's emblem for its shape. On a grid of 24. */
const MARKS = [
  {
    name: N_('Star'),
    fill: '#ffc21f',
    path: 'M12 3.2l2.6 5.6 6.1.7-4.5 4.2 1.2 6L12 16.7l-5.4 3 1.2-6-4.5-4.2 6.1-.7z',
  },
  {
    name: N_('Heart'),
    fill: '#f0508c',
    path: 'M12 20C1 13 4 5.5 8.5 5.8c1.7.1 2.9 1.2 3.5 2.7.6-1.5 1.8-2.6 3.5-2.7C20 5.5 23 13 12 20z',
  },
  { name: N_('Moon'), fill: '#52c4f0', path: 'M12.5 4A8 8 0 1 0 19.5 15 7 7 0 0 1 12.5 4z' },
  {
    name: N_('Clover'),
    fill: '#6cc644',
    path: 'M9 9.8a3.7 3.7 0 1 1 6 0 3.7 3.7 0 1 1-2.2 5.4l1 4.8h-3.6l1-4.8A3.7 3.7 0 1 1 9 9.8z',
  },
];

/** @param {number} index Of a choice. */
export const markName = (index) => tr(MARKS[index].name);

/** @param {number} index Of a choice. */
export function choiceMark(index) {
  const { name, fill, path } = MARKS[index];
  return svg(
    'svg',
    { class: 'choice-mark', viewBox: '0 0 24 24', 'data-mark': name, 'aria-hidden': 'true' },
    svg('circle', { cx: 12, cy: 12, r: 11.4 }),
    svg('path', { d: path, fill }),
  );
}
