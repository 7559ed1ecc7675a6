// Animating and waiting, with regard for those who have asked for less motion.

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export const isStill = () => reducedMotion.matches || document.hidden;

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
    const animation = element.animate(frames, { duration, easing });
    await pause(duration);
    // One that is still running would keep the element's next from being composited.
    animation.cancel();
  }
}
