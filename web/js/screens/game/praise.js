// The kind word for a player at the end, with its picture. The game chooses which.

import { tr, trCount } from '../../app/language.js';
import { ICONS } from '../../ui/icons.js';

const HEART = 'M12 20C-3 11 6-1 12 8c6-9 15 3 0 12z';
const SIX =
  'M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M9 8v.01M9 12v.01M9 16v.01M15 8v.01M15 12v.01M15 16v.01';
const BOLT = 'M14 3L5 14h6l-1 7 9-11h-6z';
const SPRING = 'M4 20c1-9 5-13 15-13M15 3l4 4-4 4';
const SHIELD = 'M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15z';
const HOURGLASS = 'M6 3h12L6 21h12z';

/** @type {Record<string, [picture: string, words: (count: number) => string]>} */
const PRAISES = {
  six_run: [SIX, (count) => trCount('{count} six in a row', '{count} sixes in a row', count)],
  captures: [BOLT, (count) => trCount('Captured {count} piece', 'Captured {count} pieces', count)],
  comebacks: [SPRING, (count) => trCount('Made {count} comeback', 'Made {count} comebacks', count)],
  first_home: [ICONS.flag, () => tr('First to bring a piece home')],
  never_captured: [SHIELD, () => tr('Never once captured')],
  sixes: [SIX, (count) => trCount('Rolled {count} six', 'Rolled {count} sixes', count)],
  patience: [
    HOURGLASS,
    (count) => trCount('Patient for {count} roll', 'Patient for {count} rolls', count),
  ],
  home: [
    ICONS.home,
    (count) => trCount('Brought {count} piece home', 'Brought {count} pieces home', count),
  ],
  squares: [
    ICONS.pawn,
    (count) => trCount('Walked {count} square', 'Walked {count} squares', count),
  ],
  company: [HEART, () => tr('Good company')],
  came: [HEART, () => tr('Came to play')],
  rival: [HEART, () => tr('A worthy rival')],
  welcome: [HEART, () => tr('Always welcome')],
  fun: [HEART, () => tr('Part of the fun')],
  ahead: [HEART, () => tr('The best is still to come')],
};

/** @param {import('../../base/types.js').Standing} standing */
export function praiseOf({ praise = '', praise_count: count = 1 }) {
  const [picture, words] = PRAISES[praise] ?? PRAISES.company;
  return { picture, words: words(count) };
}
