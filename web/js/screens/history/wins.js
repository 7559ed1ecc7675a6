// Who has won most.

import { tr, trCount } from '../../app/language.js';
import { colourName, levelName } from '../../app/names.js';
import { html } from '../../base/dom.js';
import { seatFace } from '../../ui/faces.js';

/** @import { Contestant, Tally } from './tally.js' */

/** @param {Contestant} who */
export function contestantName({ kind, name, character, colour, byColour }) {
  if (character) {
    return `${tr(character)} (${levelName(name)})`;
  }
  if (kind === 'bot') {
    return tr('Bot ({level})', { level: `${levelName(name)}, ${colourName(colour)}` });
  }
  return byColour ? `${name} (${colourName(colour)})` : name;
}

/** @param {Tally[]} tallies By wins. */
export function winRows(tallies) {
  const most = Math.max(1, tallies[0].wins);
  const rows = tallies.map(({ who, games, wins }) => {
    const bar = html('span', { class: 'win-bar' });
    bar.style.width = `${(100 * wins) / most}%`;
    const played = trCount('in {count} game', 'in {count} games', games.length);
    const words = html(
      'span',
      { class: 'tally-words' },
      html('b', {}, contestantName(who)),
      ' ',
      html('small', {}, html('b', {}, trCount('{count} win', '{count} wins', wins)), ` ${played}`),
    );
    return html(
      'li',
      { class: who.colour },
      seatFace(who, who.colour),
      html('div', {}, words, bar),
    );
  });
  return html('ol', { class: 'rows history-wins' }, ...rows);
}
