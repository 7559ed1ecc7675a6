// The game in sentences.

import { N_, tr, trCount } from '../../app/language.js';
import { nameAmong, winInWords } from '../../app/names.js';
import { byColour } from '../../base/colours.js';
import { BASE } from '../../board/geometry.js';

/** @import { Choice, Colour, MoveKind, Roll, View } from '../../base/types.js' */

/** Whole phrases, because the colour is declined in Serbian. */
const CAPTURES = {
  red: N_('captures a red piece'),
  blue: N_('captures a blue piece'),
  green: N_('captures a green piece'),
  yellow: N_('captures a yellow piece'),
  purple: N_('captures a purple piece'),
  black: N_('captures a black piece'),
};

const CAN_CAPTURE = {
  red: N_('You can capture red.'),
  blue: N_('You can capture blue.'),
  green: N_('You can capture green.'),
  yellow: N_('You can capture yellow.'),
  purple: N_('You can capture purple.'),
  black: N_('You can capture black.'),
};

/** @type {Partial<Record<MoveKind, string>>} */
const MOVES = {
  pass: N_('has no move'),
  enter: N_('leaves the base'),
  home: N_('goes into home'),
  deeper: N_('moves deeper into home'),
};

/** @type {Record<string, string>} */
const REFUSALS = {
  needs_six: N_('You need a six to leave the base.'),
  start_taken: N_('First move your own piece off START.'),
  own_piece: N_('Your own piece is already on that square.'),
  partner: N_("Your partner's piece is on that square."),
  overshoot: N_('The number is too big for this piece.'),
  wall: N_('The wall: in home you cannot jump over your own piece.'),
  safe_start: N_('House rule: a piece on its own START is safe.'),
  must_enter: N_('House rule: a six must bring a piece out of the base.'),
  must_clear: N_('House rule: the piece on START must move first.'),
  must_capture: N_('House rule: when you can capture, you must.'),
};

/**
 * @param {{kind: MoveKind, victim: Colour | null}} move
 * @param {number} die
 */
export function moveInWords({ kind, victim }, die) {
  if (victim) {
    const captures = tr(CAPTURES[victim]);
    return kind === 'enter' ? tr('enters and {captures}', { captures }) : captures;
  }
  const english = MOVES[kind];
  return english ? tr(english) : trCount('moves {count} square', 'moves {count} squares', die);
}

/**
 * "Ana rolls 3 and captures a blue piece."
 * @param {string} name
 * @param {number} die
 * @param {Parameters<typeof moveInWords>[0]} move
 */
export function dieAndMoveInWords(name, die, move) {
  const words = { name, die, move: moveInWords(move, die) };
  // A move that enters and captures has an "and" of its own.
  return move.kind === 'enter' && move.victim
    ? tr('{name} rolls {die}, {move}.', words)
    : tr('{name} rolls {die} and {move}.', words);
}

/**
 * What a roll did, without the die: "Ana captures a blue piece."
 * @param {string} name
 * @param {Roll} roll
 */
export function rollInWords(name, roll) {
  if (roll.kind === 'finish') {
    return tr('{name} brings the last piece home!', { name });
  }
  return roll.kind === 'needs_six'
    ? tr('{name} needs a six.', { name })
    : `${name} ${moveInWords(roll, roll.die)}.`;
}

/**
 * @param {Choice} choice
 * @param {number} die
 */
export function choiceInWords(choice, die) {
  const move = moveInWords(choice, die);
  return choice.from === BASE
    ? tr('A piece {move}', { move })
    : tr('The piece on step {step} {move}', { step: choice.from, move });
}

/** @param {Choice[]} choices */
export function capturesInWords(choices) {
  const victims = new Set(choices.flatMap(({ victim }) => (victim ? [victim] : [])));
  return [...victims].map((victim) => tr(CAN_CAPTURE[victim])).join(' ');
}

/** @param {string} refusal */
export const refusalInWords = (refusal) => tr(REFUSALS[refusal]);

/**
 * @param {Pick<Roll, 'refusals'>} roll One with no move.
 * @param {number} [most] How many of its reasons to give.
 */
export function whyNoMove({ refusals = [] }, most = refusals.length) {
  return refusals
    .slice(0, most)
    .map((refusal) =>
      refusal === 'overshoot' ? tr('Home needs an exact count.') : refusalInWords(refusal),
    )
    .join(' ');
}

/** @param {View} view Of a game that is over. */
export function resultInWords(view) {
  const { winner, seats, standings } = view;
  if (winner) {
    return winInWords(seats, view);
  }
  const leaders = byColour(standings).filter(([, standing]) => standing.place === 1);
  if (leaders.length === byColour(standings).length) {
    return tr('Ended early, with everyone level.');
  }
  return tr('Ended early. In the lead: {names}', {
    names: leaders.map(([colour]) => nameAmong(seats, colour)).join(', '),
  });
}
