// This device's preferences.

import { load, save } from './storage.js';

export const PACES = /** @type {const} */ (['slow', 'normal', 'fast', 'instant']);

/**
 * @typedef {object} Settings
 * @property {string} language Empty to follow the browser.
 * @property {typeof PACES[number]} pace
 * @property {'auto' | 'light' | 'dark'} theme
 * @property {boolean} sound
 * @property {boolean} speech
 * @property {boolean} largeText
 * @property {boolean} reactions
 * @property {boolean} playForced
 * @property {boolean} chances
 * @property {boolean} flat Several people sit around this device.
 * @property {string[]} tipsSeen
 */

/** @type {Settings} */
const DEFAULTS = {
  language: '',
  pace: 'normal',
  theme: 'auto',
  sound: true,
  speech: false,
  largeText: false,
  reactions: true,
  playForced: true,
  chances: false,
  flat: false,
  tipsSeen: [],
};

/** @type {Settings} */
export const settings = { ...DEFAULTS, ...load('settings', DEFAULTS) };

// A pace in the address holds for this visit, and is not stored.
const askedPace = new URLSearchParams(location.search).get('pace');
settings.pace =
  PACES.find((pace) => pace === askedPace) ??
  PACES.find((pace) => pace === settings.pace) ??
  'normal';

const changes = new EventTarget();

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  Object.assign(settings, change);
  save('settings', { ...load('settings', {}), ...change });
  changes.dispatchEvent(new Event('change'));
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} [signal] Ends the listening.
 */
export function onSettings(listener, signal) {
  changes.addEventListener('change', listener, { signal });
}
