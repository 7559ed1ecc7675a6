// The time that is left for a turn, where the host has set a clock.

/** @import { Presence, View } from '../../base/types.js' */

/** Each is used from two of them on. @type {[unit: string, seconds: number][]} */
const UNITS = [
  ['day', 86400],
  ['hour', 3600],
  ['minute', 60],
];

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
