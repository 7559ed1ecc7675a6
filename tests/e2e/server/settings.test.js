// The environment, the public URL and trusted proxies.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { WITH_BOT } from './harness.js';
import { Operated, until } from './operated.js';

const from = (address) => ({ headers: { 'x-forwarded-for': address } });

async function previewOf(server, headers) {
  const room = await server.lobby(WITH_BOT);
  const head = `GET /r/${room.id} HTTP/1.1\r\n${headers}\r\nConnection: close\r\n\r\n`;
  return (await server.raw(head).closed).match(/og:image" content="([^"]*)"/)[1];
}

async function useUpGuesses(server, address) {
  for (let guess = 0; guess < 20; guess++) {
    assert.equal((await server.ask('/api/codes/00000000', from(address))).status, 404);
  }
}

test('a flag wins over its variable, and a switch can be off', async (t) => {
  const settings = {
    COVECE_PUBLIC_URL: 'https://variable.example',
    COVECE_LOG: '0',
    COVECE_LAN: 'false',
    COVECE_NO_RATE_LIMIT: 'true',
    COVECE_KEEP_DAYS: '',
  };
  const server = await Operated.open(t, settings, ['--public-url', 'https://flag.example']);
  assert.equal((await server.get('/api/server')).url, 'https://flag.example');
  await useUpGuesses(server, '192.0.2.1');
  await useUpGuesses(server, '192.0.2.1');
  await server.stop();
  assert.deepEqual([server.lines, server.errors], [[], '']);
});

test('a wrong setting is named, and makes no database', async (t) => {
  const server = await Operated.open(t);
  const urls = ['example.org', 'ftp://a', 'https://', 'https://a:65536'];
  const paths = ['//b', '/../b', '/b?c', '/b#c', '/b c', `/${'b'.repeat(400)}`];
  urls.push(...paths.map((path) => `https://a${path}`));
  const proxies = ['localhost', '10.0.0.0/33', '::/129', '10.0.0.0/', '10.0.0.0/-1', '::1,'];
  for (const [name, value, message] of [
    ['LOG', 'maybe', /COVECE_LOG: 'maybe' is neither 1 nor 0/],
    ['KEEP_DAYS', '-1', /COVECE_KEEP_DAYS: '-1' is not a whole number/],
    ['METRICS', '9100', /'9100' is not a host and a port/],
    ['METRICS', `127.0.0.1:${server.port}`, /is in use; give --metrics another/],
    ['TRUSTED_PROXY', Array(33).fill('::1').join(), /too many proxies/],
    ...[...urls, 'https://a"b'].map((url) => ['PUBLIC_URL', url, /is not a public URL/]),
    ...proxies.map((proxy) => ['TRUSTED_PROXY', proxy, /is not a proxy's address/]),
  ]) {
    const settings = { COVECE_DB: 'other.db', [`COVECE_${name}`]: value };
    const { status, stderr } = server.run(['serve'], settings);
    assert.equal(status, 1, value);
    assert.match(stderr, message);
  }
  assert.ok(!existsSync(join(server.home, 'other.db')));
});

test('the public URL is in invitations and previews, whatever a client says', async (t) => {
  const server = await Operated.open(t, { COVECE_PUBLIC_URL: 'https://igra.example:8443/' });
  const about = await server.get('/api/server');
  assert.deepEqual([about.url, about.public], ['https://igra.example:8443', true]);
  const preview = await previewOf(server, 'Host: other.example');
  assert.equal(preview, 'https://igra.example:8443/preview.png');
});

const BEHIND_TLS = 'Host: igra.example\r\nX-Forwarded-Proto: https';

for (const proxies of ['', '127.0.0.2/31,::1']) {
  test(`forwarded headers are ignored from others than '${proxies}'`, async (t) => {
    const server = await Operated.open(t, { COVECE_TRUSTED_PROXY: proxies });
    await useUpGuesses(server, '192.0.2.1');
    assert.equal((await server.ask('/api/codes/00000000', from('192.0.2.2'))).status, 429);
    assert.ok((await server.log(21)).every(({ client }) => client === '127.0.0.1'));
    assert.equal(await previewOf(server, BEHIND_TLS), 'http://igra.example/preview.png');
  });
}

test('behind a trusted proxy each client has limits of its own', async (t) => {
  const server = await Operated.open(t, { COVECE_TRUSTED_PROXY: '127.0.0.0/31' });
  const guess = async (address) => (await server.ask('/api/codes/00000000', from(address))).status;
  await useUpGuesses(server, '2001:db8::1');
  assert.equal(await guess('2001:db8::2'), 429);
  assert.equal(await guess('192.0.2.1, 2001:db8::1'), 429);
  assert.equal(await guess('2001:db8:1::1'), 404);
  assert.equal(await previewOf(server, BEHIND_TLS), 'https://igra.example/preview.png');

  const upload = (address) =>
    server.raw(
      `POST /api/review HTTP/1.1\r\nX-Forwarded-For: ${address}\r\nContent-Length: 99999\r\n` +
        'Expect: 100-continue\r\n\r\n',
    ).socket;
  const statuses = [];
  for (const address of ['192.0.2.1', '192.0.2.1', '192.0.2.1', '192.0.2.2']) {
    const socket = upload(address);
    t.after(() => socket.destroy());
    statuses.push(await new Promise((resolve) => socket.once('data', resolve)));
  }
  assert.deepEqual(
    statuses.map((answer) => String(answer).split(' ')[1]),
    ['100', '100', '429', '100'],
  );
});

test('a trusted proxy may have more connections than one client', async (t) => {
  const server = await Operated.open(t, { COVECE_TRUSTED_PROXY: '127.0.0.1' });
  const connections = Array.from({ length: 520 }, () =>
    server.raw('GET /healthz HTTP/1.1\r\n\r\n'),
  );
  await until(async () => (await server.metric('covece_connections')) === 520);
  connections.forEach(({ socket }) => socket.destroy());
});

test('the client is the last address that is no proxy', async (t) => {
  const server = await Operated.open(t, { COVECE_TRUSTED_PROXY: '127.0.0.1, 10.0.0.0/9' });
  const cases = [
    [[], '127.0.0.1'],
    [['192.0.2.1'], '192.0.2.1'],
    [['192.0.2.9,192.0.2.1 , 10.127.0.1'], '192.0.2.1'],
    [['192.0.2.9, 10.128.0.1'], '10.128.0.1'],
    [['192.0.2.9', '192.0.2.1'], '192.0.2.1'],
    [['10.0.0.5'], '10.0.0.5'],
    [['nonsense, ::ffff:192.0.2.1'], '192.0.2.1'],
    [['192.0.2.9, unknown'], '127.0.0.1'],
    [[`192.0.2.1${'0'.repeat(500)}`], '127.0.0.1'],
  ];
  for (const [lines] of cases) {
    const headers = lines.map((line) => `X-Forwarded-For: ${line}\r\n`).join('');
    await server.raw(`GET /healthz HTTP/1.0\r\n${headers}\r\n`).closed;
  }
  assert.deepEqual(
    (await server.log(cases.length)).map(({ client }) => client),
    cases.map(([, client]) => client),
  );
});
