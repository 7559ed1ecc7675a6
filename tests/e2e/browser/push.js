// Notifications. Chromium has no push service here, so the test stands between it and a mock.

import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { PushService } from '../server/push_service.js';
import { axeViolations, overflow } from './harness/checks.js';
import { HOME_HOST } from './harness/chromium.js';
import { control } from './harness/playing.js';
import { Room } from './harness/room.js';
import { scenario } from './harness/scenario.js';
import { until } from './harness/wait.js';

const SMALL = { viewport: { width: 320, height: 568 } };

function startOverDays(server) {
  const seats = { red: 'human', green: 'human' };
  const setup = { seats, days: true, position: 'red=1,8,15,22 green=1,8,15,22 turn=red' };
  return Room.started(server, setup, { red: 'Ana', green: 'Boris' });
}

/** The headless shell has no permission to give, and no service to subscribe at. */
function fakeSubscribing(subscription) {
  const { Notification, PushManager } = globalThis;
  let permission = 'default';
  Object.defineProperty(Notification, 'permission', { get: () => permission });
  Notification.requestPermission = async () => (permission = 'granted');
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
}

/** It shows no notification either, so the worker's are noted. */
function noteNotifications() {
  const shown = new Map();
  globalThis.shown = shown;
  globalThis.registration.showNotification = async (title, options) =>
    void shown.set(options.tag, { title, ...options });
  globalThis.navigator.setAppBadge = async (count) => void (globalThis.badge = count);
}

/** Gives the address that it opens. */
function tapNotification(tag) {
  return new Promise((opened) => {
    globalThis.clients.openWindow = opened;
    const fields = { notification: { tag, close: () => true }, waitUntil: () => true };
    globalThis.dispatchEvent(Object.assign(new Event('notificationclick'), fields));
  });
}

async function deliver(page, message) {
  const session = await page.context().newCDPSession(page);
  const listed = new Promise((done) => session.on('ServiceWorker.workerRegistrationUpdated', done));
  await session.send('ServiceWorker.enable');
  const [{ registrationId }] = (await listed).registrations;
  const push = {
    origin: new URL(page.url()).origin,
    registrationId,
    data: JSON.stringify(message),
  };
  await session.send('ServiceWorker.deliverPushMessage', push);
}

describe('notifications', { concurrency: true }, () => {
  scenario('are turned on by a tap, and a push reaches the service worker', async (world) => {
    const service = await PushService.open(world);
    await world.server.crash();
    world.server.flags = service.flags;
    await world.server.start();
    const browser = service.browser();
    const room = await startOverDays(world.server);
    const page = await world.device('/healthz', { ...SMALL, locale: 'sr-Latn' });
    await page.addInitScript(fakeSubscribing, browser.subscription);
    await page.goto(room.path('green'));
    await page.getByRole('button', { name: 'Javi mi' }).waitFor();
    await page.getByRole('button', { name: 'Javi mi' }).click();
    await control(page, 'push-on').waitFor();
    assert.equal(await page.evaluate('Notification.permission'), 'default');
    assert.deepEqual([...(await overflow(page)), ...(await axeViolations(page))], []);
    await control(page, 'push-on').click();
    await control(page, 'push-off').waitFor();
    await page.goto('/healthz');

    for (let now = await room.view(); now.turn === 'red';) {
      now = await room.act('red', { action: 'move', move: now.moves[0] });
    }
    const [worker] = page.context().serviceWorkers();
    await worker.evaluate(noteNotifications);
    const message = await browser.next();
    await deliver(page, message);
    await until('the badge', async () => (await worker.evaluate('self.badge')) === 1);
    const [{ title, body, tag }] = await worker.evaluate('[...shown.values()]');
    assert.deepEqual([title, body], ['Čoveče, ne ljuti se! · Ana', 'Boris, ti si na potezu.']);
    assert.equal(await worker.evaluate(tapNotification, tag), `${world.server.url}/r/${room.id}`);
    // A game waits on though its notification is swiped away.
    await worker.evaluate('shown.clear()');
    await deliver(page, { ...message, room: 'another' });
    await until('both games', async () => (await worker.evaluate('self.badge')) === 2);
  });

  scenario('say what they need on plain HTTP, and offer a reminder', async (world) => {
    const room = await startOverDays(world.server);
    const baseURL = `http://${HOME_HOST}:${world.server.port}`;
    const page = await world.device(room.path('green'), { ...SMALL, baseURL });
    await control(page, 'menu').click();
    await control(page, 'notifications').click();
    await page.getByText('Notifications need an address that begins with https.').waitFor();
    const reminder = await page.getByLabel('Link').inputValue();
    assert.equal(reminder, `Ana, it is your turn. ${baseURL}/r/${room.id}`);
  });
});
