import assert from 'node:assert/strict';
import { createHash, createHmac } from 'node:crypto';
import { test } from 'node:test';

import { Server, TWO_PEOPLE, WITH_BOT } from './harness.js';

test('a whole game has checkable dice, and its rematch keeps the score', async (t) => {
  const server = await Server.open(t);
  const room = await server.lobby(WITH_BOT);
  const { commit } = await room.view();
  await room.join('red', { name: 'Ђорђе', key: 'k', salt: 'a1' }, room.tokens.host);
  await room.act('red', 'start');
  assert.doesNotMatch(await room.view('/record'), /secret/);
  const end = await room.playUntil((view) => view.phase === 'over');

  const record = await room.view('/record');
  const secret = Buffer.from(record.match(/^secret: (.*)$/m)[1], 'hex');
  assert.equal(createHash('sha256').update(secret).digest('hex'), commit);
  const { log, reset } = await room.view('?since=0');
  assert.deepEqual([log.length, reset], [end.rolls, false]);
  const counts = { red: 0, green: 0 };
  for (const { colour, die } of log) {
    const bytes = createHmac('sha256', secret).update(`${colour}:${++counts[colour]}:a1`).digest();
    assert.equal(die, (bytes.find((byte) => byte < 252) % 6) + 1);
  }
  assert.equal((await room.attempt('red', 'undo')).status, 422);

  const next = await room.act('red', 'rematch');
  assert.deepEqual([next.phase, next.game, next.reset, next.salts], ['lobby', 2, true, []]);
  assert.equal(next.seats[end.winner].wins, 1);
  assert.notEqual(next.commit, commit);
  assert.equal(await room.view('/record?game=1'), record);
});

test('a key recovers a seat, and the lobby can be rearranged', async (t) => {
  const server = await Server.open(t);
  const room = await server.lobby(TWO_PEOPLE);
  const token = await room.join('red', { name: 'Ana', key: 'k', salt: '0f' });
  const { rev, code } = await room.view();
  assert.equal(await room.join('red', { key: 'k', salt: 'ff' }), token);
  assert.equal((await room.view()).rev, rev);
  assert.deepEqual(await server.get(`/api/codes/${code}`), { room: room.id });

  const seats = { red: 'human', blue: 'bot:easy' };
  const view = await room.act('host', 'configure', { seats, pieces: 2, dice: 'manual' });
  assert.deepEqual([view.seats.red.name, view.seats.blue.name, view.pieces], ['Ana', 'easy', 2]);
  assert.deepEqual(view.salts, []);
  assert.equal((await room.act('red', 'leave')).seats.red.name, null);
  assert.equal((await room.attempt('red', 'leave')).status, 401);
});

test('a stream gives each change once, resumes, and carries reactions', async (t) => {
  const server = await Server.open(t);
  const room = await server.game(TWO_PEOPLE);
  const stream = await room.watch('green');
  assert.equal(stream.response.headers.get('x-accel-buffering'), 'no');
  const first = await stream.next('view');
  assert.equal(first.data.reset, true);
  const presence = (await stream.next('presence')).data;
  assert.deepEqual(presence.seats, { red: 'away', green: 'here' });
  const answer = await room.act('red', 'roll');
  const id = String(answer.rev);
  assert.deepEqual(await stream.next('view'), { id, name: 'view', data: answer });

  await server.get(`${room.path}/reactions`, {
    body: { reaction: 'calm' },
    token: room.tokens.red,
  });
  const data = { colour: 'red', reaction: 'calm' };
  assert.deepEqual(await stream.next('reaction'), { id: undefined, name: 'reaction', data });

  await room.playUntil((view) => view.rolls >= 8);
  const resumed = await room.watch(null, { headers: { 'last-event-id': first.id } });
  const missed = (await resumed.next('view')).data;
  assert.deepEqual([missed.reset, missed.log.length], [false, 8]);
  await stream.next('presence', (now) => now.spectators === 1);
  resumed.close();
  await stream.next('presence', (now) => now.spectators === 0);
});

test('a stand-in plays for someone who is not here, until they reclaim', async (t) => {
  const server = await Server.open(t);
  const room = await server.game(TWO_PEOPLE);
  const red = await room.watch('red');
  const green = await room.watch('green');
  assert.equal((await room.attempt('green', 'stand-in', { seat: 'red' })).status, 422);
  red.close();
  await green.next('presence', (now) => now.seats.red === 'away');
  const view = await room.act('green', 'stand-in', { seat: 'red' });
  assert.deepEqual([view.seats.red.stand_in, view.turn], [true, 'green']);
  assert.equal((await room.act('red', 'reclaim')).seats.red.stand_in, false);
});

test('bots alone play to the end, over several changes', async (t) => {
  const server = await Server.open(t);
  const bot = 'bot:random';
  const room = await server.game({ seats: { red: bot, blue: bot, green: bot, yellow: bot } });
  const end = await (await room.watch()).next('view', (view) => view.phase === 'over');
  assert.ok(end.data.winner);
});

test('the page is compressed, cached and guarded, and names stay text', async (t) => {
  const server = await Server.open(t);
  const { headers } = await server.ask('/');
  assert.equal(headers.get('content-encoding'), 'gzip');
  assert.match(
    headers.get('content-security-policy'),
    /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
  );
  const cached = await server.ask('/', { headers: { 'if-none-match': headers.get('etag') } });
  assert.equal(cached.status, 304);
  const plain = await server.ask('/', { headers: { 'accept-encoding': 'gzip;q=0' } });
  assert.equal(plain.headers.get('content-encoding'), null);

  const room = await server.lobby(WITH_BOT);
  await room.join('red', { name: `"><i>'; DROP` });
  assert.equal((await room.view()).seats.red.name, `"><i>'; DROP`);
  const page = await server.get(`/r/${room.id}`);
  assert.ok(page.includes('DROP') && !page.includes('<i>'));
  const missing = await server.ask('/r/nothing');
  assert.deepEqual([missing.status, missing.text.includes('<html')], [404, true]);
});

test('the small routes answer', async (t) => {
  const server = await Server.open(t);
  assert.deepEqual(await server.get('/healthz'), { status: 'ok' });
  const about = await server.get('/api/server');
  assert.deepEqual([about.url, about.bots[0]], [server.url, 'easy']);
  const short = await server.get('/api/estimate', { body: WITH_BOT });
  const long = await server.get('/api/estimate', { body: TWO_PEOPLE });
  const offered = long.lengths.map(({ name, pieces, chosen }) => [name, pieces, chosen]);
  assert.deepEqual(offered, [
    ['short', 2, false],
    ['usual', 4, true],
  ]);
  assert.ok(short.rolls > 0 && long.rolls > short.rolls);
  assert.match((await server.get('/api/qr', { body: { text: 'a' } })).rows[0], /^1{7}0/);
});
