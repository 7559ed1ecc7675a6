// What the module says of a position that belongs to no game. Only the later screens use it.

import { ask } from './local/wasm_calls.js';

/** @import { Choice, Colour, Hint } from '../base/types.js' */

/** @typedef {{position: string, rules: string, die: string | number}} Question In the notation. */

/**
 * @typedef {object} Arrangement Pieces that can be drawn, in a position that may be impossible.
 * @property {string} position
 * @property {string} rules
 * @property {number} pieces
 * @property {number} die 0 for none.
 * @property {Colour | null} turn
 * @property {Colour[]} playing Those who may have the turn.
 * @property {Colour[]} winners
 * @property {{message: string, found: string, expected: string}} [problem] Of two pieces on one
 *   square, `found` and `expected` name each, as in `red=15`.
 */

/**
 * @typedef {Choice & {after: string, chance: number, reason?: Hint['reason']}} RankedMove The reason
 *   says why it comes before the next.
 */

/**
 * @typedef {object} Analysis
 * @property {Partial<Record<Colour, number>> | null} chances Before the roll; null once someone has won.
 * @property {Colour} [mover] Whose pieces the moves are of.
 * @property {RankedMove[]} [moves] Best first.
 * @property {{after: string, refusals: string[]}} [pass] If the die has no move.
 */

/**
 * What cannot even be drawn is refused as `malformed`. It needs no weights.
 * @param {Question} question
 * @param {boolean} [byHand] Then who has finished, and whose turn it is, follow the pieces.
 * @returns {Promise<Arrangement>}
 */
export const arrange = ({ position, rules, die }, byHand) =>
  ask('arrange', { position, rules, die: die || '', by_hand: byHand });

/**
 * @param {Arrangement} arrangement One without a problem.
 * @returns {Promise<Analysis>}
 */
export const analyse = ({ position, rules, die }) =>
  ask('analyse', { position, rules, die: die || '' });
