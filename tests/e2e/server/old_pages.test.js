import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Server } from './harness.js';

const OLD_PAGE = { 'user-agent': 'Mozilla/5.0' };

test('only an old page is refused a room with the board for six', async (t) => {
  const server = await Server.open(t);
  const open = async (seats) => (await server.ask('/api/rooms', { body: { seats } })).json.room;
  const status = async (room, rest, headers) =>
    (await server.ask(`/api/rooms/${room}${rest}?since=0`, { headers })).status;
  const six = await open({ red: 'human', black: 'human' });
  assert.equal(await status(six, '', OLD_PAGE), 404);
  assert.equal(await status(six, '/events', OLD_PAGE), 404);
  assert.equal(await status(six, '', { ...OLD_PAGE, 'covece-games': 'all' }), 200);
  assert.equal(await status(six, '', {}), 200);
  assert.equal(await status(await open({ red: 'human', green: 'human' }), '', OLD_PAGE), 200);
});
