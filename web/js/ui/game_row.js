// A game as a row of a list: in My games, and in the history.

import { dateLocale, tr, trCount } from '../app/language.js';
import { byColour } from '../base/colours.js';
import { button, html } from '../base/dom.js';
import { miniature } from '../board/miniature.js';

/** @import { Attributes, Child } from '../base/dom.js' */
/** @import { Colour, Seat } from '../base/types.js' */

/** @param {number} at Milliseconds since 1970. */
export function timeInWords(at) {
  const [then, now] = [new Date(at), new Date()];
  const isToday = then.toDateString() === now.toDateString();
  return then.toLocaleString(dateLocale(), {
    year: then.getFullYear() === now.getFullYear() ? undefined : 'numeric',
    month: isToday ? undefined : 'short',
    day: isToday ? undefined : 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
}

/** @param {Partial<Record<Colour, Pick<Seat, 'kind' | 'name'>>>} seats */
export function playersOf(seats) {
  const all = byColour(seats).map(([, seat]) => seat);
  const people = all.flatMap(({ kind, name }) => (kind === 'human' && name) || []);
  const bots = all.filter(({ kind }) => kind === 'bot').length;
  const botsInWords = trCount('{count} bot', '{count} bots', bots).replace(' ', '\u00a0');
  return (bots > 0 ? [...people, botsInWords] : people).join(', ');
}

/**
 * @param {Parameters<typeof miniature>[0]} game
 * @param {string[]} lines The first is its title. Empty ones are left out.
 * @param {Attributes} attributes
 * @param {Child} [label] At its end.
 */
export function gameButton(game, [title, ...details], attributes, label) {
  const lines = details.filter(Boolean).flatMap((line) => [' ', html('small', {}, line)]);
  return html(
    'button',
    { type: 'button', class: 'saved-game', ...attributes },
    miniature(game),
    html('span', { class: 'row-words' }, html('b', {}, title), ...lines),
    label,
  );
}

/**
 * What a removed game leaves behind, to put it back with: it may have no other way in.
 * @param {() => unknown} putBack
 * @param {string} [key] For the focus.
 */
export function removedRow(putBack, key) {
  return html(
    'li',
    { class: 'row vacant' },
    html('span', { class: 'row-words quiet' }, tr('Removed')),
    button(tr('Put it back'), putBack, { 'data-action': 'put-back', 'data-key': key }),
  );
}
