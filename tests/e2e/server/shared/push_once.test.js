// Several servers have one key for pushes, and one of them sends each.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

import { Server, TWO_PEOPLE } from '../harness.js';
import { newStore } from '../postgres.js';
import { nudge, PushService } from '../push_service.js';

test('rooms that are copied keep their pushes, and two servers send each once', async (t) => {
  const service = await PushService.open(t);
  const old = await Server.open(t, service.flags, 'sqlite');
  const { push_key: key } = await old.get('/api/server');
  const room = await old.game(TWO_PEOPLE);
  const green = await service.subscribe(room, 'green');
  await old.stop();
  const store = await newStore();
  execFileSync(process.env.COVECE, ['copy-rooms', old.database, '--db', store]);

  const open = async () => room.at(await Server.open(t, [...service.flags, '--db', store]));
  const [a, b] = await Promise.all([open(), open()]);
  const streams = [await a.watch('red'), await b.watch('red')];
  await a.playUntil(({ turn }) => turn === 'green');
  const first = await green.next();
  await Promise.all([nudge(a, 'red'), nudge(b, 'red')]);
  const second = await green.next();
  await b.server.get(`${b.path}/seats/green`, { body: { key: 'new', name: 'A', ask: true } });
  const pushes = [first, second, await green.next()];
  assert.deepEqual(
    pushes.map(({ kind, sender }) => [kind, sender]),
    ['turn', 'nudge', 'request'].map((kind) => [kind, key]),
  );
  streams.forEach((stream) => stream.close());
});
