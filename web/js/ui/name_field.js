// Asking for a person's name.

import { tr } from '../app/language.js';
import { load, save } from '../app/storage.js';
import { html } from '../base/dom.js';

/** @import { Attributes } from '../base/dom.js' */

const MOST_CHARACTERS = 24;

/**
 * Says in the player's language what the server would refuse.
 * @param {string} name
 */
function problemWith(name) {
  if ([...name.replace(/\p{M}/gu, '')].length > MOST_CHARACTERS) {
    return tr('That name is too long. Try a shorter one.');
  }
  if (/^bot:|[#\p{Cc}\u202a-\u202e\u2066-\u2069]/iu.test(name)) {
    return tr('A name cannot contain # or hidden signs, or begin with {prefix}', {
      prefix: 'bot:',
    });
  }
  return '';
}

/**
 * A field that keeps its form from being sent while the name will not do.
 * @param {string} name
 * @param {Attributes} attributes
 */
export function nameInput(name, attributes) {
  const typing = { autocomplete: 'off', autocapitalize: 'words', spellcheck: 'false' };
  const input = html('input', { class: 'field', value: name, ...typing, ...attributes });
  const check = () => {
    const typed = input.value.trim();
    input.setCustomValidity(input.required && !typed ? tr('Type your name.') : problemWith(typed));
  };
  input.addEventListener('input', check);
  check();
  return input;
}

/**
 * The field for one's own name, which is offered again the next time.
 * @param {string} [name]
 */
export function ownName(name = load('name', '')) {
  const input = nameInput(name, {
    required: true,
    name: 'name',
    'data-key': 'name',
    enterkeyhint: 'go',
  });
  input.addEventListener('input', () => input.validity.valid && save('name', input.value.trim()));
  return {
    input,
    field: html('label', { class: 'labelled' }, html('b', {}, tr('Your name')), input),
    take() {
      save('name', input.value.trim());
      return input.value.trim();
    },
  };
}
