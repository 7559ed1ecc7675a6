// The analysis board's sentences.

import { N_, tr } from '../../app/language.js';
import { colourName } from '../../app/names.js';
import { byColour } from '../../base/colours.js';
import { BASE } from '../../board/geometry.js';
import { percent } from '../../ui/percent.js';
import { REASONS } from '../game/hint.js';

/** @import { Analysis } from '../../backend/analysis.js' */
/** @import { Colour, Hint } from '../../base/types.js' */
/** @import { Place } from './position.js' */

/** A hint's words for these fit only the best move. @type {Record<string, string>} */
const LESSER_REASONS = {
  equal: N_('It is about as good as the next.'),
  judgement: N_('A few rolls ahead, it looks better than the next.'),
};

/**
 * @param {Hint['reason']} reason
 * @param {number} rank From 0.
 */
export const reasonInWords = ({ kind, faces }, rank) =>
  tr((rank > 0 && LESSER_REASONS[kind]) || REASONS[kind], { faces });

/**
 * @param {number} step
 * @param {number} lastTrack
 */
export function stepInWords(step, lastTrack) {
  if (step === BASE) {
    return tr('in the base');
  }
  return step > lastTrack
    ? tr('in home at {steps}', { steps: step })
    : tr('on step {step}', { step });
}

/** @param {Place[]} clash */
export function clashInWords(clash) {
  const [first, second] = clash.map(({ colour, step }) =>
    tr('{colour} (its step {step})', { colour: colourName(colour), step }),
  );
  return tr('Two pieces are on one square: {first} and {second}.', { first, second });
}

/** @param {string} message The module's, which is written to follow a colon. */
export const problemInWords = (message) =>
  tr('This position is impossible: {why}.', { why: message });

/** @param {Colour[]} winners */
export const winnersInWords = (winners) =>
  tr('Winner: {colours}.', { colours: winners.map(colourName).join(' + ') });

/** @param {NonNullable<Analysis['chances']>} chances */
export function chancesInWords(chances) {
  const shares = byColour(chances).map(([one, share]) => `${colourName(one)} ${percent(share, 0)}`);
  return `${tr('Winning chances')}: ${shares.join(', ')}.`;
}
