// One tap is one action, also where it brings something new under the finger.

export const DOUBLE_TAP_MS = 350;

let lastTap = -Infinity;
let timer = 0;

/** @param {MouseEvent} event A click that a key made has no `detail`. */
function noteTap({ detail, timeStamp }) {
  if (detail > 0) {
    lastTap = timeStamp;
  }
}

/** Call this when a screen or a control is replaced: a double tap's other half is not for it. */
export function ignoreSecondTap() {
  const left = lastTap + DOUBLE_TAP_MS - performance.now();
  if (left > 0) {
    document.body.classList.add('deaf');
    clearTimeout(timer);
    timer = setTimeout(() => document.body.classList.remove('deaf'), left);
  }
}

addEventListener('click', noteTap, { capture: true });
