// What the game screen says of an undo, and how it knows of one.

import { tr } from '../../app/language.js';

/** @import { View } from '../../base/types.js' */

/** @param {View} view */
export const undoLabel = (view) => (view.dice === 'manual' ? tr('Wrong number') : tr('Undo'));

/**
 * It falls with any undo, and rises with every die and move.
 * @param {View} view
 */
export const progressOf = ({ opening, rolls, die }) => opening.length + 2 * rolls + (die ? 1 : 0);

/** @param {View} view The one after an undo. */
export const undoneInWords = ({ dice, die }) =>
  dice === 'manual' && !die ? tr('The number is taken back.') : tr('Taken back.');
