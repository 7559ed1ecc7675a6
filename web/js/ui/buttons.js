// Buttons with an icon.

import { html, icon } from '../base/dom.js';

/**
 * @param {string} path The icon's.
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} key
 */
export function iconButton(path, label, onclick, key) {
  const attributes = {
    type: 'button',
    class: 'icon-button',
    'aria-label': label,
    title: label,
    'data-key': key,
  };
  return html('button', { ...attributes, onclick }, icon(path));
}

/**
 * A wide button with an icon.
 * @param {string} path
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {string} action Names it for scripts.
 */
export function tile(path, label, onclick, action) {
  const attributes = {
    type: 'button',
    class: 'button tile',
    'data-action': action,
    'data-key': action,
  };
  return html('button', { ...attributes, onclick }, icon(path), html('span', {}, label));
}
