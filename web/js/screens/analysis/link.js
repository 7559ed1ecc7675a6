// The board's address: #analysis?position=red=0,5+green=0,36+turn=red&rules=tries=base&die=4

import { goToAnalysis } from '../../app/addresses.js';

/** @import { Question } from '../../backend/analysis.js' */

/** @type {Question} */
export const EMPTY_BOARD = {
  position: 'red=0,0,0,0 blue=0,0,0,0 green=0,0,0,0 yellow=0,0,0,0 turn=red',
  rules: '',
  die: '',
};

/** @param {Partial<Question>} question */
function queryOf({ position, rules, die }) {
  const given = Object.entries({ position, rules, die }).filter(([, value]) => value);
  const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
  // It is then readable, and can be typed.
  return `?${query}`.replaceAll('%3D', '=').replaceAll('%2C', ',');
}

/** @returns {Question} */
export function readLink() {
  const query = new URLSearchParams(location.hash.replace(/^[^?]*/, ''));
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
  const address = `${location.pathname}${location.search}#analysis${queryOf(question)}`;
  if (isStep) {
    history.pushState({ followsBoard: true }, '', address);
  } else {
    history.replaceState(history.state, '', address);
  }
}

/** Whether Back stays on the board. */
export const canTakeBack = () => history.state?.followsBoard === true;

/** @param {Partial<Question>} question */
export const openAnalysis = (question) => goToAnalysis(queryOf(question));
