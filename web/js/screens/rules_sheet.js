// The rules to read: those in force in a game, and the whole rulebook.

import { tr, trCount } from '../app/language.js';
import { colourName, seatName } from '../app/names.js';
import { isForSix } from '../base/colours.js';
import { html } from '../base/dom.js';
import { openSheet } from '../ui/sheet.js';
import { clockInWords } from './game/clock.js';
import { changedRules, loadRulebook, valueIn } from './rulebook.js';
import { handicapsInWords } from './setup/handicap.js';
import { teamsInWords } from './teams.js';

/** @import { View } from '../base/types.js' */
/** @import { Paragraph, Rulebook } from './rulebook.js' */

/**
 * @param {Rulebook} book
 * @param {View} view
 */
export function rulesInForce(book, view) {
  const { rules, pieces, head_start: headStart, hints, dice, days, clock } = view;
  const house = changedRules(book, rules).map((rule) => {
    const { name, meaning } = valueIn(rule, rules);
    return html('li', {}, html('b', {}, `${rule.name}: ${name}`), ' ', meaning);
  });
  const others = [
    isForSix(rules) && tr('The board for six.'),
    teamsInWords(view),
    house.length === 0 && tr('The traditional rules, with no house rules.'),
    pieces < 4 &&
      trCount(
        'Everyone has {count} piece, and a home of one square.',
        'Everyone has {count} pieces, and a home of as many squares.',
        pieces,
      ),
    headStart && tr('Head start: everyone begins with one piece already on their START.'),
    ...handicapsInWords(
      view.handicap,
      (colour) => seatName(view.seats[colour]) || colourName(colour),
    ),
    dice === 'manual' && tr('You throw your own die, and type in what it shows.'),
    Boolean(clock) && tr('Time for a turn: {time}', { time: clockInWords(Number(clock)) }),
    hints ? tr('Hints are allowed.') : tr('No hints.'),
  ];
  return html(
    'ul',
    { class: 'terms' },
    days &&
      html(
        'li',
        {},
        tr(
          'A game over days: the die is rolled for you, and you make the choices when you have time.',
        ),
      ),
    ...house,
    ...others.map((line) => line && html('li', {}, line)),
  );
}

/** @param {Paragraph} paragraph */
function paragraphOf({ kind, label, body }) {
  if (kind === 'item') {
    return html(
      'p',
      { class: 'rule' },
      html('b', {}, label === '-' ? '•' : label),
      ' ',
      html('span', {}, body),
    );
  }
  return html(kind === 'heading' ? 'h3' : 'p', {}, body);
}

/** @param {View} [view] */
export async function openRules(view) {
  const book = await loadRulebook();
  const here =
    view &&
    html('div', { class: 'card' }, html('h3', {}, tr('In this game')), rulesInForce(book, view));
  openSheet(
    tr('The rules'),
    html('div', { class: 'stack rulebook' }, here, ...book.paragraphs.map(paragraphOf)),
  );
}
