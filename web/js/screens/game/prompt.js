// The card under the thumb: the die, whose turn it is, and what to do now.

import { tr } from '../../app/language.js';
import { fill, html, set, setText } from '../../base/dom.js';
import { range } from '../../base/range.js';
import { hand } from '../../board/marks.js';
import { dieFace } from '../../ui/art.js';
import { Die } from './die.js';

/** @import { Colour } from '../../base/types.js' */

/**
 * @typedef {object} PromptText
 * @property {Colour | null} colour
 * @property {string} heading
 * @property {string} main
 * @property {string} [detail]
 * @property {boolean} [ours] It is for someone at this device to act.
 * @property {number | null} [tries] Those left, where a six is needed.
 * @property {boolean} [stuck] The roll has no move.
 * @property {'roll' | 'type'} [asks] For a roll, or for what a real die shows.
 */

/**
 * A small die for each try that is left.
 * @param {number} tries
 */
const triesLeft = (tries) => range(1, tries).map(() => dieFace(1));

export class Prompt {
  die = new Die();
  #heading = html('span', { class: 'prompt-heading' });
  #main = html('span', { class: 'prompt-main' });
  #detail = html('span', { class: 'prompt-detail' });
  #tries = html('span', { class: 'prompt-tries' });
  #faces = html('div', { class: 'prompt-faces', role: 'group', hidden: true });
  /** It stays in the tab order between turns, so that the focus is never lost. */
  rollButton = html(
    'button',
    { type: 'button', class: 'roll-button', 'data-action': 'roll' },
    this.die.element,
    hand(),
  );
  element = html(
    'div',
    { class: 'prompt' },
    html('p', { class: 'prompt-words' }, this.#heading, this.#main, this.#detail),
    this.#tries,
    this.rollButton,
    this.#faces,
  );

  /** @param {(event: MouseEvent, realDie?: number) => void} roll */
  constructor(roll) {
    this.rollButton.addEventListener('click', (event) => roll(event));
    const faces = range(1, 6).map((face) =>
      html(
        'button',
        {
          type: 'button',
          'aria-label': face,
          'data-die': face,
          onclick: (event) => roll(event, face),
        },
        dieFace(face),
      ),
    );
    fill(this.#faces, ...faces);
  }

  /** @param {PromptText} text */
  say({ colour, heading, main, detail = '', ours = false, tries, stuck, asks }) {
    this.element.className = [
      'prompt',
      colour,
      ours && 'ours',
      stuck && 'stuck',
      asks && `asks-${asks}`,
    ]
      .filter(Boolean)
      .join(' ');
    setText(this.#heading, heading);
    setText(this.#main, main);
    setText(this.#detail, detail);
    if (this.#tries.children.length !== (tries ?? 0)) {
      fill(this.#tries, ...triesLeft(tries ?? 0));
    }
    set(this.rollButton, {
      'aria-label': tr('Roll the die'),
      'aria-disabled': String(asks !== 'roll'),
    });
    set(this.#faces, { hidden: asks !== 'type', 'aria-label': tr('What does the die show?') });
  }

  /** @param {string} detail */
  explain(detail) {
    setText(this.#detail, detail);
  }
}
