// How long things take at each pace.

import { settings } from './settings.js';

/** In milliseconds. `read` is for a die before its piece moves, `stuck` for why there is no move. */
const TIMINGS = {
  slow: { tumble: 700, read: 750, step: 240, rest: 350, stuck: 2200 },
  normal: { tumble: 250, read: 320, step: 90, rest: 50, stuck: 1100 },
  fast: { tumble: 180, read: 140, step: 70, rest: 30, stuck: 600 },
  instant: { tumble: 0, read: 0, step: 0, rest: 0, stuck: 0 },
};

let isBrisk = false;
let isHurried = false;

const paceNow = () => (isBrisk && settings.pace !== 'instant' ? 'fast' : settings.pace);

/** Nobody is watching a hidden tab, and its timers crawl. */
export const timing = () => TIMINGS[document.hidden || isHurried ? 'instant' : paceNow()];

/** @param {boolean} on Nothing takes any time while it is on. */
export function setHurried(on) {
  isHurried = on;
}

/** @param {() => Promise<void>} show Is shown at the fast pace at least. */
export function briskly(show) {
  isBrisk = true;
  return show().finally(() => (isBrisk = false));
}
