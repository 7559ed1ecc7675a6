// The log and the metrics.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { constants, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { TWO_PEOPLE } from './harness.js';
import { Operated, until } from './operated.js';

const LINE =
  /^time=\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ client=127\.0\.0\.1 method=[A-Z-]+ path=[\w/?.-]+ room=([0-9a-f]{8}|-) status=\d{3} ms=\d+\.\d{3}$/;

const briefly = ({ method, path, room, status }) => `${method} ${path} ${room} ${status}`;

test('each request has one line, which lets nobody in', async (t) => {
  const server = await Operated.open(t);
  const room = await server.lobby(TWO_PEOPLE);
  await room.join('red', { name: 'Ljiljana' });
  const { code } = await room.view();
  await server.get(`/api/codes/${code}`);
  await server.ask(`/r/${code}`);
  await server.get(`/r/${room.id}?secret`);
  await server.get('/js/main.js');
  const stream = await room.watch('red');
  await stream.next('presence');
  stream.close();
  await server.stop();

  const tag = createHash('sha256').update(room.id).digest('hex').slice(0, 8);
  assert.deepEqual((await server.log()).map(briefly), [
    'POST /api/rooms - 201',
    `POST /api/rooms/?/seats/? ${tag} 200`,
    `GET /api/rooms/? ${tag} 200`,
    'GET /api/codes/? - 200',
    'GET /r/? - 404',
    `GET /r/? ${tag} 200`,
    'GET /js/main.js - 200',
    `GET /api/rooms/?/events ${tag} 200`,
  ]);
  server.lines.forEach((line) => assert.match(line, LINE));
});

test('odd requests have one line too, with none of their text', async (t) => {
  const server = await Operated.open(t);
  const closing = 'HTTP/1.1\r\nConnection: close\r\n';
  for (const request of [
    `GET /%0Atime=1%20%1B[2J ${closing}User-Agent: \x1b[2J\r\n\r\n`,
    'nonsense\r\n\r\n',
    `PUT /healthz ${closing}\r\n`,
    `POST /api/review ${closing}Content-Length: 99999999\r\n\r\n`,
    `POST /api/qr ${closing}Expect: 100-continue\r\nContent-Length: 2\r\n\r\n{}`,
    `GET /healthz HTTP/1.1\r\n\r\nHEAD / ${closing}\r\n`,
  ]) {
    await server.raw(request).closed;
  }
  await server.raw('').socket.end();
  server.raw('GET /hea').socket.end();
  await server.log(8);
  await server.stop();
  const lines = (await server.log()).map(briefly);
  assert.match(lines.shift(), /^(GET|-) - - 40[04]$/);
  assert.deepEqual(lines, [
    '- - - 400',
    '- /healthz - 405',
    'POST - - 413',
    'POST /api/qr - 400',
    'GET /healthz - 200',
    'HEAD /index.html - 200',
    '- - - 499',
  ]);
  server.lines.forEach((line) => assert.match(line, LINE));
});

/** Stops reading the log, and asks until it drops lines. Returns how many requests that took. */
async function blockLog(server) {
  const BURST = 1000;
  const requests = 'GET /a HTTP/1.1\r\n\r\n'.repeat(BURST - 1) + 'GET /a HTTP/1.0\r\n\r\n';
  server.child.stdout.pause();
  let count = 0;
  await until(async () => {
    await server.raw(requests).closed;
    count += BURST;
    return server.metric('covece_log_lines_dropped_total');
  });
  return count;
}

test('a log that nobody reads stalls neither play nor stopping', async (t) => {
  const server = await Operated.open(t, { COVECE_NO_RATE_LIMIT: '1' });
  const count = await blockLog(server);
  const dropped = await server.metric('covece_log_lines_dropped_total');
  server.child.stdout.resume();
  assert.equal((await server.log(count - dropped)).length, count - dropped);
  server.lines.forEach((line) => assert.match(line, LINE));

  await server.stop();
  await server.start();
  await blockLog(server);
  const room = await server.game(TWO_PEOPLE);
  assert.equal((await room.attempt('red', 'roll')).status, 200);
  server.child.kill();
  assert.deepEqual(await once(server.child, 'exit'), [0, null]);
});

const onLinux = { skip: process.platform !== 'linux', timeout: 60_000 };

test('a warning that nobody reads does not stall the store', onLinux, async (t) => {
  const server = await Operated.open(t);
  await server.stop();
  const pipe = join(server.home, 'pipe');
  execFileSync('mkfifo', [pipe]);
  writeSync(openSync(pipe, constants.O_RDWR | constants.O_NONBLOCK), Buffer.alloc(2 ** 21));
  server.errorsTo = openSync(pipe, 'w');
  await server.start();
  const limit = (size) =>
    execFileSync('prlimit', [`--pid=${server.child.pid}`, `--fsize=${size}:`]);
  const room = await server.game(TWO_PEOPLE);
  limit(1);
  assert.equal((await room.attempt('red', 'roll')).status, 503);
  limit('unlimited');
  assert.equal((await room.attempt('red', 'roll')).status, 200);
});

test('a log whose reader has gone stops nothing', async (t) => {
  const server = await Operated.open(t);
  server.child.stdout.destroy();
  await until(async () => {
    await server.get('/healthz');
    return server.metric('covece_log_lines_dropped_total');
  });
});

test('the metrics count what happens, on a listener of their own', async (t) => {
  const server = await Operated.open(t);
  assert.equal((await server.ask('/metrics')).status, 404);
  assert.equal((await fetch(new URL('/healthz', server.metricsUrl))).status, 404);
  const room = await server.lobby(TWO_PEOPLE);
  await room.view();
  await room.view();
  const stream = await room.watch();
  for (const [series, value] of Object.entries({
    'covece_requests_total{route="-",status="404"}': 1,
    'covece_requests_total{route="/api/rooms",status="201"}': 1,
    'covece_requests_total{route="/api/rooms/?",status="200"}': 2,
    'covece_request_duration_seconds_bucket{le="+Inf"}': 5,
    covece_request_duration_seconds_count: 5,
    covece_rooms_in_memory: 1,
    covece_streams: 1,
  })) {
    assert.equal(await server.metric(series), value, series);
  }
  const logged = (await server.log(5)).reduce((sum, { ms }) => sum + Number(ms), 0);
  const counted = 1000 * (await server.metric('covece_request_duration_seconds_sum'));
  assert.equal(counted.toFixed(3), logged.toFixed(3));
  stream.close();
  await until(async () => (await server.metric('covece_streams')) === 0);

  const response = await fetch(server.metricsUrl);
  assert.match(response.headers.get('content-type'), /^text\/plain; version=0\.0\.4/);
  const family = /# HELP (\w+) .+\n# TYPE \1 (counter|gauge|histogram)\n(\1\w*({.+})? [\d.]+\n)+/g;
  assert.equal((await response.text()).replace(family, ''), '');
});
