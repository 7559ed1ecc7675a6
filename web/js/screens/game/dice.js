// Where a roll is seen: your own under your thumb, and another's by that seat's corner.

import { timing } from '../../app/pace.js';
import { isStill, pause } from '../../base/animation.js';
import { html } from '../../base/dom.js';
import { playSound } from '../../ui/sounds.js';
import { Die } from './die.js';

/** @import { Colour } from '../../base/types.js' */

/** In the drawing's units, as css/die.css has it. */
const DIE_WIDTH = 130;

export class Dice {
  #onBoard = new Die();
  #spot = html('div', { hidden: true }, this.#onBoard.element);
  #board;
  #inHand;
  #mine;

  /**
   * @param {import('../../board/board.js').Board} board
   * @param {Die} inHand
   * @param {() => Colour[]} mine
   */
  constructor(board, inHand, mine) {
    this.#board = board;
    this.#inHand = inHand;
    this.#mine = mine;
    board.element.append(this.#spot);
  }

  /** The next player has the die, and has yet to throw it. */
  pickUp() {
    this.#spot.hidden = true;
    this.#inHand.show(null);
    this.#inHand.element.classList.remove('away');
  }

  /**
   * @param {Colour} colour
   * @param {number} face
   */
  show(colour, face) {
    const mine = this.#mine();
    // Where several share a device, only the corner tells whose roll it is.
    this.#spot.hidden = mine.length === 1 && mine[0] === colour;
    this.#spot.className = `die-spot ${colour}`;
    this.#board.pin(colour, this.#spot, 'die');
    this.#onBoard.show(face);
    this.#inHand.show(this.#isInHand(colour) ? face : null);
    this.#inHand.element.classList.toggle('away', !this.#isInHand(colour));
  }

  /**
   * @param {Colour} colour
   * @param {number} face
   */
  async throw(colour, face) {
    const { tumble } = timing();
    this.show(colour, face);
    if (tumble === 0) {
      return;
    }
    const { corner, spots } = this.#board.geometry;
    const [from, to] = [corner(colour), spots(colour).die];
    playSound('throw');
    this.#onBoard.throw(face, { x: (from.x - to.x) / DIE_WIDTH, y: (from.y - to.y) / DIE_WIDTH });
    if (this.#isInHand(colour)) {
      this.#inHand.throw(face);
    }
    await pause(isStill() ? 0 : tumble);
    if (face === 6) {
      playSound('six');
    }
  }

  /** @param {Colour} colour Someone who only watches has every roll on the card. */
  #isInHand(colour) {
    const mine = this.#mine();
    return mine.length === 0 || mine.includes(colour);
  }
}
