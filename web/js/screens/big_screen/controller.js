// A phone as a controller: while a big screen shows the board, it has only a die and the choices.

import { N_, tr } from '../../app/language.js';
import { storedRoom, updateStoredRoom } from '../../backend/room_storage.js';
import { fill, html, icon } from '../../base/dom.js';
import { pawnIcon } from '../../ui/art.js';
import { iconButton } from '../../ui/buttons.js';
import { seatFace } from '../../ui/faces.js';
import { ICONS } from '../../ui/icons.js';
import { choiceInWords } from '../game/game_text.js';
import { choicesOf } from '../game/prompt_text.js';
import { choiceMark, markName } from './choice_marks.js';

/** @import { Room } from '../../backend/index.js' */
/** @import { Choice, Colour, View } from '../../base/types.js' */
/** @import { Notice } from '../../ui/notice.js' */
/** @import { Companion, Stage } from './companion.js' */

const GAMEPAD =
  'M7 7h10c5 0 6 12 2.5 12-2 0-2.5-3-4.5-3H9c-2 0-2.5 3-4.5 3C1 19 2 7 7 7M8 9.5v4M6 11.5h4M15 10.5h.01M17.5 12.5h.01';
const BOARD = 'M3 3h18v18H3zM9.5 3v6.5H3M14.5 3v6.5H21M9.5 21v-6.5H3M14.5 21v-6.5H21';

const ONWARDS = { path: 'M5 6l6 6-6 6M13 6l6 6-6 6', words: N_('Onwards') };
const HOMEWARDS = { path: ICONS.home, words: N_('Into home') };

/** @type {Partial<Record<Choice['kind'], typeof ONWARDS>>} */
const OUTCOMES = {
  enter: { path: ICONS.door, words: N_('Come out') },
  home: HOMEWARDS,
  deeper: { ...HOMEWARDS, words: ONWARDS.words },
  finish: HOMEWARDS,
};

/**
 * What a choice does: the piece, a picture, and a word or two.
 * @param {View} view
 * @param {Colour} colour
 * @param {Choice} choice
 */
function outcome({ seats }, colour, { kind, victim }) {
  const { path, words } = OUTCOMES[kind] ?? ONWARDS;
  const picture = victim ? seatFace(seats[victim], victim, 'wince') : icon(path);
  return [
    html('span', { class: 'outcome' }, pawnIcon(colour), picture),
    html('b', {}, victim ? tr('Capture it') : tr(words)),
  ];
}

/** @implements {Companion} */
export class Controller {
  #room;
  #stage;
  #choices = html('div', { class: 'big-choices' });
  /** Undefined until the player has said. */
  #wanted;
  #switchLabel = '';

  /**
   * @param {Room} room
   * @param {Stage} stage
   */
  constructor(room, stage) {
    this.#room = room;
    this.#stage = stage;
    this.#wanted = storedRoom(room.view.room).controller;
    stage.screen.append(this.#choices);
  }

  get #isPossible() {
    const room = this.#room;
    return room.presence?.big_screen === true && room.seats().length > 0;
  }

  /** @returns {Notice | undefined} */
  get notice() {
    if (!this.#isPossible || this.#wanted !== undefined || this.#room.view.phase === 'over') {
      return undefined;
    }
    return {
      text: tr('The board is on the big screen.'),
      answers: [[tr('Controller'), () => this.#choose(true)]],
      dismiss: () => this.#choose(false),
    };
  }

  /** The board comes back by itself when the big screen goes. */
  update() {
    const isOn = this.#isPossible && this.#wanted === true;
    const offer = isOn ? tr('Show the board') : tr('Use as a controller');
    const label = this.#isPossible ? offer : '';
    this.#stage.screen.classList.toggle('controller', isOn);
    if (label !== this.#switchLabel) {
      this.#switchLabel = label;
      const flip = () => this.#choose(!isOn);
      const path = isOn ? BOARD : GAMEPAD;
      fill(this.#stage.headerSlot, label && iconButton(path, label, flip, 'controller'));
    }
  }

  /**
   * @param {View} view
   * @param {Colour} colour
   */
  showOwnChoices(view, colour) {
    const buttons = choicesOf(view).map((choice, index) =>
      html(
        'button',
        {
          type: 'button',
          class: colour,
          'data-choice': choice.move,
          onclick: () => this.#stage.board.moveButtons[index]?.click(),
        },
        choiceMark(index),
        html(
          'span',
          { class: 'unseen' },
          `${markName(index)}: ${choiceInWords(choice, view.die ?? 0)} `,
        ),
        ...outcome(view, colour, choice),
      ),
    );
    fill(this.#choices, ...buttons);
    this.#stage.screen.classList.add('choosing');
    this.#stage.board.offerEnds.addEventListener('abort', () => {
      fill(this.#choices);
      this.#stage.screen.classList.remove('choosing');
    });
  }

  /** @param {boolean} wanted */
  #choose(wanted) {
    this.#wanted = wanted;
    updateStoredRoom(this.#room.view.room, (stored) => (stored.controller = wanted));
    this.#stage.redraw();
    this.#stage.headerSlot.querySelector('button')?.focus();
  }
}
