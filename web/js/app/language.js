// Text in the player's language. English is written in the source; Serbian comes from the
// catalogues, which the build turns into lang/CODE.json.

import { ROOT } from './environment.js';

export const LANGUAGES = { sr: 'Srpski', 'sr-Cyrl': 'Српски', en: 'English' };

/** @type {Record<string, string | string[]>} */
let catalogue = {};
let current = 'en';
let plurals = new Intl.PluralRules('en');
const changes = new EventTarget();

export const language = () => current;

/** English dates follow the reader's country, and otherwise have the day first. */
export function dateLocale() {
  if (current !== 'en') {
    return document.documentElement.lang;
  }
  return navigator.languages.find((tag) => /^en-[a-z]{2}$/i.test(tag)) ?? 'en-GB';
}

function browserLanguage() {
  for (const tag of navigator.languages) {
    if (/^(sr|hr|bs|cnr|sh)\b/i.test(tag)) {
      return /cyrl/i.test(tag) ? 'sr-Cyrl' : 'sr';
    }
    if (/^en\b/i.test(tag)) {
      break;
    }
  }
  return 'en';
}

/** @param {string} code One of LANGUAGES; anything else follows the browser. */
export async function useLanguage(code) {
  const chosen = Object.hasOwn(LANGUAGES, code) ? code : browserLanguage();
  catalogue =
    chosen === 'en' ? {} : await (await fetch(new URL(`lang/${chosen}.json`, ROOT))).json();
  current = chosen;
  plurals = new Intl.PluralRules(chosen);
  document.documentElement.lang = chosen === 'sr' ? 'sr-Latn' : chosen;
  changes.dispatchEvent(new Event('change'));
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} [signal] Ends the listening.
 */
export function onLanguage(listener, signal) {
  changes.addEventListener('change', listener, { signal });
}

/** @typedef {Record<string, string | number>} Values */

/**
 * @param {string} pattern
 * @param {Values} values
 */
function filled(pattern, values) {
  return pattern.replace(/\{(\w+)\}/g, (whole, key) => String(values[key] ?? whole));
}

/**
 * Marks English text for the catalogues, to be translated later.
 * @param {string} english
 */
export const N_ = (english) => english;

/**
 * @param {string} english With {placeholders}.
 * @param {Values} [values]
 */
export function tr(english, values = {}) {
  const found = catalogue[english];
  return filled(typeof found === 'string' ? found : english, values);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count Fills {count}, and chooses the form.
 * @param {Values} [values]
 */
export function trCount(one, many, count, values = {}) {
  const found = catalogue[one];
  const forms = Array.isArray(found) ? found : [one, many, many];
  const form = ['one', 'few', 'other'].indexOf(plurals.select(count));
  return filled(forms[form], { ...values, count });
}
