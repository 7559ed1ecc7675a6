// A review in sentences. They are the terminal's, where it has the same thing to say.

import { N_, tr, trCount } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { percent } from '../../ui/percent.js';
import { dieAndMoveInWords, moveInWords } from '../game/game_text.js';
import { REASONS } from '../game/hint.js';
import { luckOf, verdictOn } from './luck.js';

/** @import { Moment, Replay, SeatReview, Story } from '../../base/review_types.js' */

/** @type {Record<string, string>} */
const STORIES = {
  empty: N_('No roll has been played, so there is nothing to review.'),
  open: N_('Nobody has won, but {name} has the best chance: {chance}.'),
  ahead: N_('{name} wins, and was far ahead from the start.'),
  luck: N_('{name} wins by luck: this time the dice decided, not the moves.'),
  despite: N_('{name} wins by luck: the dice made up for some costly moves.'),
  both: N_('{name} wins mostly by luck, but the moves mattered too.'),
  helped: N_("{name} wins, helped more by the others' moves than by the dice."),
  skill: N_('{name} wins by playing better: the moves mattered more than the dice.'),
};

/** @type {Record<string, string>} */
const TEAM_STORIES = {
  open: N_('Nobody has won, but {name} and {partner} have the best chance: {chance}.'),
  ahead: N_('{name} and {partner} win, and were far ahead from the start.'),
  luck: N_('{name} and {partner} win by luck: this time the dice decided, not the moves.'),
  despite: N_('{name} and {partner} win by luck: the dice made up for some costly moves.'),
  both: N_('{name} and {partner} win mostly by luck, but the moves mattered too.'),
  helped: N_("{name} and {partner} win, helped more by the others' moves than by the dice."),
  skill: N_('{name} and {partner} win by playing better: the moves mattered more than the dice.'),
};

const TITLES = {
  turn: N_('Roll {roll}: the game turns'),
  best: N_('Roll {roll}: {name} finds the best move'),
  mistake: N_('Roll {roll}: {name} misses a better move'),
};

/** @param {number} lost Of a winning chance. A small slip needs its decimal. */
export const costOf = (lost) => percent(lost, lost < 0.1 ? 1 : 0);

/**
 * @param {Story} story
 * @param {Replay} replay
 */
export function storyInWords({ kind, hero, partner, chance, lowest, comeback }, { seats }) {
  const sentence = tr((partner ? TEAM_STORIES : STORIES)[kind], {
    name: hero ? nameAmong(seats, hero) : '',
    partner: partner ? nameAmong(seats, partner) : '',
    chance: percent(chance, 0),
  });
  const exclamation = tr('What a comeback, from only {lowest}!', { lowest: percent(lowest, 0) });
  return comeback ? `${sentence} ${exclamation}` : sentence;
}

/** @param {SeatReview} seat */
export function luckInWords(seat) {
  const words = {
    lucky: N_('The dice helped.'),
    even: N_('The dice took no side.'),
    unlucky: N_('The dice were unkind.'),
  };
  return tr(words[verdictOn(luckOf(seat))]);
}

/** @param {SeatReview} seat */
export function choicesInWords({ choices, slips, mistakes }) {
  if (choices === 0) {
    return tr('There was never a move to choose.');
  }
  const good = choices - slips - mistakes;
  return trCount('{count} good choice out of {all}.', '{count} good choices out of {all}.', good, {
    all: choices,
  });
}

/**
 * @param {Moment} moment
 * @param {Replay['seats']} seats
 */
export const momentTitle = ({ kind, roll, colour }, seats) =>
  tr(TITLES[kind], { roll, name: nameAmong(seats, colour) });

/**
 * @param {Moment} moment
 * @param {Replay['seats']} seats
 */
export function playedInWords({ colour, die, played }, seats) {
  return dieAndMoveInWords(nameAmong(seats, colour), die, played);
}

/** @param {Moment} moment */
export function betterInWords({ better, die, reason }) {
  if (!better || !reason) {
    return '';
  }
  // A hint's words for this one speak of the next best move.
  const why =
    reason.kind === 'avoids'
      ? N_('It stays out of reach. The move played risks a capture by {faces} of the 6 numbers.')
      : REASONS[reason.kind];
  // How far it goes says nothing, since every move goes that far.
  const move =
    better.kind === 'walk' && !better.victim
      ? `${tr('The better move')}.`
      : tr('The better move {move}.', { move: moveInWords(better, die) });
  return `${move} ${tr(why, { faces: reason.faces })}`;
}

/** @param {Moment} moment */
function worthInWords({ kind, from, to, lost }) {
  return kind === 'best'
    ? tr('It is worth {gain} more than the next best move.', { gain: costOf(to - from) })
    : tr('This choice costs {cost} of the chance to win.', { cost: costOf(lost) });
}

/**
 * Only a turn is told as a change from one chance to another, since only it is a step of the graph.
 * @param {Moment} moment
 * @param {Replay['seats']} seats
 */
export function effectInWords(moment, seats) {
  const { kind, subject, from, to, reason } = moment;
  if (kind !== 'turn') {
    const why = kind === 'best' && reason ? tr(REASONS[reason.kind], { faces: reason.faces }) : '';
    return `${why} ${worthInWords(moment)}`;
  }
  const values = { name: nameAmong(seats, subject), from: percent(from, 0), to: percent(to, 0) };
  return to > from
    ? tr('{name}: the chance of winning rises from {from} to {to}.', values)
    : tr('{name}: the chance of winning falls from {from} to {to}.', values);
}

/**
 * @param {Moment} moment
 * @param {Replay['seats']} seats
 */
export function momentInBrief({ kind, colour, die, played, from, to, lost }, seats) {
  if (kind === 'mistake') {
    return tr('The worst costs {cost}.', { cost: costOf(lost) });
  }
  const move = `${nameAmong(seats, colour)} ${moveInWords(played, die)}`;
  return kind === 'turn'
    ? `${move}: ${percent(from, 0)}\u00a0→\u00a0${percent(to, 0)}`
    : `${move}.`;
}

/** @param {Moment} moment */
export const retryInWords = ({ retry, position }) =>
  retry === position
    ? tr('A new game with new dice, from just before this roll.')
    : tr('A new game with new dice, from just after the better move.');
