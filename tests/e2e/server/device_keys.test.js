// The cookie that keeps a device's keys.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Server, TWO_PEOPLE } from './harness.js';
import { Operated } from './operated.js';

const JSON_TYPE = { 'content-type': 'application/json' };
const roomId = (number) =>
  [...String(number).padStart(26, '0')].map((d) => 'abcdefghij'[d]).join('');
const [FIRST, SECOND, THIRD] = [1, 2, 3].map(roomId);

/** A browser's cookie jar. */
class Device {
  cookie = '';

  constructor(server) {
    this.server = server;
  }

  async send(body, more = JSON_TYPE) {
    const headers = { cookie: `theme=dark; ${this.cookie}; other=1`, ...more };
    const answer = await this.server.ask('/api/device/keys', { body, headers });
    this.header = answer.headers.get('set-cookie');
    this.cookie = this.header?.split(';')[0] ?? this.cookie;
    return answer;
  }

  async keys(body = {}) {
    return Object.entries((await this.send(body)).json.keys);
  }
}

test('keys are kept, the latest first, renewed and forgotten', async (t) => {
  const device = new Device(await Server.open(t));
  assert.deepEqual(await device.keys(), []);
  assert.equal(device.header, null);
  const odd = 'кључ; "a"~b.c\r\n';
  await device.keys({ room: FIRST, key: 'old' });
  await device.keys({ room: SECOND, key: odd });
  await device.keys({ room: FIRST, key: 'new' });
  assert.deepEqual(await device.keys(), [
    [FIRST, 'new'],
    [SECOND, odd],
  ]);
  assert.match(
    device.header,
    /^covece_keys=[\w.~-]+; Max-Age=34560000; HttpOnly; SameSite=Strict$/,
  );
  assert.deepEqual(await device.keys({ room: FIRST, key: null }), [[SECOND, odd]]);
  assert.deepEqual(await device.keys({ room: SECOND, key: null }), []);
  assert.match(device.header, /^covece_keys=; Max-Age=0;/);
});

test('the oldest keys give way, and damaged ones are skipped', async (t) => {
  const device = new Device(await Server.open(t));
  for (let number = 1; number <= 12; number++) {
    await device.send({ room: roomId(number), key: 'k'.repeat(256) });
  }
  const rooms = (await device.keys()).map(([room]) => room);
  assert.deepEqual(rooms, [12, 11, 10, 9, 8, 7, 6, 5].map(roomId));

  const entry = (room, bytes) => `${room}.${Buffer.from(bytes).toString('base64url')}`;
  const damaged = ['', 'x', `${FIRST}.`, `${FIRST}.!!`, entry(FIRST.toUpperCase(), 'a')];
  damaged.push(entry(FIRST, [0xff]), entry(FIRST, 'a\0'), entry(FIRST, 'k'.repeat(257)));
  const entries = [entry(THIRD, 'c'), ...damaged, entry(SECOND, 'b'), entry(THIRD, 'again')];
  device.cookie = `covece_keys=${entries.join('~')}`;
  assert.deepEqual(await device.keys(), [
    [THIRD, 'c'],
    [SECOND, 'b'],
  ]);
});

test('a form, or a wrong body, changes nothing', async (t) => {
  const device = new Device(await Server.open(t));
  const good = { room: FIRST, key: 'a' };
  for (const [body, type] of [
    [good, 'text/plain'],
    [good, 'text/plain; application/json'],
    [good, 'application/json-seq'],
    ...['[]', 'no', { room: FIRST }, { key: 'a' }, { ...good, room: 'abc' }].map((bad) => [bad]),
    ...['', 7, 'k'.repeat(257)].map((key) => [{ room: FIRST, key }]),
  ]) {
    const { status } = await device.send(body, type ? { 'content-type': type } : JSON_TYPE);
    assert.deepEqual([status, device.header], [400, null], JSON.stringify([body, type]));
  }
  const typed = await device.send(good, { 'content-type': 'Application/JSON; charset=utf-8' });
  assert.equal(typed.status, 200);
});

test('the cookie is Secure over HTTPS, authorises nothing and is not logged', async (t) => {
  const server = await Operated.open(t, { COVECE_PUBLIC_URL: 'https://covece.example.org' });
  const room = await server.lobby(TWO_PEOPLE);
  await room.join('red', { name: 'Ana', key: 'secret-key' });
  const device = new Device(server);
  await device.send({ room: room.id, key: 'secret-key' });
  assert.match(device.header, /; Secure$/);
  const body = { rev: (await room.view()).rev, action: 'leave' };
  const headers = { cookie: device.cookie };
  assert.equal((await server.ask(`${room.path}/actions`, { body, headers })).status, 401);
  assert.doesNotMatch(JSON.stringify(await server.log(5)), new RegExp(`secret|c2Vj|${room.id}`));
});
