// A row of radio buttons, and the one for the language.

import { language, languages, tr, useLanguage } from '../app/language.js';
import { changeSettings } from '../app/settings.js';
import { html } from '../base/dom.js';
import { showError } from './errors.js';

/** @import { Child } from '../base/dom.js' */

let made = 0;

/**
 * One choice of a few, side by side.
 * @template {string | number} T
 * @param {string} key Names it for the focus and for scripts.
 * @param {string} legend
 * @param {[T, Child][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function choice(key, legend, options, chosen, choose) {
  const name = `${key}-${made++}`;
  const labels = options.map(([value, label]) => {
    const attributes = {
      type: 'radio',
      name,
      value,
      checked: value === chosen,
      'data-key': `${key}-${value}`,
    };
    return html(
      'label',
      {},
      html('input', { ...attributes, onchange: () => choose(value) }),
      html('span', {}, label),
    );
  });
  return html(
    'fieldset',
    { class: 'choice' },
    html('legend', {}, legend),
    html('div', {}, ...labels),
  );
}

/** Each language is named in itself. */
export function languageChoice() {
  /** @type {[string, Child][]} */
  const options = languages().map(({ code, name }) => [code, html('span', { lang: code }, name)]);
  const field = choice('language', tr('Language'), options, language(), (code) =>
    useLanguage(code).then(
      () => changeSettings({ language: language() }),
      // Offline, only a language that has been used is at hand.
      (error) => {
        field.querySelectorAll('input').forEach((radio) => {
          radio.checked = radio.value === language();
        });
        showError(error);
      },
    ),
  );
  field.classList.add('languages');
  return field;
}
