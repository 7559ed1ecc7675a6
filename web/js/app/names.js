// What the colours, the bots and the seats are called.

import { byColour } from '../base/colours.js';
import { N_, tr } from './language.js';

/** @import { Colour, Seat } from '../base/types.js' */

const COLOUR_NAMES = {
  red: N_('red'),
  blue: N_('blue'),
  green: N_('green'),
  yellow: N_('yellow'),
  purple: N_('purple'),
  black: N_('black'),
};

/** @type {Record<string, string>} */
const LEVELS = {
  easy: N_('easy'),
  medium: N_('medium'),
  hard: N_('hard'),
  expert: N_('expert'),
  random: N_('random'),
  greedy: N_('greedy'),
  exact: N_('exact'),
};

/** @param {Colour} colour */
export const colourName = (colour) => tr(COLOUR_NAMES[colour]);

/** @param {string} bot */
export const levelName = (bot) => (Object.hasOwn(LEVELS, bot) ? tr(LEVELS[bot]) : bot);

/** @param {Pick<Seat, 'kind' | 'name' | 'character'> | undefined} seat */
export function seatName(seat) {
  if (seat?.character) {
    return tr(seat.character);
  }
  const name = seat?.name ?? '';
  return seat?.kind === 'bot' ? tr('Bot ({level})', { level: levelName(name) }) : name;
}

/** @param {Pick<Seat, 'kind' | 'name' | 'name_key'> | undefined} seat Spellings of a name are alike. */
const nameKeyOf = (seat) => (seat?.kind === 'human' && seat.name_key) || seatName(seat);

/**
 * A seat's name, with its colour where another seat has that name too.
 * @param {Partial<Record<Colour, Pick<Seat, 'kind' | 'name' | 'character'>>>} seats
 * @param {Colour} colour
 */
export function nameAmong(seats, colour) {
  const seat = seats[colour];
  const name = seatName(seat);
  const namesakes = byColour(seats).filter(
    ([, other]) => nameKeyOf(other) === nameKeyOf(seat) || seatName(other) === name,
  );
  if (namesakes.length < 2) {
    return name;
  }
  return seat?.kind === 'bot' && !seat.character
    ? tr('Bot ({level})', { level: colourName(colour) })
    : `${name} (${colourName(colour)})`;
}

/**
 * @param {Parameters<typeof nameAmong>[0]} seats
 * @param {{winner: Colour | null, winners?: Colour[]}} result What was kept before there were teams
 *   has only the winner.
 */
export function winInWords(seats, { winner, winners = winner ? [winner] : [] }) {
  const [name, partner] = winners.map((colour) => nameAmong(seats, colour));
  if (partner) {
    return tr('{name} and {partner} win!', { name, partner });
  }
  return winner ? tr('{name} wins!', { name }) : tr('Ended early');
}

/** @param {Partial<Record<Colour, Pick<Seat, 'kind' | 'name'>>>} seats */
export const seatNames = (seats) =>
  Object.fromEntries(byColour(seats).map(([colour, seat]) => [colour, seatName(seat)]));
