// The service worker, which keeps the site for playing offline. A new version waits to be let in.

import { ROOT } from './environment.js';

/** False on a plain-HTTP address: the game plays there, but cannot be kept. */
export const canBeKept = 'serviceWorker' in navigator;

/**
 * Has the site kept, and looks for a new version.
 * @returns {Promise<boolean>} Whether the browser took it on.
 */
export async function keepSite() {
  try {
    await navigator.serviceWorker.register(new URL('service-worker.js', ROOT));
    return true;
  } catch {
    return false;
  }
}

/**
 * Call this while no game is in progress. If a new version is waiting and the site is open in no
 * other tab, the page reloads into it. It also comes in by itself once every tab has been closed.
 */
export async function allowUpdate() {
  const waiting = canBeKept && (await navigator.serviceWorker.getRegistration(ROOT))?.waiting;
  if (waiting) {
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    waiting.postMessage('take over');
  }
}
