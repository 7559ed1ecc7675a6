// The board's address: #analysis?position=red=0,5+green=0,36+turn=red&rules=tries=base&die=4
// With &nearest=green, it is turned to that colour.

import { goToAnalysis } from '../../app/addresses.js';
import { COLOURS } from '../../base/colours.js';

/** @import { Question } from '../../backend/analysis.js' */

/** @typedef {Partial<Question> & {nearest?: string}} Link */

/** @type {Question} */
export const EMPTY_BOARD = {
  position: 'red=0,0,0,0 blue=0,0,0,0 green=0,0,0,0 yellow=0,0,0,0 turn=red',
  rules: '',
  die: '',
};

/** @param {Link} link */
function queryOf({ position, rules, die, nearest }) {
  const given = Object.entries({ position, rules, die, nearest }).filter(([, value]) => value);
  const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
  // It is then readable, and can be typed.
  return `?${query}`.replaceAll('%3D', '=').replaceAll('%2C', ',');
}

const currentQuery = () => new URLSearchParams(location.hash.replace(/^[^?]*/, ''));

export const readNearest = () => COLOURS.find((colour) => colour === currentQuery().get('nearest'));

/** @returns {Question} */
export function readLink() {
  const query = currentQuery();
  return {
    position: query.get('position') ?? EMPTY_BOARD.position,
    rules: query.get('rules') ?? '',
    die: query.get('die') ?? '',
  };
}

/**
 * @param {Question} question
 * @param {boolean} isStep Whether Back should return to the link as it was.
 */
export function writeLink(question, isStep) {
  const query = queryOf({ ...question, nearest: readNearest() });
  const address = `${location.pathname}${location.search}#analysis${query}`;
  if (isStep) {
    history.pushState({ followsBoard: true }, '', address);
  } else {
    history.replaceState(history.state, '', address);
  }
}

/** Whether Back stays on the board. */
export const canTakeBack = () => history.state?.followsBoard === true;

/** @param {Link} link */
export const openAnalysis = (link) => goToAnalysis(queryOf(link));
