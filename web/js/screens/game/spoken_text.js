// The game as it is heard: shorter than on the screen, since speech is slower than play.

import { tr, trCount } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { dieAndMoveInWords, rollInWords } from './game_text.js';
import { choicesOf } from './prompt_text.js';

/** @import { Roll, View } from '../../base/types.js' */
/** @import { Weight } from './announcer.js' */
/** @import { PromptText } from './prompt.js' */

/** @param {(string | undefined)[]} parts */
function sentences(...parts) {
  return parts
    .flatMap((part) => (part ? [/[.!?…]$/.test(part) ? part : `${part}.`] : []))
    .join(' ');
}

/**
 * @param {View} view
 * @param {Roll[]} tries One seat's vain tries for a six.
 */
export function triesSpoken({ seats }, tries) {
  const dice = tries.map(({ die }) => die).join(', ');
  return tr('{name} rolls {dice}: no six.', { name: nameAmong(seats, tries[0].colour), dice });
}

/**
 * @param {View} view
 * @param {Roll} roll
 * @param {boolean} withDie It has not been told yet.
 */
function rollSentence(view, roll, withDie) {
  const { die, kind } = roll;
  const name = nameAmong(view.seats, roll.colour);
  if (kind === 'needs_six') {
    return triesSpoken(view, [roll]);
  }
  if (!withDie) {
    return rollInWords(name, roll);
  }
  if (kind === 'finish') {
    return sentences(tr('{name} rolls {die}.', { name, die }), rollInWords(name, roll));
  }
  return dieAndMoveInWords(name, die, roll);
}

/** @param {Roll} roll */
function stepsSpoken({ move, kind }) {
  const [from, to] = move.match(/\d+/g) ?? [];
  const isTold = to && kind !== 'enter' && kind !== 'finish';
  return isTold ? tr('From step {from} to {to}.', { from: Number(from), to }) : '';
}

/**
 * @param {View} view
 * @param {Roll} roll
 * @param {{withDie: boolean, ours: boolean}} how
 * @returns {[string, Weight]}
 */
export function rollSpoken(view, roll, { withDie, ours }) {
  const sentence = sentences(rollSentence(view, roll, withDie), ours ? stepsSpoken(roll) : '');
  if (roll.victim || roll.kind === 'finish') {
    return [sentence, 'vital'];
  }
  return [sentence, ours || roll.kind === 'home' ? 'roll' : 'aside'];
}

/**
 * @param {View} view
 * @param {PromptText} text
 * @param {boolean} isSameTurn The seat to play has just rolled, so its name need not be said again.
 */
export function promptSpoken(view, { heading, main, detail, ours, asks }, isSameTurn) {
  const { tries, phase } = view;
  const choices = choicesOf(view).length;
  const what = ours && choices > 1 ? trCount('{count} choice.', '{count} choices.', choices) : main;
  if (!isSameTurn || phase === 'over' || view.opening_next) {
    return sentences(heading, what, detail);
  }
  if (!ours) {
    return '';
  }
  if (!asks) {
    return sentences(what, detail);
  }
  const rest =
    tries === null || view.bonus
      ? detail
      : trCount('{count} try left.', '{count} tries left.', tries);
  return asks === 'roll' ? sentences(rest || main) : sentences(rest, main);
}
