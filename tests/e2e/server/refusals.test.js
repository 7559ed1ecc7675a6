import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Server, TWO_PEOPLE, WITH_BOT } from './harness.js';

test('refusals come in their order, and change nothing', async (t) => {
  const server = await Server.open(t);
  const room = await server.game(TWO_PEOPLE);
  const before = await room.view();
  const { rev } = before;
  const { red, green, host } = room.tokens;
  const actions = `${room.path}/actions`;
  const nowhere = `/api/rooms/${'a'.repeat(26)}/actions`;
  const seats = `${room.path}/seats`;
  const reactions = `${room.path}/reactions`;
  const move = { action: 'move', move: '0-1' };
  // Each of the first rows is also wrong in all the ways of those below it.
  const cases = [
    [413, 'too_large', nowhere, 'x'.repeat(4097)],
    [404, 'not_found', nowhere, 'x'.repeat(4096)],
    [401, 'no_token', actions, '{'],
    [401, 'no_token', actions, '{', 'wrong'],
    [400, 'malformed', actions, { ...move, rev: 1, move: 'far' }, green],
    [409, 'stale', actions, { ...move, rev: 1 }, green],
    [403, 'not_yours', actions, { ...move, rev }, green],
    [422, 'against_rules', actions, { ...move, rev }, red],

    [400, 'malformed', actions, '[]', red],
    [400, 'malformed', actions, '['.repeat(4000), red],
    [400, 'malformed', actions, { rev: `${rev}`, action: 'roll' }, red],
    [400, 'malformed', actions, { rev, action: 'fly' }, red],
    [403, 'not_yours', actions, { rev, action: 'roll' }, host],
    [403, 'not_yours', actions, { rev, action: 'start' }, red],
    [403, 'not_yours', actions, { rev, action: 'rename', name: 'A', as: 'green' }, red],
    ...['start', 'configure', 'rematch'].map((action) => {
      return [422, 'against_rules', actions, { rev, action }, host];
    }),
    ...['leave', 'undo', 'decline', 'reclaim'].map((action) => {
      return [422, 'against_rules', actions, { rev, action }, red];
    }),
    [409, 'taken', `${seats}/red`, { name: 'Eva' }],
    [404, 'not_found', `${seats}/blue`, { name: 'Eva' }],
    [404, 'not_found', `${seats}/pink`, { name: 'Eva' }],
    ...['', 'x'.repeat(25), 'a#b', 'bot:easy', 'a\nb', 'a\0b', '\u202eab', 7].map((name) => {
      return [400, 'malformed', `${seats}/red`, { name }];
    }),
    [400, 'malformed', `${seats}/red`, { name: 'Eva', salt: 'A1' }],
    [401, 'no_token', reactions, { reaction: 'calm' }],
    [400, 'malformed', reactions, { reaction: 'hello' }, red],
    [403, 'not_yours', reactions, { reaction: 'calm' }, host],
    ...[
      {},
      { seats: { red: 'human' } },
      { seats: { red: 'human', green: 'bot:nobody' } },
      { seats: { red: 'human', green: 'exec:true' } },
      { ...WITH_BOT, pieces: 5 },
      { ...WITH_BOT, rules: 'fly=yes' },
      { ...WITH_BOT, first: 'blue' },
      { ...WITH_BOT, dice: 'loaded' },
    ].map((setup) => [400, 'malformed', '/api/rooms', setup]),
    [400, 'malformed', '/api/estimate', {}],
    [400, 'malformed', '/api/qr', { text: '' }],
    [400, 'malformed', `${room.path}?since=-1`],
    [400, 'malformed', `${room.path}/events?since=x`],
    [404, 'not_found', `${room.path}/record?game=2`],
    [404, 'not_found', '/api/codes/1'],
    [404, 'not_found', '/nothing'],
    [405, 'wrong_method', actions],
  ];
  for (const [status, error, path, body, token] of cases) {
    const answer = await server.ask(path, { body, token });
    assert.deepEqual([answer.status, answer.json.error], [status, error], JSON.stringify(body));
    assert.ok(answer.json.message);
  }
  assert.deepEqual(await room.view(), before);
});

test('of many copies of one action, one acts', async (t) => {
  const server = await Server.open(t);
  const room = await server.game(TWO_PEOPLE);
  const request = {
    body: { rev: (await room.view()).rev, action: 'roll' },
    token: room.tokens.red,
  };
  const copies = Array.from({ length: 20 }, () => server.ask(`${room.path}/actions`, request));
  const statuses = (await Promise.all(copies)).map((answer) => answer.status);
  assert.deepEqual(statuses.sort(), [200, ...Array(19).fill(409)]);
});

test('huge bodies and headers are refused, and a client may leave at any moment', async (t) => {
  const server = await Server.open(t);
  assert.equal((await server.ask('/api/rooms', { body: 'x'.repeat(200000) })).status, 413);
  const header = server.raw(`GET / HTTP/1.1\r\nX: ${'x'.repeat(9000)}\r\n\r\n`);
  assert.match(await header.closed, /^HTTP\/1.1 4/);

  const room = await server.game(TWO_PEOPLE);
  const body = JSON.stringify(WITH_BOT);
  for (const text of [
    `GET ${room.path}/events HTTP/1.1\r\n\r\n`,
    `GET ${room.path}/events HTTP/1.0\r\n\r\n`,
    `POST /api/rooms HTTP/1.1\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
    'POST /api/rooms HTTP/1.1\r\nContent-Length: 9\r\n\r\n{',
    'GET /he',
  ]) {
    const { socket, closed } = server.raw(text);
    socket.end();
    await closed;
  }
  await (await room.watch('red')).next('presence', (now) => now.spectators === 0);
});

async function countUntilLimit(ask) {
  for (let count = 0; count < 20000; count += 1) {
    if ((await ask()).status === 429) {
      return count;
    }
  }
  return assert.fail('no limit was met');
}

test('an address has its limits', async (t) => {
  const server = await Server.open(t, []);
  const room = await server.game(TWO_PEOPLE);
  assert.ok((await countUntilLimit(() => server.ask('/api/codes/1'))) >= 20);
  assert.ok((await countUntilLimit(() => server.ask('/api/rooms', { body: WITH_BOT }))) >= 59);
  const reaction = { body: { reaction: 'nudge' }, token: room.tokens.red };
  assert.ok((await countUntilLimit(() => server.ask(`${room.path}/reactions`, reaction))) >= 60);
  const streams = [];
  const openStream = async () => streams[streams.push(await room.watch()) - 1].response;
  assert.equal(await countUntilLimit(openStream), 128);
  streams.forEach((stream) => stream.close());

  const request = 'GET /api/rooms/none HTTP/1.1\r\n';
  const began = Date.now();
  const flood = server.raw(`${request}\r\n`.repeat(5000) + `${request}Connection: close\r\n\r\n`);
  const statuses = (await flood.closed).match(/(?<=HTTP\/1.1 )\d+/g);
  assert.ok(!statuses.slice(0, 1000).includes('429'));
  // After the burst of 1,500, one is allowed every 10 ms, however slow this machine is.
  const allowed = 1500 + (Date.now() - began) / 10;
  assert.ok(statuses.filter((status) => status !== '429').length <= allowed);
});
