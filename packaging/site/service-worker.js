// Keeps one whole version of the page, for playing offline. The program writes these three above.
/* global VERSION, FILES, ON_DEMAND */

// Other sites may share this origin, and with it the caches.
const HOME = self.registration.scope;
const FAMILY = `covece ${HOME} `;
const CACHE = FAMILY + VERSION;

/** @param {string} address */
const kept = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

const olderCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

/** It keeps all or nothing, so a failure leaves the version before in charge. */
async function keepAll() {
  // A file with the version in its name never changes, so the browser's own copy will do.
  const requests = FILES.map(
    (file) => new Request(file, { cache: file.includes(VERSION) ? 'default' : 'reload' }),
  );
  await (await caches.open(CACHE)).addAll(requests);
  if (!(await (await kept(HOME)).text()).includes(VERSION)) {
    await caches.delete(CACHE);
    throw new Error('The host is between two versions.');
  }
}

/**
 * @param {string} file One of ON_DEMAND.
 * @param {RequestInit} [options]
 */
async function fetchAndKeep(file, options) {
  const response = await fetch(file, options);
  if (response.ok) {
    await (await caches.open(CACHE)).put(file, response.clone());
  }
  return response;
}

/** What was needed of an older version will be needed of this. A language's files share a name. */
async function keepWhatWasDemanded() {
  for (const name of await olderCaches()) {
    const requests = await (await caches.open(name)).keys();
    const wasKept = (file) => requests.some(({ url }) => url.endsWith(file.replace(/.*\//, '/')));
    await Promise.all(ON_DEMAND.filter(wasKept).map((file) => fetchAndKeep(file)));
  }
}

/** On a first visit, the page may have fetched them before there was a worker to see it. */
function keepWhatWasFetched() {
  const options = { cache: 'only-if-cached', mode: 'same-origin' };
  return Promise.allSettled(ON_DEMAND.map((file) => fetchAndKeep(file, options)));
}

// A browser that is short of space may clear the cache, and so may another site of this origin.
async function keepAgainIfLost() {
  if (!(await kept(HOME))) {
    await keepAll();
  }
}

// No worker may answer for its folder's path without the last slash. A host redirects that path for
// good, though, and a browser that has seen the redirect follows it offline too.
const learnRedirect = () => fetch(HOME.slice(0, -1)).catch(() => undefined);

async function dropOlder() {
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
  await self.clients.claim();
}

// Another tab may be in mid-game.
async function takeOverIfAlone() {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(HOME)).length <= 1) {
    await self.skipWaiting();
  }
}

/**
 * The page at a room's address, where its links have to lead up to the root.
 * @param {string} path r/ID, or r/ID/
 */
async function roomPage(path) {
  const page = await kept(HOME);
  if (!page) {
    return undefined;
  }
  const up = '../'.repeat(path.split('/').length - 1);
  const headers = new Headers(page.headers);
  headers.delete('Content-Encoding');
  headers.delete('Content-Length');
  return new Response((await page.text()).replaceAll('"./', `"${up}`), { headers });
}

/** @param {string} path Below HOME. */
function finderFor(path) {
  if (/^r\/[^/]+\/?$/.test(path)) {
    return () => roomPage(path);
  }
  const file = path === 'index.html' ? '' : path;
  if (ON_DEMAND.includes(`./${file}`)) {
    return async () => (await kept(HOME + file)) ?? fetchAndKeep(HOME + file);
  }
  return FILES.includes(`./${file}`) ? () => kept(HOME + file) : undefined;
}

self.addEventListener('install', (event) =>
  event.waitUntil(keepAll().then(keepWhatWasDemanded).then(learnRedirect)),
);
self.addEventListener('activate', (event) => event.waitUntil(dropOlder().then(keepWhatWasFetched)));
self.addEventListener('message', (event) => event.waitUntil(takeOverIfAlone()));
self.addEventListener('fetch', (event) => {
  const { url, method, mode } = event.request;
  const isOurs = method === 'GET' && url.startsWith(HOME);
  // Whatever else is asked, such as a room's events, goes past this worker.
  const find = isOurs && finderFor(url.slice(HOME.length).replace(/[?#].*/, ''));
  if (find) {
    const found = find().catch(() => undefined);
    event.respondWith(found.then((response) => response ?? fetch(event.request)));
  }
  if (find && mode === 'navigate') {
    event.waitUntil(keepAgainIfLost());
  }
});

/** The page keeps this cache too, as the list of the games that wait. */
async function countAsWaiting(room) {
  const waiting = await caches.open(`covece-waiting ${HOME}`);
  await waiting.put(`${HOME}r/${room}`, new Response());
  await self.navigator.setAppBadge((await waiting.keys()).length);
}

/** The server has put it in the device's language. It replaces the room's last one. */
async function notify({ room, days, title, body, lang }) {
  const options = { body, lang, tag: room, renotify: true, icon: `${HOME}icon-192.png` };
  await self.registration.showNotification(title, options);
  if (days) {
    await countAsWaiting(room).catch(() => undefined);
  }
}

/** @param {string} room */
async function openRoom(room) {
  const address = `${HOME}r/${encodeURIComponent(room)}`;
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = tabs.find((tab) => tab.url.startsWith(address));
  await (open ? open.focus() : self.clients.openWindow(address));
}

self.addEventListener('push', (event) => event.waitUntil(notify(event.data.json())));
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openRoom(event.notification.tag));
});
