// Choosing a person's face.

import { N_, tr } from '../app/language.js';
import { fill, html, set } from '../base/dom.js';
import { choice } from './choice.js';
import { chooseFace, personFace, seatFace } from './faces.js';

/** @import { Child } from '../base/dom.js' */
/** @import { Colour } from '../base/types.js' */

/** @type {Record<keyof typeof import('./faces.js').PEOPLE, string>} */
const LABELS = {
  girl: N_('Girl'),
  boy: N_('Boy'),
  princess: N_('Princess'),
  cap: N_('Cap'),
  beanie: N_('Woolly hat'),
  woman: N_('Long hair'),
  man: N_('Beard'),
  bun: N_('Hair in a bun'),
  glasses: N_('Glasses'),
  curls: N_('Curls'),
  grandma: N_('Grandma'),
  grandpa: N_('Grandpa'),
  panda: N_('Panda'),
  lion: N_('Lion'),
  mouse: N_('Mouse'),
};

/**
 * All the faces, as one choice.
 * @param {Colour} colour
 * @param {string} chosen
 * @param {(face: string) => unknown} choose
 */
export function faceChoice(colour, chosen, choose) {
  /** @type {[string, Child][]} */
  const options = Object.entries(LABELS).map(([face, label]) => [
    face,
    html('span', {}, seatFace({ face }, colour), html('span', { class: 'unseen' }, tr(label))),
  ]);
  const field = choice('face', tr('Your face'), options, chosen, choose);
  field.classList.add('face-choice');
  return field;
}

/** A face beside a name that is being typed. A tap on it unfolds the others. */
export class FacePicker {
  button = html('button', { type: 'button', class: 'face-button', onclick: () => this.#toggle() });
  choices = html('div', { class: 'face-choices' });
  #name;
  #colour;
  /** @type {string | undefined} */
  #picked;

  /**
   * @param {() => string} name Until a face is picked, it is the one that this name had last.
   * @param {Colour} colour
   * @param {string} [face]
   */
  constructor(name, colour, face) {
    this.#name = name;
    this.#colour = colour;
    this.#picked = face;
    this.draw();
  }

  get #face() {
    return personFace({ face: this.#picked, name: this.#name() }, this.#colour);
  }

  /** @param {Colour} [colour] */
  draw(colour = this.#colour) {
    this.#colour = colour;
    fill(this.button, seatFace({ face: this.#face }, colour, this.#picked ? 'cheer' : 'calm'));
    set(this.button, {
      'aria-label': tr('Choose a face'),
      'aria-expanded': String(this.choices.hasChildNodes()),
      'data-action': 'face',
    });
  }

  /** Remembers the face under the name as it is now. */
  keep() {
    if (this.#picked) {
      chooseFace(this.#name(), this.#picked);
    }
  }

  #toggle() {
    const choices = faceChoice(this.#colour, this.#face, (face) => {
      this.#picked = face;
      this.draw();
    });
    fill(this.choices, !this.choices.hasChildNodes() && choices);
    this.draw();
  }
}

/**
 * Puts a face beside the field for one's own name.
 * @param {ReturnType<typeof import('./name_field.js').ownName>} name
 * @param {Colour} colour
 * @param {string} [face]
 */
export function withFace(name, colour, face) {
  const picker = new FacePicker(() => name.input.value.trim(), colour, face);
  name.input.addEventListener('input', () => picker.draw());
  return {
    input: name.input,
    picker,
    field: html('div', { class: 'name-and-face' }, picker.button, name.field, picker.choices),
    take() {
      picker.keep();
      return name.take();
    },
  };
}
