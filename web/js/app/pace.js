// How long things take at each pace, the means to wait for them, and a screen that stays on.

import { settings } from './settings.js';

/** In milliseconds. `read` is for a die before its piece moves, `stuck` for why there is no move. */
const TIMINGS = {
  slow: { tumble: 700, read: 750, step: 240, rest: 350, stuck: 2200 },
  normal: { tumble: 340, read: 330, step: 125, rest: 90, stuck: 1100 },
  fast: { tumble: 180, read: 140, step: 70, rest: 30, stuck: 600 },
  instant: { tumble: 0, read: 0, step: 0, rest: 0, stuck: 0 },
};

const reduced = matchMedia('(prefers-reduced-motion: reduce)');

/** Nobody is watching a hidden tab, and its timers crawl. */
export const timing = () => TIMINGS[document.hidden ? 'instant' : settings.pace];

export const isStill = () => reduced.matches || document.hidden;

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function pause(milliseconds) {
  return milliseconds > 0
    ? new Promise((done) => setTimeout(done, milliseconds))
    : Promise.resolve();
}

/**
 * Plays an animation, which leaves no style behind. It is timed by the clock, so it also ends in a
 * tab that was hidden meanwhile.
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {number} duration
 * @param {string} [easing]
 */
export async function animate(element, frames, duration, easing = 'ease-out') {
  if (duration > 0 && !isStill()) {
    element.animate(frames, { duration, easing });
    await pause(duration);
  }
}

/**
 * Keeps the screen on while the game is in view, where the browser allows that.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  async function request() {
    try {
      lock = await navigator.wakeLock.request('screen');
      if (signal.aborted) {
        await lock.release();
      }
    } catch {
      // There is no wake lock on plain HTTP, in a hidden tab, or on a low battery.
    }
  }
  document.addEventListener('visibilitychange', request, { signal });
  signal.addEventListener('abort', () => lock?.release());
  void request();
}
