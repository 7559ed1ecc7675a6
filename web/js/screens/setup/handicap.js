// A better start for a small child, and what it does to the chances.

import { tr } from '../../app/language.js';
import { backend } from '../../backend/index.js';
import { byColour, hasTeams } from '../../base/colours.js';
import { html } from '../../base/dom.js';
import { select } from '../../ui/forms.js';
import { percent } from '../../ui/percent.js';

/** @import { Setup } from '../../backend/index.js' */
/** @import { Colour } from '../../base/types.js' */
/** @import { GameOptions } from './draft.js' */

/** @returns {Record<string, string>} */
const kinds = () => ({
  none: tr('No handicap'),
  out: tr('A piece already out'),
  home: tr('A piece out, and one home'),
  'two-home': tr('A piece out, and two home'),
});

/**
 * @param {string} [notation] As in `red=home blue=out`.
 * @returns {Partial<Record<Colour, string>>}
 */
const handicapsIn = (notation = '') =>
  Object.fromEntries(notation.split(' ').flatMap((word) => (word ? [word.split('=')] : [])));

/** @param {Partial<Record<Colour, string>>} handicaps */
const notationOf = (handicaps) =>
  byColour(handicaps)
    .filter(([, kind]) => kind !== 'none')
    .map((pair) => pair.join('='))
    .join(' ');

/**
 * @param {string | undefined} notation
 * @param {(colour: Colour) => string} nameOf
 */
export const handicapsInWords = (notation, nameOf) =>
  byColour(handicapsIn(notation)).map(([colour, kind]) =>
    tr('Handicap for {name}: {kind}.', { name: nameOf(colour), kind: kinds()[kind] }),
  );

/**
 * @param {Setup} setup
 * @param {Colour} colour
 */
async function chanceInWords(setup, colour) {
  if (!handicapsIn(setup.handicap)[colour]) {
    return '';
  }
  const chances = await backend.startChances(setup);
  return tr(
    'Between equal players, this seat then wins about {chance} of games, instead of {fair}.',
    {
      chance: percent(chances[colour] ?? 0, 0),
      fair: percent((hasTeams(setup.rules) ? 2 : 1) / Object.keys(setup.seats).length, 0),
    },
  );
}

/**
 * A choice for each person, folded away until someone has a handicap.
 * @param {GameOptions} options Is changed in place.
 * @param {() => Setup} setupNow
 * @param {(colour: Colour) => string} nameOf
 * @returns The field, and what to call when the set-up has changed.
 */
export function handicapField(options, setupNow, nameOf) {
  const people = byColour(setupNow().seats).flatMap(([one, who]) => (who === 'human' ? [one] : []));
  // A bot that takes over a child's seat does not get the child's handicap.
  const chosen = handicapsIn(options.handicap);
  const handicaps = Object.fromEntries(people.map((colour) => [colour, chosen[colour] ?? 'none']));
  options.handicap = notationOf(handicaps);

  const rows = people.map((colour) => ({
    colour,
    label: html('b', {}),
    chance: html('small', { role: 'status' }),
  }));
  let asked = 0;

  async function refresh() {
    const mine = ++asked;
    rows.forEach(({ colour, label }) => (label.textContent = nameOf(colour)));
    for (const { colour, chance } of rows) {
      // A game can start without its chances.
      const words = await chanceInWords(setupNow(), colour).catch(() => '');
      if (mine === asked) {
        chance.textContent = words;
      }
    }
  }

  const fields = rows.map(({ colour, label, chance }) => {
    const id = `handicap-${colour}`;
    const choose = (/** @type {string} */ kind) => {
      handicaps[colour] = kind;
      options.handicap = notationOf(handicaps);
      void refresh();
    };
    return html(
      'div',
      { class: 'labelled' },
      html('label', { for: id }, label),
      select(Object.entries(kinds()), handicaps[colour], choose, { id, 'data-key': id }),
      chance,
    );
  });
  const field = html(
    'details',
    { open: options.handicap !== '', hidden: people.length === 0 },
    html('summary', {}, tr('Help a small child')),
    html('div', { class: 'stack' }, ...fields),
  );
  field.addEventListener('toggle', refresh);
  void refresh();
  return { field, refresh };
}
