// The service worker, which keeps the page for playing offline. A new version waits to be let in.

import { ROOT } from './environment.js';

const SCRIPT = new URL('service-worker.js', ROOT);

/** False on a plain-HTTP address: the game plays there, but cannot be kept. */
export const canBeKept = 'serviceWorker' in navigator;

/** Whether the page's files come from this device. */
export const isKept = () => canBeKept && navigator.serviceWorker.controller !== null;

/** A browser whose storage is forbidden refuses even to say. */
export const registration = async () =>
  canBeKept ? navigator.serviceWorker.getRegistration(ROOT).catch(() => undefined) : undefined;

/** Has the page kept, if the browser will, and looks for a new version. */
export async function keepPage() {
  await navigator.serviceWorker.register(SCRIPT).catch(() => undefined);
}

/**
 * Call this while no game is in progress. If a new version is waiting and the page is open in no
 * other tab, the page reloads into it. It also comes in by itself once every tab has been closed.
 */
export async function allowUpdate() {
  const waiting = (await registration())?.waiting;
  if (waiting) {
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    waiting.postMessage('take over');
  }
}

/** Fetches the version that the server has, be it newer or older, and reloads into it. */
export async function updateNow() {
  const kept = await registration();
  if (!kept) {
    return;
  }
  // The first release of the server had no service worker.
  if ((await fetch(SCRIPT, { method: 'HEAD', cache: 'no-store' })).status === 404) {
    await kept.unregister();
    location.reload();
    return;
  }
  await kept.update();
  const { installing } = kept;
  if (installing) {
    await new Promise((done) => installing.addEventListener('statechange', done, { once: true }));
  }
  await allowUpdate();
}
