// How much time a room's people take: a game over days or at one sitting, and its clock.

import { tr } from '../../app/language.js';
import { html } from '../../base/dom.js';
import { choice } from '../../ui/choice.js';
import { toggle } from '../../ui/forms.js';
import { refill } from '../../ui/screen.js';
import { clockInWords, DAY } from '../game/clock.js';

/** @typedef {{days: boolean, clock: number}} Timing */

/** The seconds that a clock can be set to. */
const CLOCKS = [15, 30, 60];
const CLOCKS_OVER_DAYS = [DAY, 3 * DAY, 7 * DAY];

/** @param {Timing} options Is changed in place. */
export function clockField(options) {
  const usual = options.days ? CLOCKS_OVER_DAYS : CLOCKS;
  /** @type {[number, string][]} */
  const choices = [...new Set([0, ...usual, options.clock])].map((seconds) => [
    seconds,
    seconds === 0 ? tr('No clock') : clockInWords(seconds),
  ]);
  return html(
    'div',
    { class: 'labelled' },
    choice(
      'clock',
      tr('Time for a turn'),
      choices,
      options.clock,
      (clock) => (options.clock = clock),
    ),
    html('small', {}, tr('When the time is up, a bot plays that one turn.')),
  );
}

/**
 * The switch, and below it the fields that depend on it.
 * @param {Timing} options Is changed in place.
 * @param {() => HTMLElement[]} fieldsBelow
 */
export function daysFields(options, fieldsBelow) {
  const element = html('div', { class: 'stack' });
  const draw = () => {
    const meaning = tr('Everyone plays when they have time.');
    const days = toggle('days', tr('A game over days'), meaning, options.days, change);
    refill(element, days, ...fieldsBelow());
  };
  /** @param {boolean} on */
  const change = (on) => {
    options.days = on;
    options.clock = 0;
    draw();
  };
  draw();
  return element;
}
