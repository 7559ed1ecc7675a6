// What each level of bot is like to play against.

import { N_, tr } from '../../app/language.js';

/** @type {Record<string, string>} */
const DESCRIPTIONS = {
  easy: N_('Plays like a young child.'),
  medium: N_('Plays sensibly, with a slip now and then.'),
  hard: N_('Weighs every move, and seldom errs.'),
  expert: N_('Thinks several rolls ahead.'),
};

/** @param {string} bot */
export const levelDescription = (bot) =>
  Object.hasOwn(DESCRIPTIONS, bot) ? tr(DESCRIPTIONS[bot]) : '';
