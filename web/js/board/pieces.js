// The pieces on the board, and how they move.

import { animate, isStill, pause } from '../base/animation.js';
import { byColour } from '../base/colours.js';
import { svg } from '../base/dom.js';
import { range } from '../base/range.js';
import { BASE, distance } from './geometry.js';
import { isOnPawn, pawn } from './pawn.js';

/** @import { Colour, Roll } from '../base/types.js' */
/** @import { Geometry, Pieces, Point } from './geometry.js' */

/**
 * @typedef {object} Effects
 * @property {() => {step: number, read: number}} timing The milliseconds for one square, and for
 *   finding a piece that has moved without walking.
 * @property {(name: 'step' | 'home' | 'capture', semitones?: number) => void} playSound
 * @property {(roll: Roll, at: Point) => void} [captured]
 * @property {(active: Colour | null) => void} [lit] Hears whose turn the board shows.
 */

/**
 * @typedef {object} Piece
 * @property {Colour} colour
 * @property {number} step
 * @property {Point} at
 * @property {SVGGElement} element Carries the piece over the board,
 * @property {SVGGElement} body and this lifts it off its shadow.
 */

/** @param {Point} point */
const attributeFor = ({ x, y }) => `translate(${x} ${y})`;

/**
 * @param {Geometry} geometry
 * @param {Point} point
 */
const frameFor = ({ percent }, { x, y }) => ({
  transform: `translate(${percent(x)}, ${percent(y)})`,
});

/**
 * @param {Colour} colour
 * @param {number} step
 * @param {Point} at
 * @returns {Piece}
 */
function createPiece(colour, step, at) {
  const body = svg('g', { class: 'piece-body' }, pawn(colour));
  const shadow = svg('ellipse', { class: 'piece-shadow', cx: 5, cy: 23, rx: 35, ry: 16 });
  const element = svg('g', { class: 'piece', transform: attributeFor(at) }, shadow, body);
  return { colour, step, at, element, body };
}

/**
 * @param {Geometry} geometry
 * @param {Piece} piece
 * @param {Point} to
 * @param {number} duration
 * @param {{height: number, spin?: number}} flight
 */
function fly(geometry, piece, to, duration, { height, spin = 0 }) {
  const from = piece.at;
  piece.at = to;
  piece.element.setAttribute('transform', attributeFor(to));
  const arc = [
    { transform: 'translateY(0) scale(1.06, 0.92) rotate(0deg)', easing: 'ease-out' },
    {
      transform: `translateY(${-height}px) scale(1.06, 1.14) rotate(${spin / 2}deg)`,
      easing: 'ease-in',
    },
    { transform: `translateY(0) scale(1.06, 0.92) rotate(${spin}deg)` },
  ];
  void animate(piece.body, arc, duration, 'linear');
  const frames = [frameFor(geometry, from), frameFor(geometry, to)];
  return animate(piece.element, frames, duration, 'ease-in-out');
}

export class PieceLayer {
  element = svg('g');
  /** @type {Piece[]} */
  #pieces = [];
  #geometry;
  #effects;

  /**
   * @param {Geometry} geometry
   * @param {Effects} effects
   */
  constructor(geometry, effects) {
    this.#geometry = geometry;
    this.#effects = effects;
  }

  /** @param {Pieces} pieces Those that are in place stay, since drawing all takes a slow phone long. */
  show(pieces) {
    const before = new Set(this.#pieces);
    this.#pieces = byColour(pieces).flatMap(([colour, steps]) =>
      steps.map((step, slot) => {
        const at = this.#geometry.place(colour, step, slot);
        const kept = [...before].find((one) => one.colour === colour && distance(one.at, at) < 1);
        return kept && before.delete(kept) ? { ...kept, step } : createPiece(colour, step, at);
      }),
    );
    before.forEach((gone) => gone.element.remove());
    this.#stack();
  }

  /** A piece's head is in front of whatever stands behind it. */
  #stack() {
    const backToFront = [...this.#pieces].sort((a, b) => a.at.y - b.at.y);
    let next = this.element.firstElementChild;
    for (const { element } of backToFront) {
      if (element === next) {
        next = next.nextElementSibling;
      } else {
        this.element.insertBefore(element, next);
      }
    }
  }

  /**
   * The pieces on a step. Of those in a base, the first is the next to leave.
   * @param {Colour} colour
   * @param {number} step
   */
  on(colour, step) {
    return this.#pieces.filter((piece) => piece.colour === colour && piece.step === step).reverse();
  }

  /**
   * The piece of a colour that is drawn at a point. Of two, it is the one in front.
   * @param {Colour} colour
   * @param {Point} point
   */
  drawnAt(colour, { x, y }) {
    return this.#pieces
      .filter((piece) => piece.colour === colour)
      .sort((a, b) => b.at.y - a.at.y)
      .find(({ at }) => isOnPawn({ x: x - at.x, y: y - at.y }));
  }

  /** @param {Piece} piece */
  refuse(piece) {
    const shake = [0, -9, 8, -6, 4, 0].map((angle) => ({ transform: `rotate(${angle}deg)` }));
    void animate(piece.body, shake, 320);
  }

  /**
   * Walks a roll's piece square by square, and sends its victim flying back.
   * @param {Roll} roll
   * @param {(at: Point) => void} showCapture
   */
  async walk(roll, showCapture) {
    const { timing, playSound } = this.#effects;
    const [from, to] = roll.move.split(/[-x]/).map(Number);
    const mover = roll.mover ?? roll.colour;
    const [piece] = this.on(mover, from);
    if (!piece || timing().step === 0) {
      return;
    }
    this.element.append(piece.element);
    for (const step of range(from + 1, to)) {
      const long = from === BASE;
      const square = this.#geometry.place(mover, step);
      await fly(this.#geometry, piece, square, timing().step * (long ? 2.4 : 1), {
        height: long ? 90 : 42,
      });
      if (!isStill() || step === to) {
        playSound('step', step - from);
      }
    }
    if (roll.kind === 'home' || roll.kind === 'finish') {
      playSound('home');
    }
    const victim = this.#pieces.find(
      (other) => other !== piece && distance(other.at, piece.at) < 1,
    );
    if (victim) {
      showCapture(piece.at);
      this.element.append(victim.element);
      const base = this.#geometry.place(victim.colour, BASE, this.on(victim.colour, BASE).length);
      await fly(this.#geometry, victim, base, timing().step * 5, { height: 190, spin: 720 });
    }
    // Without the walk, the eye needs a moment to find what has changed.
    await pause(isStill() ? timing().read : 0);
  }
}
