// What faces are drawn from. The origin is between the eyes, in a disc of radius 30. The head reaches
// 21 to each side, up to -18 and down to 21.

/**
 * A paint is a colour, or 'skin' or 'hair' for the face's own.
 * @typedef {{paint: string, path: string, paired?: boolean, soft?: boolean, behind?: boolean}} Shape
 */

export const INK = '#3a2417';
const SEAT = 'currentColor';
const WHITE = '#fffaf0';
const PINK = '#f29a9a';
const MOUTH = '#a8352b';
const GOLD = '#f7b928';

/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
const oval = (x, y, rx, ry = rx) => `M${x} ${y - ry}a${rx} ${ry} 0 1 0 .01 0z`;

/** @type {(paint: string, path: string) => Shape} */
const one = (paint, path) => ({ paint, path });

/** On both sides. @type {(paint: string, path: string) => Shape} */
const pair = (paint, path) => ({ paint, path, paired: true });

/** With no outline. @param {Shape} shape */
const soft = (shape) => ({ ...shape, soft: true });

/** Behind the head. @param {Shape} shape */
const behind = (shape) => ({ ...shape, behind: true });

export const HEAD = [
  behind(one(SEAT, 'M-20 22q20-14 40 0A30 30 0 0 1-20 22')),
  one('skin', oval(0, 2, 21, 19.5)),
  soft(pair('#f0605550', oval(14, 9, 3.8, 2.8))),
];

/** @type {Record<string, Shape[]>} */
export const PARTS = {
  ears: [behind(pair('skin', oval(21, 4, 4)))],
  short: [one('hair', 'M-21 1C-27-28 27-28 21 1Q17-4 15-11 2-4-15-9-19-5-21 1')],
  spiky: [
    one('hair', 'M-21 0l-4-13 6 1-1-10 8 3 4-9 7 6 8-5 2 8 9-2-2 9 5 1-2 11-5-10q-16 4-32 0z'),
  ],
  parted: [one('hair', 'M-21 4C-28-28 28-28 21 4Q16-9 0-13-16-9-21 4')],
  curls: [
    one(
      'hair',
      'M-20 1a7 7 0 0 1-2-13 8 8 0 0 1 12-9 11 9 0 0 1 20 0 8 8 0 0 1 12 9 7 7 0 0 1-2 13q-5-3-5-9-5 2-8-2-7 5-14 0-3 4-8 2 0 6-5 9',
    ),
  ],
  long: [behind(pair('hair', 'M20-10q9 16 7 30-8 5-17 0'))],
  bun: [behind(one('hair', oval(0, -22, 9, 8)))],
  pigtails: [
    behind(pair('hair', 'M18-10c16-10 17 10 12 20q-9-3-12-20')),
    pair(SEAT, oval(20, -10, 3)),
  ],
  bald: [pair('hair', 'M21 2q7-11-5-14-1 9 5 14')],
  bow: [one(SEAT, 'M11-18l-9-8v13l18-8-1 12z'), one(SEAT, oval(11, -17, 2.5))],
  cap: [one(SEAT, 'M-20-8c0-24 40-24 40 0z'), one(WHITE, 'M-10-8q16-8 38-1 0 4-8 3z')],
  beanie: [
    one(WHITE, oval(0, -27, 4.5)),
    one(SEAT, 'M-19-11c2-19 36-19 38 0'),
    one(WHITE, 'M-22-5l1-7q21-7 42 0l1 7q-22-6-44 0'),
  ],
  sajkaca: [one('#6f7a52', 'M-21-6l4-21q10 0 17 7 7-7 17-7l4 21q-21-6-42 0M0-20v11')],
  hat: [
    one('#d9ae62', oval(0, -11, 29, 4.5)),
    one('#d9ae62', 'M-15-13c-1-20 31-20 30 0q-15 3-30 0'),
  ],
  chef: [one(WHITE, 'M-16-9v-8a8 8 0 1 1 7-11q9-8 18 0a8 8 0 1 1 7 11v8q-16-4-32 0')],
  scarf: [
    one(SEAT, 'M0 21C-36 20-27-24 0-24S36 20 0 21C28 16 23-12 0-12S-28 16 0 21'),
    pair(SEAT, 'M0 21l10 3-5 5z'),
    soft(pair(WHITE, oval(6, -18, 1.6) + oval(16, -12, 1.6))),
  ],
  crown: [one(GOLD, 'M-11-17l-3-13 8 5 6-8 6 8 8-5-3 13q-11-3-22 0')],
  glasses: [pair('#ffffff55', `${oval(9, 1, 6.8)}M0 0h2M16 0l5-2`)],
  moustache: [pair('hair', 'M0 7c7-5 9 4 16-1-1 9-12 8-16 4')],
  beard: [behind(one('hair', 'M-21 4C-24 38 24 38 21 4'))],
  freckles: [soft(pair('#b4622d', oval(12, 7, 0.8) + oval(15, 9, 0.8) + oval(16, 6, 0.8)))],

  longEars: [
    behind(pair('skin', 'M3-15C0-40 24-40 14-12')),
    soft(pair(PINK, 'M7-18c-1-15 10-15 5 0')),
  ],
  roundEars: [behind(pair('hair', oval(16, -15, 7.5)))],
  bigEars: [behind(pair('skin', oval(20, -15, 11))), behind(soft(pair(PINK, oval(20, -15, 7))))],
  pointedEars: [
    behind(pair('skin', 'M4-16l16-11q4 10 0 23')),
    behind(soft(pair('hair', 'M9-15l9-7q2 6 0 14'))),
  ],
  tufts: [behind(pair('skin', 'M2-16q12 0 22-7 1 9-5 17'))],
  floppyEars: [pair('hair', 'M11-16C28-22 33 10 24 9q-8-1-13-25')],
  muzzle: [soft(one(WHITE, oval(0, 11.5, 10, 8)))],
  cheeks: [soft(one(WHITE, 'M-20 5Q-6 2 0 8 6 2 20 5C16 26-16 26-20 5'))],
  nose: [one(INK, 'M-2.5 6h5L0 8.5z')],
  snout: [one(PINK, oval(0, 6.5, 6, 4)), soft(pair(INK, oval(2, 6.5, 1, 1.4)))],
  beak: [one(GOLD, 'M-4 5q4-3 8 0l-4 5z')],
  whiskers: [pair('none', 'M17 7l10-2M17 11l9 2')],
  stripes: [soft(pair('hair', 'M0-17h2L0-8M5-16l4 1-4 6'))],
  comb: [behind(one('hair', 'M-7-16c-9-9 1-13 3-7-2-11 10-11 8 0 2-6 12-2 3 7'))],
  rings: [soft(pair('hair', oval(8.5, 1, 6.5, 7))), soft(pair(WHITE, oval(8, 1, 4.4)))],
  mane: [behind(pair('hair', 'M0-26q11-7 16 3 12 0 10 12 9 7 2 15 4 12-7 14-3 12-21 8'))],
};

/** @type {(size: number) => Shape[]} */
const openEyes = (size) => [
  soft(pair(INK, oval(8, 1, size, size + 0.6))),
  soft(one(WHITE, oval(9, -0.2, 1) + oval(-7, -0.2, 1))),
];

/** The eyes and the mouth. */
export const MOODS = {
  calm: [...openEyes(2.5), one('none', 'M-5 12q5 5 10 0')],
  turn: [...openEyes(3.1), pair('none', 'M5-5q3-2 6 0'), one(MOUTH, 'M-5 12h10q-1 5-5 5t-5-5')],
  cheer: [
    pair('none', 'M4.5 2q3.5-6 7 0'),
    one(MOUTH, 'M-8 10.5h16q-1 9-8 9t-8-9'),
    soft(one(PINK, oval(0, 16.5, 4, 2.2))),
  ],
  wince: [
    pair('none', 'M11-2L5 1l6 3'),
    one(MOUTH, 'M-6 17c1-7 11-7 12 0z'),
    soft(pair('#58b4f0', 'M14 4c7 9-5 11 0 0')),
  ],
};
