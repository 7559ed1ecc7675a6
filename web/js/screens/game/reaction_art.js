// A picture for each reaction, and its flight from the sender's face over the board.

import { animate, isStill } from '../../base/animation.js';
import { html, svg } from '../../base/dom.js';
import { INK } from '../../ui/face_parts.js';

/** @import { Colour, Reaction } from '../../base/types.js' */

/** @typedef {[fill: string, path: string, copies?: number]} Shape Copies go round the origin. */

const GOLD = '#f7b928';

/** A flower, a star, a rain cloud, a clover, a heart and a bell. @type {Record<Reaction, Shape[]>} */
const PICTURES = {
  calm: [
    ['#fffaf0', 'M0 0C-19-37 19-37 0 0', 8],
    [GOLD, 'M0-10a10 10 0 1 0 .01 0z'],
    ['none', 'M-4 3q4 4 8 0M-3-3v1M3-3v1'],
  ],
  bravo: [
    [GOLD, 'M0-27l9 17 19 3-14 14 3 19-17-9-17 9 3-19-14-14 19-3z'],
    ['none', 'M-6 5q6 6 12 0M-5-3v2M5-3v2'],
  ],
  oops: [
    ['#58b4f0', 'M-14 12c8 14-8 14 0 0M0 16c8 14-8 14 0 0M14 12c8 14-8 14 0 0'],
    ['#d5dce6', 'M-17 8a10 10 0 0 1-1-20 15 15 0 0 1 29-4c20-3 23 24 5 24z'],
    ['none', 'M-6 2q5-5 10 0M-6-9v2M4-9v2'],
  ],
  lucky: [
    ['none', 'M0 0q2 20 8 29'],
    ['#4cb15f', 'M0 0C-4-14-2-26-12-26q-7 1-6 8-7-1-8 6C-26-2-14-4 0 0', 4],
  ],
  thanks: [
    ['#e8473c', 'M0 25C-46-4-18-38 0-14 18-38 46-4 0 25'],
    ['#fffaf0', 'M-19-7q0-9 8-9-2 6-8 9'],
  ],
  nudge: [
    [INK, 'M0 15a5 5 0 1 0 .01 0zM0-27v6'],
    [GOLD, 'M-22 18C-10 6-20-21 0-21S10 6 22 18z'],
    ['none', 'M-27-4q0-10 7-16M27-4q0-10-7-16'],
  ],
};

const FLIGHT_MS = 1900;

/** Where the picture and its two small followers end, in hundredths of the board from its centre. */
const FLIGHTS = [
  { x: -17, y: -10, size: 0.45 },
  { x: 17, y: -13, size: 0.55 },
  { x: 0, y: 0, size: 1 },
];

/** @param {Reaction} reaction */
export function reactionPicture(reaction) {
  const paths = PICTURES[reaction].flatMap(([fill, d, copies = 1]) =>
    Array.from({ length: copies }, (_, copy) =>
      svg('path', { fill, d, transform: `rotate(${(360 * copy) / copies})` }),
    ),
  );
  const attributes = { viewBox: '-32 -32 64 64', stroke: INK, 'aria-hidden': 'true' };
  return svg('svg', { class: 'face', ...attributes }, ...paths);
}

/** @param {DOMRect} box */
const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/**
 * For those who have asked for less motion, it only shows for a while.
 * @param {HTMLElement} board
 * @param {Reaction} reaction
 * @param {Colour} [sender] A spectator's rises from the middle.
 */
export function flyReaction(board, reaction, sender) {
  const box = board.getBoundingClientRect();
  const face = board.querySelector(`[data-seat-face="${sender}"]`) ?? board;
  const [from, to] = [centreOf(face.getBoundingClientRect()), centreOf(box)];
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(0.2)`;
  const unit = box.width / 100;
  for (const { x, y, size } of isStill() ? FLIGHTS.slice(-1) : FLIGHTS) {
    const picture = html('div', { class: 'flying', 'data-picture': reaction });
    picture.append(reactionPicture(reaction));
    board.append(picture);
    const end = `translate(${x * unit}px, ${y * unit}px)`;
    const frames = [
      { transform: `${start} rotate(-40deg)`, easing: 'ease-out' },
      { transform: `${end} scale(${1.1 * size}) rotate(10deg)`, offset: 0.55 - 0.2 * size },
      { transform: `${end} scale(${size}) rotate(-6deg)`, offset: 0.8, opacity: 1 },
      { transform: `${end} scale(${1.4 * size}) rotate(0deg)`, offset: 0.95, opacity: 0 },
      { opacity: 0 },
    ];
    void animate(picture, frames, FLIGHT_MS, 'linear');
    setTimeout(() => picture.remove(), 0.97 * FLIGHT_MS);
  }
}
