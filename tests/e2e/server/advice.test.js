import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Server, TWO_PEOPLE, WITH_BOT } from './harness.js';

const CHOICE = {
  seats: TWO_PEOPLE.seats,
  dice: 'manual',
  position: 'red=0,5,12,41 green=0,0,0,36 turn=red',
};

test('a hint ranks the moves, gives a reason, and changes nothing', async (t) => {
  const server = await Server.open(t);
  const room = await server.game(CHOICE);
  assert.equal((await server.ask(`${room.path}/hint`)).status, 422);
  const { rev, hints } = await room.act('red', 'roll', { die: 4 });
  assert.equal(hints, true);
  const { moves, ...rest } = await room.view('/hint');
  const reason = { kind: 'captures', faces: 0, victim: 'green' };
  assert.deepEqual(rest, { rev, colour: 'red', for_place: false, exact: false, reason });
  assert.deepEqual(
    moves.map(({ move }) => move),
    ['12x16', '5-9'],
  );
  assert.ok(moves[0].chance < 1 && moves[0].chance > moves[1].chance && moves[1].chance > 0);
  assert.equal((await room.view()).rev, rev);
});

test('chances are given for each position of the log, until someone has won', async (t) => {
  const server = await Server.open(t);
  const room = await server.game(WITH_BOT);
  const end = await room.playUntil((view) => view.phase === 'over');
  const { log } = await room.view('?since=0');
  const { positions } = await room.view('/chances?from=1');
  assert.equal(positions.length, Math.min(64, log.length));
  for (const { rolls, position, chances } of positions.slice(0, -1)) {
    assert.equal(position, log[rolls - 1].position);
    assert.ok(Math.abs(chances.red + chances.green - 1) < 1e-4);
  }
  const last = [{ rolls: end.rolls, position: end.position, exact: false, chances: null }];
  assert.deepEqual((await room.view('/chances')).positions, last);
  assert.deepEqual((await room.view('/chances?from=999999')).positions, last);
  assert.equal((await server.ask(`${room.path}/chances?from=-1`)).status, 400);
});

test('only the host turns hints off, and they stay off after a restart', async (t) => {
  const server = await Server.open(t);
  assert.equal((await server.ask('/api/rooms', { body: { ...CHOICE, hints: 'no' } })).status, 400);
  const room = await server.lobby(CHOICE);
  await room.join('red', { name: 'Ana' });
  await room.join('green', { name: 'Boris' });
  assert.equal((await room.attempt('green', 'configure', { hints: false })).status, 403);
  assert.equal((await room.act('host', 'configure', { hints: false })).hints, false);
  await room.act('host', 'start');
  await room.act('red', 'roll', { die: 4 });
  assert.equal(await server.stop(), 0);
  await server.start();
  for (const route of ['hint', 'chances']) {
    const { status, json } = await server.ask(`${room.path}/${route}`, { token: room.tokens.red });
    assert.deepEqual([status, json.error], [403, 'not_yours']);
  }
});

test('too many hints are refused, and the game goes on', async (t) => {
  const server = await Server.open(t, []);
  const room = await server.game(CHOICE);
  await room.act('red', 'roll', { die: 4 });
  const answers = await Promise.all(
    Array.from({ length: 150 }, () => server.ask(`${room.path}/hint`)),
  );
  assert.deepEqual(new Set(answers.map(({ status }) => status)), new Set([200, 429]));
  assert.equal((await room.act('red', 'move', { move: '12x16' })).rolls, 1);
});
