// The form for a game's terms: its pieces, a head start, hints, and the house rules.

import { button, html } from '../../base/dom.js';
import { tr } from '../../app/language.js';
import { choice, select, toggle } from '../../ui/forms.js';
import { refill } from '../../ui/screen.js';
import { changedRules, valueIn, withValue } from '../rulebook.js';

/** @import { Terms } from './draft.js' */
/** @import { HouseRule, Rulebook } from '../rulebook.js' */

/**
 * @param {Terms} terms Is changed in place.
 * @param {() => unknown} changed
 */
export function lengthFields(terms, changed) {
  /** @type {[number, string][]} */
  const counts = [1, 2, 3, 4].map((count) => [count, String(count)]);
  const pieces = choice('pieces', tr('Pieces'), counts, terms.pieces, (count) => {
    terms.pieces = count;
    changed();
  });
  return [
    html(
      'div',
      { class: 'labelled' },
      pieces,
      html('small', {}, tr('Fewer pieces make a shorter game.')),
    ),
    toggle(
      'head-start',
      tr('Head start'),
      tr('One piece each begins on START.'),
      terms.head_start,
      (on) => {
        terms.head_start = on;
        changed();
      },
    ),
  ];
}

/** @param {Terms} terms Is changed in place. */
export function hintsField(terms) {
  const meaning = tr('Anyone may ask for the best move, and see the winning chances.');
  return toggle(
    'hints',
    tr('Allow hints'),
    meaning,
    terms.hints ?? true,
    (on) => (terms.hints = on),
  );
}

/**
 * @param {HouseRule} rule
 * @param {string} rules
 * @param {(value: string) => unknown} choose
 */
function ruleField(rule, rules, choose) {
  const chosen = valueIn(rule, rules);
  const id = `rule-${rule.key}`;
  /** @type {[string, string][]} */
  const options = rule.values.map(({ value, name }) => [value, name]);
  return html(
    'div',
    { class: 'labelled' },
    html('label', { for: id }, html('b', {}, rule.name)),
    select(options, chosen.value, choose, {
      id,
      'data-key': id,
      'aria-describedby': `${id}-meaning`,
    }),
    html('small', { id: `${id}-meaning` }, chosen.meaning),
  );
}

/**
 * Families differ most over the tries, so that rule is in view and the others are folded away.
 * @param {Rulebook} book
 * @param {Terms} terms Is changed in place.
 * @param {() => unknown} changed
 */
export function houseRuleFields(book, terms, changed) {
  const isFirst = (/** @type {HouseRule} */ rule) => rule.key === 'tries';
  const first = html('div', { class: 'stack' });
  const others = html('div', { class: 'stack' });
  const reset = html('div', { class: 'stack' });
  const setRules = (/** @type {string} */ rules) => {
    terms.rules = rules;
    draw();
    changed();
  };
  const field = (/** @type {HouseRule} */ rule) =>
    ruleField(rule, terms.rules, (value) => setRules(withValue(book, terms.rules, rule, value)));
  const restore = () => {
    setRules('');
    first.querySelector('select')?.focus();
  };
  function draw() {
    refill(first, ...book.house.filter(isFirst).map(field));
    refill(others, ...book.house.filter((rule) => !isFirst(rule)).map(field));
    refill(reset, terms.rules && button(tr('Back to the traditional rules'), restore));
  }
  draw();
  const open = !changedRules(book, terms.rules).every(isFirst);
  return [
    first,
    html('details', { open }, html('summary', {}, tr('More house rules')), others),
    reset,
  ];
}
