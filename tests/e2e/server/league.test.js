// A room's league: its past games, and their reviews.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Server, WITH_BOT } from './harness.js';

const NEAR_THE_END = { ...WITH_BOT, pieces: 2, position: 'red=30,36 green=33,38 turn=red' };

async function playAgain(room) {
  await room.act('red', 'rematch');
  await room.act('red', 'ready');
}

test('finished games are listed newest first, twenty at a time', async (t) => {
  const server = await Server.open(t);
  const room = await server.game(NEAR_THE_END);
  const league = (query = '') => room.view(`/league${query}`);
  const numbers = async (query) => (await league(query)).games.map(({ game }) => game);
  assert.deepEqual(await numbers(), []);

  const { winner, rolls } = await room.playUntil((view) => view.phase === 'over');
  const [{ finished_at: finishedAt, seats, ...first }] = (await league()).games;
  assert.deepEqual(first, { game: 1, winner, rolls });
  assert.ok(Math.abs(finishedAt - Date.now()) < 600_000);
  assert.deepEqual(seats, (await room.view('/replay')).seats);

  for (let game = 2; game <= 22; game++) {
    await playAgain(room);
    await room.act('red', 'end');
  }
  await playAgain(room);
  const latest = Array.from({ length: 20 }, (_, index) => 22 - index);
  assert.deepEqual(await numbers(), latest);
  assert.deepEqual(await numbers('?before=99999999999'), latest);
  assert.deepEqual(await numbers('?before=3'), [2, 1]);
  assert.deepEqual(await numbers('?before=0'), []);
  assert.equal((await league()).games[0].winner, null);
  assert.equal((await server.ask(`${room.path}/league?before=x`)).status, 400);
});
