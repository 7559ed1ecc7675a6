// Form controls. They are the browser's own, so keyboards and screen readers know them.

import { html } from '../base/dom.js';

/** @import { Attributes, Child } from '../base/dom.js' */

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
