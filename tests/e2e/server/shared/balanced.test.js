// Two servers behind the nginx example. nginx takes them in turn, so a few requests reach both.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { TWO_PEOPLE } from '../harness.js';
import { Nginx } from '../nginx.js';
import { until } from '../operated.js';
import { cluster } from '../postgres.js';
import { openPair, untilHealthy } from './pair.js';

async function openGame(t) {
  const pair = await openPair(t);
  const nginx = await Nginx.open(t, pair.a, pair.b);
  return { ...pair, nginx, room: await pair.a.game(TWO_PEOPLE) };
}

async function viewFrom(nginx, path, options) {
  const answer = await nginx.ask(path, options);
  await answer.ended;
  assert.equal(answer.status, 200, answer.text);
  return JSON.parse(answer.text);
}

/** No request is repeated here, so each must succeed at once. Gives the last view. */
async function play({ nginx, room }, actions) {
  let view = await viewFrom(nginx, room.path);
  for (let action = 0; action < actions; action++) {
    const body = JSON.stringify({ rev: view.rev, action: view.phase, move: view.moves[0] });
    const headers = { authorization: `Bearer ${room.tokens[view.turn]}` };
    view = await viewFrom(nginx, `${room.path}/actions`, { body, headers });
  }
  return view;
}

test('a game outlives a server, and no request fails', async (t) => {
  const game = await openGame(t);
  const before = await play(game, 4);
  await game.a.stop('SIGKILL');
  const watch = () => game.nginx.ask(`${game.room.path}/events?since=${before.rev}`);
  const streams = [await watch(), await watch()];
  const after = await play(game, 4);
  assert.equal(after.rev, before.rev + 4);
  await until(() => streams.every(({ text }) => text.includes(`id: ${after.rev}\n`)));
  await game.a.start();
});

test('a server that hangs is passed over', async (t) => {
  const game = await openGame(t);
  game.a.child.kill('SIGSTOP');
  try {
    await play(game, 2);
  } finally {
    game.a.child.kill('SIGCONT');
  }
});

test('a server that has lost the database is passed over', async (t) => {
  const game = await openGame(t);
  game.wire.stall();
  await until(async () => (await game.b.ask('/healthz')).status === 503);
  await play(game, 4);
  game.wire.resume();
});

test('nginx shuns no server while PostgreSQL restarts', async (t) => {
  const game = await openGame(t);
  await cluster.crash();
  try {
    for (let request = 0; request < 4; request++) {
      assert.equal((await game.nginx.ask('/healthz')).status, 503);
      assert.equal((await game.nginx.ask('/')).status, 200);
    }
  } finally {
    await cluster.start();
  }
  await untilHealthy(game.a);
  await play(game, 4);
});
