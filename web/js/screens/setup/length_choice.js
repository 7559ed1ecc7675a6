// A set-up's first question: a short, usual or long game, each with its minutes.

import { N_, tr } from '../../app/language.js';
import { settings } from '../../app/settings.js';
import { backend } from '../../backend/index.js';
import { USUAL_COLOURS } from '../../base/colours.js';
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
  { name: 'short', label: N_('Short'), meaning: N_('Two pieces each.') },
  { name: 'usual', label: N_('Usual'), meaning: N_('Four pieces each.') },
  { name: 'long', label: N_('Long'), meaning: N_('Four pieces each, until everyone has a place.') },
];

const FEWEST_PIECES = 2;
const CROWDED_MEANINGS = [
  N_('Two pieces each.'),
  N_('Three pieces each.'),
  N_('Four pieces each.'),
];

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
 * Among five or six, four pieces are a long game already.
 * @param {Setup} setup
 * @returns {Promise<Length[]>}
 */
function crowdedLengths(setup) {
  const lengths = WORDS.map(async ({ name }, index) => {
    const pieces = FEWEST_PIECES + index;
    const { rolls } = await backend.estimate({ ...setup, pieces });
    return { name, chosen: pieces === setup.pieces, pieces, rules: setup.rules, rolls };
  });
  return Promise.all(lengths);
}

/** @param {Setup} setup */
const isCrowded = ({ seats }) => Object.keys(seats).length > USUAL_COLOURS.length;

/** @param {Setup} setup */
const offeredLengths = async (setup) =>
  isCrowded(setup) ? crowdedLengths(setup) : (await backend.estimate(setup)).lengths;

/**
 * A game can start without its estimate.
 * @param {Setup} setup
 */
async function lengthsOf(setup) {
  const canStart = Object.keys(setup.seats).length >= 2;
  const lengths = canStart ? await offeredLengths(setup).catch(() => []) : [];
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
    const at = lengths.findIndex(({ chosen }) => chosen);
    const meaning = isCrowded(setup) ? CROWDED_MEANINGS[at] : WORDS[at]?.meaning;
    const range = forPair.length > 0 && tr('The minutes are for two to four players.');
    note.textContent = [meaning && tr(meaning), range].filter(Boolean).join(' ') || BLANK;
  }

  function refresh() {
    refreshesDue++;
    refreshing = refreshing.then(draw);
  }
  return { field, refresh };
}
