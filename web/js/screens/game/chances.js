// Each seat's winning chance, at its corner. It is always that of the position on the board,
// however far the game has run ahead.

import { tr } from '../../app/language.js';
import { colourName } from '../../app/names.js';
import { byColour } from '../../base/colours.js';
import { html } from '../../base/dom.js';
import { percent } from '../../ui/percent.js';

/** @import { Chances, Connection, View } from '../../base/types.js' */
/** @import { Board } from '../../board/board.js' */

export class ChanceTags {
  #board;
  #connection;
  /** The latest answer, by game and position. @type {Map<string, Chances['chances']>} */
  #known = new Map();
  /** @type {{key: string, rolls: number, game: number} | null} */
  #shown = null;
  #asking = false;

  /**
   * @param {Board} board
   * @param {Connection} connection
   */
  constructor(board, connection) {
    this.#board = board;
    this.#connection = connection;
  }

  /**
   * @param {View} view
   * @param {string} position The view's own, or one from its log.
   */
  show({ game, log, rolls }, position) {
    const roll = log.find((each) => each.position === position)?.roll;
    this.#shown = { key: `${game} ${position}`, rolls: roll ?? rolls, game };
    if (this.#known.has(this.#shown.key)) {
      this.#draw();
    } else {
      void this.#ask();
    }
  }

  hide() {
    this.#shown = null;
    this.#draw();
  }

  /** One question at a time; its answer also covers the rolls that are still to be shown. */
  async #ask() {
    const asked = this.#shown;
    if (this.#asking || !asked) {
      return;
    }
    this.#asking = true;
    // The game goes on without them, and the next position brings another try.
    const answer = await this.#connection.chances(asked.rolls).catch(() => []);
    this.#asking = false;
    this.#known = new Map(
      answer.map(({ position, chances }) => [`${asked.game} ${position}`, chances]),
    );
    if (this.#shown && this.#shown.key !== asked.key && !this.#known.has(this.#shown.key)) {
      await this.#ask();
    } else {
      this.#draw();
    }
  }

  #draw() {
    this.#board.element.querySelectorAll('.chance').forEach((tag) => tag.remove());
    for (const [colour, chance] of byColour(this.#known.get(this.#shown?.key ?? '') ?? {})) {
      const label = html(
        'span',
        { class: 'unseen' },
        `${tr('Winning chances')}, ${colourName(colour)}: `,
      );
      const tag = html('div', { class: `chance ${colour}` }, label, percent(chance, 0));
      this.#board.pin(colour, tag, 'chance');
    }
  }
}
