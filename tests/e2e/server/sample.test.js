import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { test } from 'node:test';

import { Server } from './harness.js';

test('a database of schema version 1 opens, and its game goes on', async (t) => {
  const server = await Server.open(t, ['--keep-days', '0']);
  await server.stop();
  rmSync(server.database);
  const input = readFileSync(new URL('../../samples/rooms-1.sql', import.meta.url));
  execFileSync('sqlite3', ['-bail', server.database], { input });
  await server.start();

  const path = `/api/rooms/${(await server.get('/api/codes/02530771')).room}`;
  const view = await server.get(path);
  assert.deepEqual([view.rev, view.game, view.seats.red.name], [38, 2, 'Đorđe']);
  assert.equal(view.position, 'red=0,0,0,17 green=0,0,0,6 turn=red');
  assert.match(await server.get(`${path}/record?game=1`), /^secret: /m);
  const { token } = await server.get(`${path}/seats/red`, { body: { key: 'sample' } });
  const body = { rev: 38, action: 'move', move: '17-21' };
  assert.equal((await server.get(`${path}/actions`, { body, token })).rev, 39);
});
