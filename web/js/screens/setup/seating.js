// How the board, the pieces and the teams follow the seats, so that nobody has to set them.

import { tr } from '../../app/language.js';
import { backend } from '../../backend/index.js';
import { byColour, COLOURS, isForSix, USUAL_COLOURS } from '../../base/colours.js';
import { button } from '../../base/dom.js';
import { boardColours, needBoardForSix, opposite } from '../../board/plans.js';

/** @import { Setup } from '../../backend/index.js' */
/** @import { Colour, View } from '../../base/types.js' */

const USUAL_PIECES = 4;

/** @param {Partial<Record<Colour, unknown>>} seats */
export const coloursIn = (seats) => byColour(seats).map(([colour]) => colour);

/** @param {Pick<View, 'rules'>} view */
export const coloursOnBoard = ({ rules }) => boardColours(isForSix(rules));

/**
 * The colour of a fifth or sixth player.
 * @param {Partial<Record<Colour, unknown>>} seats
 */
export const extraColour = (seats) =>
  COLOURS.find((colour) => !USUAL_COLOURS.includes(colour) && !seats[colour]);

/** @param {() => unknown} add */
export const addPlayerButton = (add) =>
  button(`+ ${tr('Add a player')}`, add, { 'data-action': 'add-player', 'data-key': 'add-player' });

/**
 * The colours that teams would lack.
 * @param {Setup['seats']} seats
 * @param {boolean} [forSix]
 */
export function missingPartners(seats, forSix = needBoardForSix(coloursIn(seats))) {
  return coloursIn(seats)
    .map((colour) => opposite(colour, forSix))
    .filter((partner) => !seats[partner]);
}

/**
 * @param {string} rules
 * @param {string} word As in `teams=pairs`.
 * @param {boolean} wanted
 */
export function withWord(rules, word, wanted) {
  const others = rules.split(/[ ,]+/).filter((each) => each && each !== word);
  return (wanted ? [...others, word] : others).join(' ');
}

/**
 * @param {string} rules
 * @param {boolean} forSix
 * @param {boolean} teams
 */
export const withBoardAndTeams = (rules, forSix, teams) =>
  withWord(withWord(rules, 'board=six', forSix), 'teams=pairs', teams);

/** @param {string} rules */
export const houseRulesIn = (rules) => withBoardAndTeams(rules, false, false);

/**
 * The most pieces with which the game is about as long as the usual one.
 * @param {Setup['seats']} seats
 */
async function suitedPieces(seats) {
  if (coloursIn(seats).length <= USUAL_COLOURS.length) {
    return USUAL_PIECES;
  }
  const { pieces } = await backend.estimate({ seats, rules: '', pieces: 1, head_start: true });
  return pieces;
}

/**
 * More players get fewer pieces, and fewer get them back. Pieces that were chosen stay if they suit.
 * @param {Setup['seats']} before
 * @param {Setup['seats']} after
 * @returns {Promise<(pieces: number) => number>}
 */
export async function pieceFitter(before, after) {
  const [suited, suits] = await Promise.all([before, after].map(suitedPieces));
  return (pieces) => {
    if (suits === suited) {
      return pieces;
    }
    return pieces === suited ? suits : Math.min(pieces, suits);
  };
}
