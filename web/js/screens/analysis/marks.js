// What the analysis lays on the board: the chances, the ranked moves, and why a position is impossible.

import { byColour } from '../../base/colours.js';
import { html, svg } from '../../base/dom.js';
import { circle, drawPath, drawThreat } from '../../board/drawing.js';
import { piecesOf } from '../../board/geometry.js';
import { pawn } from '../../board/pawn.js';
import { percent } from '../../ui/percent.js';
import { badge } from '../game/hint.js';

/** @import { Analysis } from '../../backend/analysis.js' */
/** @import { Board } from '../../board/board.js' */
/** @import { Point } from '../../board/geometry.js' */
/** @import { Place } from './position.js' */

/**
 * Both pieces side by side, since one would hide the other.
 * @param {Place[]} clash
 * @param {Point} at
 */
function drawClash(clash, { x, y }) {
  const pawns = clash.map(({ colour }, index) =>
    svg('g', { transform: `translate(${60 * index - 30} 14) scale(0.9)` }, pawn(colour)),
  );
  const ring = circle('clash-ring', { x: 0, y: 0 }, 76);
  return svg('g', { class: 'clash', transform: `translate(${x} ${y})` }, ring, ...pawns);
}

/** @param {Board} board */
export function clearMarks(board) {
  board.marks.clear();
  board.element.querySelectorAll('.chance, .move-rank, .impossible').forEach((tag) => tag.remove());
}

/**
 * @param {Board} board
 * @param {string} words
 * @param {Place[]} clash Empty if the problem is another.
 */
export function markProblem(board, words, clash) {
  const at = clash.map(({ colour, step }) => board.geometry.place(colour, step)).at(0);
  if (at) {
    board.marks.signs.append(drawClash(clash, at));
  }
  const side = at && at.y > 0 ? 'above' : 'below';
  board.element.append(html('p', { class: `impossible ${side}` }, words));
}

/**
 * @param {Board} board
 * @param {Analysis} analysis
 */
export function markChances(board, { chances }) {
  for (const [colour, chance] of byColour(chances ?? {})) {
    const attributes = { class: `chance ${colour}`, 'aria-hidden': 'true' };
    board.pin(colour, html('div', attributes, percent(chance, 0)), 'name');
  }
}

/**
 * @param {Board} board
 * @param {string} position
 * @param {Analysis} analysis
 * @returns {Element[]} Each move's path.
 */
export function markMoves(board, position, { mover, moves = [] }) {
  if (!mover) {
    return [];
  }
  const { geometry, marks } = board;
  return moves.map((move, rank) => {
    const from = geometry.place(
      mover,
      move.from,
      piecesOf(position)[mover]?.lastIndexOf(move.from),
    );
    const path = drawPath(geometry, mover, move, from);
    marks.ways.append(path);
    if (move.victim) {
      marks.signs.append(drawThreat(geometry.place(mover, move.to)));
    }
    board.lay(html('div', { class: 'move-rank' }, badge(rank)), from);
    return path;
  });
}
