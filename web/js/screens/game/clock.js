// The time that is left for a turn, where the host has set a clock.

import { tr, trCount } from '../../app/language.js';

/** @import { Presence, View } from '../../base/types.js' */

/** In seconds. */
export const DAY = 86400;

/** Each is used from two of them on. @type {[unit: string, seconds: number][]} */
const UNITS = [
  ['day', DAY],
  ['hour', 3600],
  ['minute', 60],
];

/** @param {number} seconds The time for a turn. */
export const clockInWords = (seconds) =>
  seconds % DAY === 0
    ? trCount('{count} day', '{count} days', seconds / DAY)
    : tr('{seconds} s', { seconds });

/**
 * @param {View} view
 * @param {Presence | null} presence It has the server's time, which this device's may be far from.
 * @returns {string} Empty unless the clock runs.
 */
export function timeLeftInWords({ deadline, turn, proposal, waiting_for }, presence) {
  if (!deadline || !presence || !turn || proposal || !waiting_for.includes(turn)) {
    return '';
  }
  const left = Math.max(0, (deadline - Date.now() - presence.ahead) / 1000);
  const [unit, size] = UNITS.find(([, seconds]) => left >= 2 * seconds) ?? ['second', 1];
  const format = new Intl.NumberFormat(document.documentElement.lang, { style: 'unit', unit });
  return format.format(Math.round(left / size));
}
