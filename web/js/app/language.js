// Text in the player's language. English is written in the source; the others come from the
// catalogues, which the build turns into lang/first/CODE.json and lang/later/CODE.json.

import { FILES } from './environment.js';

/* global LANGUAGE_ROWS */

/** The rows of src/base/languages.h, which the build fills in. English comes last. */
export function languages() {
  // @ts-expect-error Only the bundler defines it.
  const [english, ...others] = /** @type {string[][]} */ (LANGUAGE_ROWS);
  return [...others, english].map(([code, tag, name, browsers]) => ({
    code,
    tag,
    name,
    browsers: browsers.toLowerCase().split(' '),
  }));
}

/** @type {Intl.LDMLPluralRule[]} */
const PLURAL_ORDER = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** @type {Record<string, string | string[]>} */
let catalogue = {};
/** The first screens have a small catalogue of their own. */
let parts = ['first'];
let current = 'en';
let wanted = current;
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

/** @param {string} tag */
function languageForTag(tag) {
  const [bare, script] = tag.toLowerCase().split('-');
  const listing = (/** @type {string} */ name) =>
    languages().find(({ browsers }) => browsers.includes(name));
  return listing(`${bare}-${script}`) ?? listing(bare);
}

/** @param {string} path Among the page's files. */
export async function fetchTexts(path) {
  const response = await fetch(new URL(path, FILES));
  if (!response.ok) {
    throw new Error(`${path} did not arrive.`);
  }
  return response.json();
}

/**
 * @param {string} code
 * @param {string[]} [needed]
 */
async function fetchCatalogue(code, needed = parts) {
  const paths = code === 'en' ? [] : needed.map((part) => `lang/${part}/${code}.json`);
  return Object.assign({}, ...(await Promise.all(paths.map(fetchTexts))));
}

/** The later screens need it, in this language and in any that is chosen afterwards. */
export async function useWholeCatalogue() {
  parts = ['first', 'later'];
  const code = current;
  const rest = await fetchCatalogue(code, ['later']);
  if (code === current) {
    catalogue = { ...catalogue, ...rest };
  }
}

/** @param {string} code One of languages(); anything else follows the browser. */
export async function useLanguage(code) {
  const chosen =
    languages().find((known) => known.code === code) ??
    navigator.languages.map(languageForTag).find(Boolean);
  const { code: chosenCode, tag } = chosen ?? { code: 'en', tag: 'en' };
  wanted = chosenCode;
  const askedOf = parts;
  const first = await fetchCatalogue(chosenCode);
  const fetched = askedOf === parts ? first : await fetchCatalogue(chosenCode);
  // A later choice may have arrived sooner.
  if (chosenCode !== wanted) {
    return;
  }
  catalogue = fetched;
  current = chosenCode;
  plurals = new Intl.PluralRules(tag);
  document.documentElement.lang = tag;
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
  if (!Array.isArray(found)) {
    return filled(count === 1 ? one : many, { ...values, count });
  }
  const used = plurals.resolvedOptions().pluralCategories;
  const form = PLURAL_ORDER.filter((name) => used.includes(name)).indexOf(plurals.select(count));
  // A catalogue has no forms for fractions and millions, which come last.
  return filled(found[Math.min(form, found.length - 1)], { ...values, count });
}
