// This browser's subscription to pushes. It is one for all rooms.

/* eslint-disable compat/compat -- pushObstacle says where it is missing. */

import { addsByHand } from './install.js';
import { canBeKept, keepPage, registration } from './service_worker.js';
import { load, save } from './storage.js';

const WORKER_PATIENCE_MS = 30000;

/** @typedef {'insecure' | 'not_installed' | 'unsupported' | 'denied'} Obstacle */

/** @returns {Obstacle | null} Why this browser can take no push. */
export function pushObstacle() {
  if (!isSecureContext) {
    return 'insecure';
  }
  if (!canBeKept || !('PushManager' in window) || !('Notification' in window)) {
    return addsByHand() ? 'not_installed' : 'unsupported';
  }
  return permission() === 'denied' ? 'denied' : null;
}

const permission = () => Notification.permission;

/** @returns {string} `on`, `off`, or nothing until the player has chosen. */
export const pushChoice = () => load('push', '');

/** @param {'on' | 'off'} choice */
export const choosePush = (choice) => save('push', choice);

export const isPushOn = () =>
  pushChoice() === 'on' && !pushObstacle() && permission() === 'granted';

/** Safari asks only if this is the first thing that a tap does. */
export const askPermission = async () => (await Notification.requestPermission()) === 'granted';

/** @returns {Promise<ServiceWorkerRegistration>} */
async function activeWorker() {
  await keepPage();
  return new Promise((resolve, reject) => {
    navigator.serviceWorker.ready.then(resolve);
    setTimeout(() => reject(new Error('The service worker did not start.')), WORKER_PATIENCE_MS);
  });
}

/** @param {string} text */
function bytesOfBase64Url(text) {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
}

/** @param {string} serverKey A server with a new database has another, which needs a new one. */
export async function subscribe(serverKey) {
  const { pushManager } = await activeWorker();
  const applicationServerKey = bytesOfBase64Url(serverKey);
  const earlier = await pushManager.getSubscription();
  const earlierKey = earlier?.options.applicationServerKey;
  if (earlierKey && new Uint8Array(earlierKey).join() !== applicationServerKey.join()) {
    await earlier.unsubscribe();
  }
  return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
}

/** The server learns of it from the push service, at its next push. */
export async function unsubscribe() {
  const subscription = await (await registration())?.pushManager.getSubscription();
  await subscription?.unsubscribe();
}

/** @param {string} room */
export async function closeNotifications(room) {
  const shown = await (await registration())?.getNotifications({ tag: room });
  shown?.forEach((notification) => notification.close());
}
