// Web Push, against a push service of the test's own. That no push came is shown by the next one.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { Server, STORE, TWO_PEOPLE } from './harness.js';
import { nudge, PushService } from './push_service.js';

async function openGame(t, flags = []) {
  const service = await PushService.open(t);
  const server = await Server.open(t, [...service.flags, ...flags]);
  return { service, server, room: await server.game(TWO_PEOPLE) };
}

const keyOf = async (server) => (await server.get('/api/server')).push_key;

describe('push', { concurrency: true }, () => {
  test('tells of a turn, a nudge, a request and a rematch, once each', async (t) => {
    const { service, server, room } = await openGame(t);
    const green = await service.subscribe(room, 'green', undefined, { language: 'sr-Cyrl' });
    const { rev } = await room.playUntil(({ turn }) => turn === 'green');
    const { topic, ...first } = await green.next();
    assert.deepEqual(first, {
      room: room.id,
      kind: 'turn',
      days: false,
      lang: 'sr-Cyrl',
      title: 'Човече, не љути се! · red player',
      body: 'green player, ти си на потезу.',
      sender: await keyOf(server),
    });

    await server.stop('SIGKILL');
    await server.start();
    await nudge(room, 'red');
    const second = await green.next();
    assert.deepEqual([second.kind, second.sender, second.topic], ['nudge', first.sender, topic]);
    await nudge(room, 'red');
    await server.get(`${room.path}/seats/red`, { body: { key: 'new', name: '"A"', ask: true } });
    assert.equal((await green.next()).kind, 'request');

    await room.act('green', 'end', { rev });
    await room.act('red', 'end');
    await room.act('red', 'rematch');
    assert.equal((await green.next()).body, 'Зову те на реванш.');
  });

  test('waits while the seat is here', async (t) => {
    const { service, server, room } = await openGame(t);
    const stream = await room.watch('red');
    const red = await service.subscribe(room, 'red');
    await nudge(room, 'green');
    const other = await server.game(TWO_PEOPLE);
    await (await service.subscribe(other, 'red')).next();
    assert.equal(red.requests.length, 0);
    stream.close();
    assert.equal((await red.next()).body, 'red player, it is your turn.');
  });

  test('sends what a restart interrupted, though nobody opens the room', async (t) => {
    const { service, server, room } = await openGame(t);
    const stream = await room.watch('red');
    const red = service.browser();
    await server.get(`${room.path}/push`, {
      body: red.subscription,
      token: room.tokens.red,
      headers: { 'accept-language': 'fi, sr-Cyrl;q=0.8' },
    });
    await server.stop('SIGKILL');
    stream.close();
    assert.equal(red.requests.length, 0);
    await server.start();
    const { kind, lang } = await red.next();
    assert.deepEqual([kind, lang], ['turn', 'sr-Cyrl']);
  });

  test('outlives a service that is silent, failing or redirecting', async (t) => {
    const { service, server, room } = await openGame(t, ['--log']);
    let log = '';
    server.child.stdout.on('data', (text) => (log += text)).resume();
    const target = service.browser();
    const moved = service.browser(307, { Location: target.subscription.endpoint });
    const limited = service.browser(429, { 'Retry-After': 1 });
    const failing = service.browser(503, { 'Retry-After': 1 });
    const [silent, missing, gone] = [null, 404, 410].map((status) => service.browser(status));
    const other = await server.game(TWO_PEOPLE);
    const streams = [await room.watch('red'), await other.watch('red')];
    for (const browser of [silent, moved, limited, failing]) {
      await service.subscribe(room, 'red', browser);
    }
    for (const browser of [missing, gone]) {
      await service.subscribe(other, 'red', browser);
    }
    streams.forEach((stream) => stream.close());
    await silent.next();
    await room.playUntil(({ turn }) => turn === 'green');
    for (const browser of [limited, limited, limited, failing, failing, failing, missing, gone]) {
      await browser.next();
    }
    const states = () =>
      server.sql(`SELECT state FROM {${STORE === 'sqlite' ? 'rooms' : 'states'}}`);
    const isStored = async ({ path }) => (await states()).includes(path);
    while ((await isStored(missing)) || (await isStored(gone))) {
      await sleep(200);
    }
    assert.ok(await isStored(failing));
    await (await service.subscribe(room, 'green')).next();
    const counts = [target, moved, limited, failing, gone].map(({ requests }) => requests.length);
    assert.deepEqual(counts, [0, 1, 3, 3, 1]);
    assert.match(log, /path=\/api\/rooms\/\?\/push/);
    const shown = log + server.errors + JSON.stringify(await room.view());
    assert.ok(![silent, moved, failing, gone].some(({ path }) => shown.includes(path.slice(1))));
  });

  test('refuses what is no subscription of a seat', async (t) => {
    const { service, server, room } = await openGame(t);
    assert.equal((await server.get('/api/server?brief=1')).push_key, undefined);
    const good = service.browser().subscription;
    const statusOf = async (body, token = room.tokens.green) =>
      (await server.ask(`${room.path}/push`, { body, token })).status;
    const unlisted = (await PushService.open(t)).browser().subscription;
    const bodies = [
      'not JSON',
      unlisted,
      { endpoint: good.endpoint },
      { ...good, endpoint: good.endpoint + 'a'.repeat(1024) },
      { ...good, keys: { ...good.keys, auth: 'short' } },
      { ...good, keys: { ...good.keys, p256dh: 'B'.padEnd(87, 'A') } },
    ];
    for (const body of bodies) {
      assert.equal(await statusOf(body), 400, JSON.stringify(body));
    }
    assert.equal(await statusOf(good, 'wrong'), 401);
    assert.equal(await statusOf(good, room.tokens.host), 403);
    const { rev } = await room.view();
    assert.deepEqual([await statusOf(good), await statusOf(good)], [200, 200]);
    assert.equal((await room.view()).rev, rev + 1);

    await server.stop();
    const [status] = await once(
      server.spawn(['--listen', '127.0.0.1:0', '--push-origins', 'x']),
      'close',
    );
    assert.notEqual(status, 0);
    assert.match(server.errors, /'x' is neither none nor/);
    server.flags = server.flags.map((flag) => (flag === service.origin ? 'none' : flag));
    await server.start();
    assert.equal(await keyOf(server), undefined);
    assert.equal(await statusOf(good), 400);
  });
});
