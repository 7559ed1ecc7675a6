// Keeping the screen on during a game.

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
