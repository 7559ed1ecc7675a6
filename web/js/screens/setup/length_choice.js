// A set-up's first question: a short, usual or long game, each with its minutes.

import { N_, tr } from '../../app/language.js';
import { settings } from '../../app/settings.js';
import { backend } from '../../backend/index.js';
import { html } from '../../base/dom.js';
import { choice } from '../../ui/choice.js';
import { houseRulesIn } from './seating.js';

/** @import { Setup } from '../../backend/index.js' */
/** @import { Length } from '../../base/types.js' */

/** A guess at what a roll takes to show at each pace, and at what a person adds to it. */
const SHOWING_MS = { slow: 2400, normal: 950, fast: 550, instant: 0 };
const THINKING_MS = 2000;

/** Keeps a line's height. */
const BLANK = '\u00a0';

/** What each one changes is for the program to say. */
const WORDS = [
  { name: 'short', label: N_('Short') },
  { name: 'usual', label: N_('Usual') },
  { name: 'long', label: N_('Long') },
];

/** @type {Record<number, string>} */
const PIECES = {
  2: N_('Two pieces each.'),
  3: N_('Three pieces each.'),
  4: N_('Four pieces each.'),
};

/** @param {Length} length */
const meaningOf = ({ name, pieces, rules }) =>
  name === 'long' && rules.includes('finish=places')
    ? tr('Four pieces each, until everyone has a place.')
    : tr(PIECES[pieces]);

/**
 * @param {Setup} setup
 * @param {number} rolls
 */
function minutesFor(setup, rolls) {
  const seats = Object.values(setup.seats);
  const people = seats.filter((seat) => seat === 'human').length;
  const perRoll = SHOWING_MS[settings.pace] + (THINKING_MS * people) / seats.length;
  return Math.max(1, Math.round((rolls * perRoll) / 60000));
}

/** @param {Setup} setup */
export const minutesOf = async (setup) => minutesFor(setup, (await backend.estimate(setup)).rolls);

/**
 * A game can start without its estimate.
 * @param {Setup} setup
 */
async function lengthsOf(setup) {
  const canStart = Object.keys(setup.seats).length >= 2;
  const estimate = canStart ? await backend.estimate(setup).catch(() => null) : null;
  const lengths = estimate?.lengths ?? [];
  return lengths.map((length) => ({ ...length, minutes: minutesFor(setup, length.rolls) }));
}

/**
 * @param {() => Setup} setupNow
 * @param {(terms: Pick<Length, 'pieces' | 'rules'>) => unknown} choose
 * @param {() => boolean} mayBePair Whether as few as two may come, so that the minutes are a range.
 * @returns The field, and what to call when the set-up has changed.
 */
export function lengthChoice(setupNow, choose, mayBePair = () => false) {
  const times = WORDS.map(() => html('small', {}, BLANK));
  const note = html('small', {}, BLANK);
  /** @type {[string, Node][]} */
  const options = WORDS.map(({ name, label }, index) => [
    name,
    html('span', { class: 'length' }, tr(label), times[index]),
  ]);
  const radios = choice('length', tr('How long a game?'), options, '', pick);
  // The form hears of it from `choose`, once the length is known.
  radios.addEventListener('change', (event) => event.stopPropagation());
  const field = html('div', { class: 'labelled' }, radios, note);
  /** @type {Length[]} */
  let offered = [];
  let refreshing = Promise.resolve();
  let refreshesDue = 0;

  /** @param {string} name */
  async function pick(name) {
    if (refreshesDue > 0) {
      await refreshing;
    }
    const length = offered.find((each) => each.name === name);
    if (length) {
      choose({ pieces: length.pieces, rules: houseRulesIn(length.rules) });
      field.dispatchEvent(new Event('change', { bubbles: true }));
    }
    refresh();
  }

  async function draw() {
    const setup = setupNow();
    const lengths = await lengthsOf(setup);
    const seats = { red: 'human', green: 'human' };
    const forPair = mayBePair() ? await lengthsOf({ ...setup, seats }) : [];
    offered = lengths;
    if (--refreshesDue > 0) {
      return;
    }
    radios.querySelectorAll('input').forEach((input, index) => {
      const length = lengths[index];
      const fewest = forPair[Math.min(index, forPair.length - 1)];
      const count = [fewest?.minutes, length?.minutes].filter(Boolean).join('–');
      input.checked = Boolean(length?.chosen);
      input.disabled = !length;
      const time = length ? tr('{count} min', { count }) : BLANK;
      times[index].textContent = setup.days ? '' : time;
    });
    const current = lengths.find(({ chosen }) => chosen);
    const range = forPair.length > 0 && tr('The minutes are for two to four players.');
    note.textContent = [current && meaningOf(current), range].filter(Boolean).join(' ') || BLANK;
  }

  function refresh() {
    refreshesDue++;
    refreshing = refreshing.then(draw);
  }
  return { field, refresh };
}
