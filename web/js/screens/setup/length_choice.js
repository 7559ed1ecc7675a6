// The set-up's first question: how long a game, in one tap.

import { tr } from '../../app/language.js';
import { html } from '../../base/dom.js';
import { choice } from '../../ui/forms.js';

/**
 * @param {number} pieces As chosen now.
 * @param {(pieces: number) => unknown} choose
 * @returns The field, and for each length where its minutes go.
 */
export function lengthChoice(pieces, choose) {
  const lengths = [
    { pieces: 2, name: tr('Short') },
    { pieces: 3, name: tr('Medium') },
    { pieces: 4, name: tr('Long') },
  ].map((length) => ({ ...length, minutes: html('small', {}, '\u00a0') }));
  /** @type {[number, Node][]} */
  const options = lengths.map((length) => [
    length.pieces,
    html('span', { class: 'length' }, length.name, length.minutes),
  ]);
  return { field: choice('length', tr('How long a game?'), options, pieces, choose), lengths };
}
