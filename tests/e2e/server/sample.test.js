// Every version of the store's tables opens, with its seats, tokens and scores.

import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { test } from 'node:test';

import { Server, STORE, WITH_BOT } from './harness.js';
import { newStore } from './postgres.js';

const ON_POSTGRES = STORE === 'postgres';

async function openSample(t, name, code) {
  const server = await Server.open(t);
  await server.stop();
  rmSync(server.database, { force: true });
  server.flags = ['--keep-days', '1', ...(ON_POSTGRES ? ['--db', await newStore()] : [])];
  await server.sql(readFileSync(new URL(`../../samples/${name}`, import.meta.url), 'utf8'));
  await server.start();
  await server.lobby(WITH_BOT);
  const path = `/api/rooms/${(await server.get(`/api/codes/${code}`)).room}`;
  return { server, path, view: await server.get(path), league: await server.get(`${path}/league`) };
}

const standings = ({ people }) => people.map(({ name, games, wins }) => [name, games, wins]);
const winners = ({ games }) => games.map(({ winner }) => winner);

test('the first version opens, and its game goes on', async (t) => {
  const name = ON_POSTGRES ? 'rooms-postgresql-1.sql' : 'rooms-1.sql';
  const { server, path, view, league } = await openSample(t, name, '02530771');
  assert.deepEqual([view.rev, view.game, view.seats.red.name], [38, 2, 'Đorđe']);
  assert.equal(view.position, 'red=0,0,0,17 green=0,0,0,6 turn=red');
  assert.deepEqual([view.seats.red.wins, view.seats.green.wins], [0, 1]);
  assert.deepEqual([standings(league), winners(league)], [[['Đorđe', 1, 0]], ['green']]);
  assert.match(await server.get(`${path}/record?game=1`), /^secret: /m);
  const { token } = await server.get(`${path}/seats/red`, { body: { key: 'sample' } });
  assert.equal((await server.get(path)).rev, 38, 'the token is the one that was stored');
  const body = { rev: 38, action: 'move', move: '17-21' };
  assert.equal((await server.get(`${path}/actions`, { body, token })).rev, 39);
});

const ANAS_TOKEN = '2492cb0807efdb5bb3214f3e3ff5d1c1e2cc2e15ff2102818964eca9a694c500';

async function opensFirstFile(t) {
  const { server, path, view, league } = await openSample(t, 'rooms-2.sql', '37233931');
  assert.deepEqual(standings(league), [
    ['Ana', 2, 2],
    ['Đorđe', 2, 0],
  ]);
  assert.deepEqual(winners(league), ['red', 'red']);
  const body = { rev: view.rev, action: 'end' };
  await server.get(`${path}/actions`, { body, token: ANAS_TOKEN });
  await server.get(`${path}/actions`, { body: { ...body, rev: view.rev + 1 }, token: 'djordje' });
  await server.stop();
  await server.start();
  assert.deepEqual(standings(await server.get(`${path}/league`)), [
    ['Ana', 3, 2],
    ['Đorđe', 3, 0],
  ]);
}

// That sample is a SQLite file.
if (!ON_POSTGRES) {
  test("the first release's file opens, with its tokens", opensFirstFile);
}

test('the version with pushes opens, with its key and its subscription', async (t) => {
  const name = ON_POSTGRES ? 'rooms-postgresql-3.sql' : 'rooms-4.sql';
  const { server, path, view } = await openSample(t, name, '67195302');
  assert.match((await server.get('/api/server')).push_key, /^BHeS-TPD-U135VQ3/);
  await server.get(`${path}/actions`, { body: { rev: view.rev, action: 'end' }, token: 'ana' });
  const states = await server.sql(`SELECT state FROM {${ON_POSTGRES ? 'states' : 'rooms'}}`);
  assert.match(states, /"endpoint":"http:\/\/127.0.0.1:1\/sample"/);
});

test('a room of six in teams opens, and its game goes on', async (t) => {
  const name = ON_POSTGRES ? 'rooms-postgresql-3.sql' : 'rooms-4.sql';
  const { server, path, view } = await openSample(t, name, '58289768');
  assert.equal(
    view.position,
    'red=0,0,0,9 blue=0,0,0,3 green=0,0,0,0 yellow=0,0,1,40 purple=0,0,0,20 black=0,0,0,0 turn=red',
  );
  assert.deepEqual([view.rev, view.seats.black.name, view.phase], [36, 'Đorđe', 'move']);
  const body = { rev: view.rev, action: 'move', move: view.moves[0] };
  assert.ok((await server.get(`${path}/actions`, { body, token: 'ana' })).rolls > view.rolls);
});

test('the version with named rooms opens', async (t) => {
  const [name, code, won] = ON_POSTGRES
    ? ['rooms-postgresql-2.sql', '46194590', [0, 2]]
    : ['rooms-3.sql', '56169310', [1, 1]];
  const { server, path, view, league } = await openSample(t, name, code);
  assert.deepEqual(standings(league), [
    ['Ana', 2, won[0]],
    ['Đorđe', 2, won[1]],
  ]);
  assert.deepEqual([league.name, league.people[0].reviewed], ['Nedelja', 2]);
  await server.get(`${path}/actions`, { body: { rev: view.rev, action: 'end' }, token: 'ana' });
});
