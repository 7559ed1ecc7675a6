// The game on a big screen. It marks the choices of whoever plays on a phone, for all to see.

import { save } from '../../app/storage.js';
import { html } from '../../base/dom.js';
import { choicesOf } from '../game/prompt_text.js';
import { choiceMark } from './choice_marks.js';

/** @import { OpenGame } from '../../backend/index.js' */
/** @import { Colour, View } from '../../base/types.js' */
/** @import { Companion, Stage } from './companion.js' */

/** @implements {Companion} */
export class SharedBoard {
  #game;
  #stage;

  /**
   * @param {OpenGame} game
   * @param {Stage} stage
   */
  constructor(game, stage) {
    this.#game = game;
    this.#stage = stage;
    save('lastOnBigScreen', game.view.room);
  }

  update() {
    this.#stage.screen.classList.toggle('watching', this.#game.seats().length === 0);
  }

  /**
   * @param {View} view
   * @param {Colour} colour
   */
  showOthersChoices(view, colour) {
    const { board } = this.#stage;
    board.offer({ colour, options: choicesOf(view), describe: () => '', choose: () => undefined });
    // Each mark takes a button's place, and so goes when the offer does.
    board.moveButtons.forEach((button, index) => {
      const mark = html('div', { class: `piece-mark ${colour}` }, choiceMark(index));
      mark.style.cssText = button.style.cssText;
      button.replaceWith(mark);
    });
  }
}
