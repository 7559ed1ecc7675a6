import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Server } from './harness.js';

const seats = { red: 'human', green: 'bot:exact' };

test('a room is refused a bot that has no table, and told how to make one', async (t) => {
  const server = await Server.open(t);
  const { status, json } = await server.ask('/api/rooms', { body: { seats, pieces: 3 } });
  assert.equal(status, 400);
  assert.match(JSON.stringify(json), /: covece solve --pieces 3/);
  const room = await server.lobby({ seats, pieces: 1 });
  assert.equal((await room.attempt('host', 'configure', { pieces: 4 })).status, 400);
});

test('exact plays in a room, whose hints and chances are exact', async (t) => {
  const server = await Server.open(t);
  const room = await server.game({
    seats,
    dice: 'manual',
    position: 'red=4,30 green=5,27 turn=red',
  });
  await room.act('red', 'roll', { die: 3 });
  assert.equal((await room.view('/hint')).exact, true);
  assert.equal((await room.view('/chances')).positions[0].exact, true);
  const whole = await server.game({ seats, pieces: 2 });
  await whole.playUntil((view) => view.phase === 'over');
});
