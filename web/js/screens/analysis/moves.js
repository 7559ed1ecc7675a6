// The moves of one die, best first. Each is a button that makes it.

import { tr } from '../../app/language.js';
import { button, html } from '../../base/dom.js';
import { percent } from '../../ui/percent.js';
import { choiceInWords, whyNoMove } from '../game/game_text.js';
import { badge } from '../game/hint.js';
import { reasonInWords } from './words.js';

/** @import { Analysis, Arrangement } from '../../backend/analysis.js' */

/**
 * @param {NonNullable<Analysis['pass']>} pass
 * @param {(after: string) => unknown} play
 */
export const passCard = (pass, play) => [
  html('p', {}, html('b', {}, tr('There is no move.')), ' ', whyNoMove(pass)),
  button(tr('On to the next roll'), () => play(pass.after), { 'data-action': 'pass' }),
];

/**
 * @param {Arrangement} arrangement
 * @param {NonNullable<Analysis['moves']>} moves
 * @param {Element[]} paths On the board, where the move that is pointed at stands out.
 * @param {(after: string) => unknown} play
 */
export function moveList({ die, winners }, moves, paths, play) {
  const rows = moves.map((move, rank) => {
    const point = (/** @type {boolean} */ on) => () => paths[rank].classList.toggle('pointed', on);
    const attributes = {
      type: 'button',
      class: 'button ranked-move',
      'data-move': move.move,
      onclick: () => play(move.after),
      onpointerenter: point(true),
      onfocus: point(true),
      onpointerleave: point(false),
      onblur: point(false),
    };
    const reason = move.reason && html('small', {}, reasonInWords(move.reason, rank));
    const words = html('span', {}, `${choiceInWords(move, die)}. `, reason);
    const chance = html('b', {}, percent(move.chance, 1));
    return html('li', {}, html('button', attributes, badge(rank), words, ' ', chance));
  });
  const heading =
    winners.length > 0 ? tr('Your chance to finish next:') : tr('Your chance to win:');
  return [html('p', { class: 'moves-heading' }, heading), html('ol', { class: 'rows' }, ...rows)];
}

/**
 * The gist, for a screen reader.
 * @param {Analysis} analysis
 * @param {number} die
 */
export function movesInWords({ moves, pass }, die) {
  if (moves) {
    return tr('The best move: {move}.', { move: choiceInWords(moves[0], die) });
  }
  return pass ? `${tr('There is no move.')} ${whyNoMove(pass)}` : '';
}
