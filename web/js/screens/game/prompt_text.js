// What the card with the die says.

import { tr, trCount } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { byColour } from '../../base/colours.js';
import { capturesInWords, resultInWords } from './game_text.js';

/** @import { Choice, Colour, View } from '../../base/types.js' */
/** @import { PromptText } from './prompt.js' */

/**
 * @param {View} view
 * @returns {Choice[]}
 */
export const choicesOf = (view) => view.options.filter((option) => 'move' in option);

/**
 * @param {View} view
 * @param {Colour} colour
 */
export const turnHeading = (view, colour) =>
  tr('Turn: {name}', { name: nameAmong(view.seats, colour) });

/**
 * Whether someone at this device plays `colour` just now.
 * @param {View} view
 * @param {Colour[]} mine
 * @param {Colour} colour
 */
export const isOurs = (view, mine, colour) =>
  mine.includes(colour) && !view.seats[colour]?.stand_in;

/**
 * Whether a person plays at another device.
 * @param {View} view
 * @param {Colour[]} mine
 */
export function hasRemotePlayers(view, mine) {
  return byColour(view.seats).some(
    ([colour, seat]) => seat.kind === 'human' && !mine.includes(colour),
  );
}

/** @param {View} view */
const partnerDetail = ({ turn, mover = turn }) =>
  mover === turn ? '' : tr("You play your partner's pieces.");

/** @param {View} view */
function rollDetail(view) {
  const { tries, bonus } = view;
  if (tries !== null) {
    return trCount(
      'You need a six. {count} try left.',
      'You need a six. {count} tries left.',
      tries,
    );
  }
  return bonus ? tr('That was a six! Roll again.') : partnerDetail(view);
}

/**
 * @param {View} view
 * @param {Colour} colour
 * @returns {PromptText}
 */
function promptForRealDie(view, colour) {
  const forBot = view.seats[colour]?.kind === 'bot';
  const detail = view.opening_next
    ? tr('Who starts?')
    : forBot
      ? tr('Throw for the bot.')
      : rollDetail(view);
  return {
    colour,
    heading: turnHeading(view, colour),
    main: tr('What does the die show?'),
    detail,
    ours: true,
    tries: view.opening_next ? null : view.tries,
    asks: 'type',
  };
}

/**
 * @param {View} view
 * @param {Colour[]} mine
 * @returns {PromptText}
 */
export function promptFor(view, mine) {
  const colour = view.opening_next ?? view.turn;
  if (colour === null) {
    return { colour: view.winner, heading: '', main: resultInWords(view) };
  }
  const seat = view.seats[colour];
  const byBot = seat?.kind === 'bot' || seat?.stand_in;
  const heading = turnHeading(view, colour);
  const ours = isOurs(view, mine, colour);
  if (view.phase === 'roll' && view.dice === 'manual' && (ours || (byBot && mine.length > 0))) {
    return promptForRealDie(view, colour);
  }
  if (!byBot && view.seats[colour]?.open) {
    const detail = tr('The seat waits for someone to open the link.');
    return { colour, heading, main: tr('Not here yet'), detail };
  }
  if (!ours && !byBot && view.days) {
    const detail = tr('You can close the page and come back later.');
    return { colour, heading, main: tr('No hurry'), detail };
  }
  if (!ours) {
    const tries =
      view.tries === null ? '' : trCount('{count} try left.', '{count} tries left.', view.tries);
    return view.phase === 'move'
      ? { colour, heading, main: tr('Choosing a piece…') }
      : { colour, heading, main: tr('About to roll…'), detail: tries };
  }
  if (view.phase === 'roll') {
    return {
      colour,
      heading,
      main: tr('Roll the die'),
      detail: rollDetail(view),
      ours,
      tries: view.tries,
      asks: 'roll',
    };
  }
  const choices = choicesOf(view);
  const main = choices.length > 1 ? tr('Choose a piece') : tr('Only one move');
  return { colour, heading, main, detail: capturesInWords(choices) || partnerDetail(view), ours };
}

/**
 * While a roll is being played out.
 * @param {View} view
 * @param {Colour} colour
 * @param {number} die
 * @returns {PromptText}
 */
export function promptForDie(view, colour, die) {
  return { colour, heading: turnHeading(view, colour), main: tr('Rolled: {die}', { die }) };
}
