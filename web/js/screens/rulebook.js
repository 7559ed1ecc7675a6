// The rules in words, as the program's own rulebook has them.

import { fetchTexts, language } from '../app/language.js';

/** @typedef {{value: string, name: string, meaning: string}} HouseValue */
/** @typedef {{key: string, name: string, values: HouseValue[]}} HouseRule The first value is the traditional one. */
/** @typedef {{kind: 'heading' | 'text' | 'item', label: string, body: string}} Paragraph */
/**
 * @typedef {object} Rulebook
 * @property {Paragraph[]} paragraphs
 * @property {HouseRule[]} house
 * @property {Record<string, Record<string, string> | undefined>} characters By bot, then by colour.
 */

/** @type {Record<string, Rulebook>} */
const loaded = {};

export async function loadRulebook() {
  const code = language();
  loaded[code] ??= await fetchTexts(`rulebook/${code}.json`);
  return loaded[code];
}

/**
 * @param {HouseRule} rule
 * @param {string} rules In the notation.
 */
export function valueIn({ key, values }, rules) {
  const chosen = rules.split(/[ ,]+/);
  return values.find(({ value }) => chosen.includes(`${key}=${value}`)) ?? values[0];
}

/**
 * The house rules that differ from the traditional game.
 * @param {Rulebook} book
 * @param {string} rules
 */
export const changedRules = ({ house }, rules) =>
  house.filter((rule) => valueIn(rule, rules) !== rule.values[0]);

/**
 * @param {Rulebook} book
 * @param {string} rules
 * @param {HouseRule} rule
 * @param {string} value
 */
export function withValue(book, rules, rule, value) {
  const all = `${rules.replace(new RegExp(`\\b${rule.key}=[^ ,]*`), '')} ${rule.key}=${value}`;
  return changedRules(book, all)
    .map((changed) => `${changed.key}=${valueIn(changed, all).value}`)
    .join(' ');
}
