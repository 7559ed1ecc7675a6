// Form controls. They are the browser's own, so keyboards and screen readers know them.

import { language, languages, tr, useLanguage } from '../app/language.js';
import { changeSettings } from '../app/settings.js';
import { html } from '../base/dom.js';
import { showError } from './errors.js';

/** @import { Attributes, Child } from '../base/dom.js' */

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

/**
 * @param {string} key
 * @param {string} label
 * @param {string} meaning May be empty.
 * @param {boolean} on
 * @param {(on: boolean) => unknown} change
 */
export function toggle(key, label, meaning, on, change) {
  const attributes = { type: 'checkbox', role: 'switch', checked: on, 'data-key': key };
  return html(
    'label',
    { class: 'toggle' },
    html('span', {}, html('b', {}, label), ' ', meaning && html('small', {}, meaning)),
    html('input', { ...attributes, onchange: (event) => change(event.target.checked) }),
  );
}

/**
 * @param {[string, string][]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 * @param {Attributes} attributes
 */
export function select(options, chosen, choose, attributes) {
  return html(
    'select',
    { class: 'field', onchange: (event) => choose(event.target.value), ...attributes },
    ...options.map(([value, label]) =>
      html('option', { value, selected: value === chosen }, label),
    ),
  );
}

/** Each language is named in itself. */
export function languageChoice() {
  /** @type {[string, Child][]} */
  const options = languages().map(({ code, name }) => [code, html('span', { lang: code }, name)]);
  return choice('language', tr('Language'), options, language(), (code) =>
    useLanguage(code).then(() => changeSettings({ language: language() }), showError),
  );
}

/**
 * @param {string} className
 * @param {() => unknown} send
 * @param {Child[]} children
 */
export function form(className, send, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send();
  };
  return html('form', { class: className, onsubmit }, ...children);
}

/**
 * @param {string} label
 * @param {string} action Names it for scripts.
 */
export function submitButton(label, action) {
  return html(
    'button',
    { class: 'button primary large', 'data-action': action, 'data-key': action },
    label,
  );
}
