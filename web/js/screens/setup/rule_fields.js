// The form for a game's options: its pieces, a head start, hints, and the house rules.

import { tr } from '../../app/language.js';
import { button, html } from '../../base/dom.js';
import { choice } from '../../ui/choice.js';
import { select, toggle } from '../../ui/forms.js';
import { refill } from '../../ui/screen.js';
import { changedRules, valueIn, withValue } from '../rulebook.js';

/** @import { HouseRule, Rulebook } from '../rulebook.js' */
/** @import { GameOptions } from './draft.js' */

/**
 * @param {GameOptions} options Is changed in place.
 * @param {() => unknown} changed
 */
export function lengthFields(options, changed) {
  /** @type {[number, string][]} */
  const counts = [1, 2, 3, 4].map((count) => [count, String(count)]);
  const pieces = choice('pieces', tr('Pieces'), counts, options.pieces, (count) => {
    options.pieces = count;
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
      options.head_start,
      (on) => {
        options.head_start = on;
        changed();
      },
    ),
  ];
}

/** @param {GameOptions} options Is changed in place. */
export function hintsField(options) {
  const meaning = tr('Anyone may ask for the best move, and see the winning chances.');
  return toggle(
    'hints',
    tr('Allow hints'),
    meaning,
    options.hints ?? true,
    (on) => (options.hints = on),
  );
}

/**
 * @param {HouseRule} rule
 * @param {string} rules
 * @param {(value: string) => unknown} choose
 */
export function ruleField(rule, rules, choose) {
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
 * @param {GameOptions} options Is changed in place.
 * @param {() => unknown} changed
 */
export function houseRuleFields(book, options, changed) {
  const isFirst = (/** @type {HouseRule} */ rule) => rule.key === 'tries';
  const first = html('div', { class: 'stack' });
  const others = html('div', { class: 'stack' });
  const reset = html('div', { class: 'stack' });
  const setRules = (/** @type {string} */ rules) => {
    options.rules = rules;
    draw();
    changed();
  };
  const field = (/** @type {HouseRule} */ rule) =>
    ruleField(rule, options.rules, (value) =>
      setRules(withValue(book, options.rules, rule, value)),
    );
  const restore = () => {
    setRules('');
    first.querySelector('select')?.focus();
  };
  function draw() {
    refill(first, ...book.house.filter(isFirst).map(field));
    refill(others, ...book.house.filter((rule) => !isFirst(rule)).map(field));
    refill(reset, options.rules && button(tr('Back to the traditional rules'), restore));
  }
  draw();
  const open = !changedRules(book, options.rules).every(isFirst);
  return [
    first,
    html('details', { open }, html('summary', {}, tr('More house rules')), others),
    reset,
  ];
}
