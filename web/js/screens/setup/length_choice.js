// A set-up's first question: a short, usual or long game, each with its minutes.

import { tr } from '../../app/language.js';
import { settings } from '../../app/settings.js';
import { backend } from '../../backend/index.js';
import { html } from '../../base/dom.js';
import { choice } from '../../ui/forms.js';

/** @import { Setup } from '../../backend/index.js' */

/** A guess at what a roll takes to show at each pace, and at what a person adds to it. */
const SHOWING_MS = { slow: 2400, normal: 950, fast: 550, instant: 0 };
const THINKING_MS = 2000;

/** Keeps a line's height. */
const BLANK = '\u00a0';

/** @param {Setup} setup */
export async function minutesOf(setup) {
  const seats = Object.values(setup.seats);
  const people = seats.filter((seat) => seat === 'human').length;
  const perRoll = SHOWING_MS[settings.pace] + (THINKING_MS * people) / seats.length;
  return Math.max(1, Math.round(((await backend.usualRolls(setup)) * perRoll) / 60000));
}

/**
 * A game can start without its estimate, and one over days has none.
 * @param {Setup} setup
 */
async function minutesInWords(setup) {
  const hasMinutes = !setup.days && Object.keys(setup.seats).length >= 2;
  const count = hasMinutes ? await minutesOf(setup).catch(() => 0) : 0;
  return count > 0 ? tr('{count} min', { count }) : BLANK;
}

/**
 * @param {() => Setup} setupNow
 * @param {(pieces: number) => unknown} choose
 * @returns The field, and what to call when the set-up has changed.
 */
export function lengthChoice(setupNow, choose) {
  const lengths = [
    { pieces: 2, name: tr('Short') },
    { pieces: 3, name: tr('Usual') },
    { pieces: 4, name: tr('Long') },
  ].map((length) => ({ ...length, minutes: html('small', {}, BLANK) }));
  /** @type {[number, Node][]} */
  const options = lengths.map(({ pieces, name, minutes }) => [
    pieces,
    html('span', { class: 'length' }, name, minutes),
  ]);
  const field = choice('length', tr('How long a game?'), options, setupNow().pieces, choose);
  let asked = 0;

  async function refresh() {
    const [mine, setup] = [++asked, setupNow()];
    for (const input of field.querySelectorAll('input')) {
      input.checked = Number(input.value) === setup.pieces;
    }
    for (const { pieces, minutes } of lengths) {
      const words = await minutesInWords({ ...setup, pieces });
      if (mine !== asked) {
        return;
      }
      minutes.textContent = words;
    }
  }
  return { field, refresh };
}
