// Keeping the screen on in a room.

/**
 * Keeps the screen on while the page is in view, where the browser allows that.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  const isHeld = () => lock?.released === false;
  async function request() {
    if (isHeld()) {
      return;
    }
    try {
      const granted = await navigator.wakeLock.request('screen');
      if (signal.aborted || isHeld()) {
        await granted.release();
      } else {
        lock = granted;
      }
    } catch {
      // There is no wake lock on plain HTTP, in a hidden tab, or on a low battery.
    }
  }
  // WebKit grants it only after a recent tap, which a guest has not made when the host starts.
  for (const type of ['visibilitychange', 'click', 'keydown']) {
    document.addEventListener(type, request, { signal, capture: true });
  }
  signal.addEventListener('abort', () => lock?.release());
  void request();
}
