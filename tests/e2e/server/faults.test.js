import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { Server, TWO_PEOPLE, WITH_BOT } from './harness.js';

for (const signal of ['SIGTERM', 'SIGKILL']) {
  test(`a game goes on after ${signal}, with its log`, async (t) => {
    const server = await Server.open(t);
    const room = await server.game({ ...WITH_BOT, pieces: 4 });
    await room.playUntil((view) => view.rolls > 20 && view.phase === 'move');
    const before = await room.view('?since=5');
    await server.stop(signal);
    await server.start();
    assert.deepEqual(await room.view('?since=5'), before);
    assert.equal((await room.step(before)).rev, before.rev + 1);
  });
}

test('a bot whose turn was pending plays after a restart', async (t) => {
  const server = await Server.open(t);
  const room = await server.game({ ...WITH_BOT, first: 'red', rules: 'tries=one' });
  await server.stop();
  const pass = "INSERT INTO additions SELECT id, rev + 1, 'red 1 -' || char(10) FROM rooms";
  execFileSync('sqlite3', [server.database, pass]);
  await server.start();
  const { data } = await (await room.watch()).next('view', (view) => view.rolls > 1);
  assert.equal(data.turn, 'red');
});

test('a seat may start once the host has gone', async (t) => {
  const server = await Server.open(t);
  const room = await server.lobby(WITH_BOT);
  await room.join('red', { name: 'Ana' });
  assert.equal((await room.attempt('red', 'start')).status, 403);
  await server.stop();
  await server.start();
  assert.notEqual((await room.act('red', 'start')).phase, 'lobby');
});

test('the database is private, and holds no token or key', async (t) => {
  const server = await Server.open(t);
  const room = await server.lobby(WITH_BOT);
  await room.join('red', { name: 'Ljiljana', key: 'a-secret-key' });
  await server.stop();
  assert.equal(statSync(server.database).mode & 0o777, 0o600);
  const stored = readFileSync(server.database, 'latin1');
  assert.ok(stored.includes('Ljiljana'));
  for (const secret of ['a-secret-key', ...Object.values(room.tokens)]) {
    assert.ok(!stored.includes(secret));
  }
});

const skip = process.platform !== 'linux';

test('a full disk refuses an action, and play resumes', { skip }, async (t) => {
  const server = await Server.open(t);
  const limit = (size) =>
    execFileSync('prlimit', [`--pid=${server.child.pid}`, `--fsize=${size}:`]);
  const room = await server.game(TWO_PEOPLE);
  const before = await room.view();
  const stream = await room.watch('green', { query: `?since=${before.rev}` });
  limit(1);
  for (const { status, json } of [
    await room.attempt('red', 'end'),
    await room.attempt('red', 'roll'),
    await server.ask('/api/rooms', { body: WITH_BOT }),
  ]) {
    assert.deepEqual([status, json.error], [503, 'not_stored']);
  }
  assert.deepEqual(await room.view(), before);
  await stream.next('presence', ({ store }) => store === 'away');
  await sleep(1500);
  assert.equal((await room.view('?presence=1')).presence.store, 'away', 'a read is no recovery');
  limit('unlimited');
  await stream.next('presence', ({ store }) => store === undefined);
  const after = await room.act('red', 'roll');
  assert.deepEqual((await stream.next('view')).data, after);
  await server.stop('SIGKILL');
  await server.start();
  assert.deepEqual(await room.view(`?since=${before.rev}`), after);
});

test('a second server is told what is in its way', async (t) => {
  const server = await Server.open(t);
  for (const [address, message] of [
    [`127.0.0.1:${server.port}`, /port \d+ is in use.*--listen/s],
    ['127.0.0.1:0', /another server is using the database/],
    ['127.0.0.1', /is not a host and a port/],
  ]) {
    const [status] = await once(server.spawn(['--listen', address]), 'close');
    assert.equal(status, 1);
    assert.match(server.errors, message);
  }
});

test('in time a slow client is dropped, and an absent player is gone', async (t) => {
  const server = await Server.open(t);
  const room = await server.game(TWO_PEOPLE);
  const unvisited = await server.game(WITH_BOT);
  const before = await unvisited.view();
  const stream = await room.watch('green');
  const slow = server.raw('GET / HTTP/1.1\r\nX: ');
  const drip = setInterval(() => slow.socket.write('x'), 200);
  assert.equal(await slow.closed.finally(() => clearInterval(drip)), '');
  assert.equal((await stream.next('heartbeat')).id, undefined);
  await stream.next('presence', (now) => now.seats.red === 'gone' && now.host === 'gone');
  assert.deepEqual(await unvisited.view(), before);
});
