// A room's league: its past games, and their reviews.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Server, WITH_BOT } from './harness.js';
import { until } from './operated.js';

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
  assert.deepEqual(first, { game: 1, winner, winners: [winner], rolls });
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

test("luck and accuracy are those of the games' reviews, and outlast the server", async (t) => {
  const server = await Server.open(t);
  const room = await server.game({ ...NEAR_THE_END, position: 'red=22,30 green=15,30 turn=red' });
  const reviewed = () =>
    until(async () => {
      const league = await room.view('/league');
      return league.unreviewed === 0 && league.people[0];
    });
  const finish = async () => {
    await room.playUntil((view) => view.phase === 'over');
    const { red } = (await room.view('/review')).seats;
    await playAgain(room);
    return red;
  };
  const seats = [await finish()];
  const { accuracy } = await reviewed();
  assert.ok(accuracy === seats[0].accuracy || Math.abs(accuracy - seats[0].accuracy) === 1);

  seats.push(await finish(), await finish());
  const running = await room.view();
  const row = await reviewed();
  const sum = (of) => seats.reduce((total, seat) => total + of(seat), 0);
  assert.equal(row.reviewed, 3);
  assert.ok(Math.abs(row.luck - sum((seat) => seat.luck + seat.others_luck) / 3) < 1e-5);
  assert.equal(
    row.choices,
    sum((seat) => seat.choices),
  );
  assert.equal(
    row.good_choices,
    sum((seat) => seat.choices - seat.slips - seat.mistakes),
  );
  await room.act('red', 'roll', { rev: running.rev });

  await server.stop('SIGKILL');
  await server.start();
  const again = await reviewed();
  assert.deepEqual([again.reviewed, again.choices], [3, row.choices]);
  assert.ok(Math.abs(again.luck - row.luck) < 1e-5);
});

test('a damaged record is left out of the games and the reviews', async (t) => {
  const server = await Server.open(t);
  const room = await server.game(NEAR_THE_END);
  await room.act('red', 'end');
  await playAgain(room);
  await server.sql("UPDATE {games} SET record = 'lost' WHERE game = 1");
  await until(async () => (await room.view('/league')).unreviewed === 0);
  const { games, people } = await room.view('/league');
  assert.deepEqual([games, people[0].games, people[0].reviewed], [[], 1, 0]);
});

test('a named room is kept for 400 days, and never less long than others', async (t) => {
  const server = await Server.open(t);
  for (const [days, ...names] of [[100], [100, 'A', ''], [100, 'B'], [399, 'C'], [401, 'D']]) {
    const room = await server.lobby(WITH_BOT);
    for (const name of names) {
      await room.act('host', 'name', { name });
    }
    const aged = `written_at - ${days} * 86400`;
    await server.sql(`UPDATE {rooms} SET written_at = ${aged} WHERE name = '${room.id}'`);
  }
  const usual = server.flags;
  const restart = async (flags, kept) => {
    await server.stop();
    server.flags = [...usual, ...flags.split(' ')];
    await server.start();
    const count = async () => Number(await server.sql('SELECT count(*) FROM {rooms}'));
    await until(async () => (await count()) <= kept);
    // Named rooms are looked at second, which is over once the store has answered twice more.
    await server.get('/healthz');
    await server.get('/healthz');
    assert.equal(await count(), kept, flags);
  };
  await restart('--keep-days 0 --keep-named-days 1', 5);
  await restart('--keep-named-days 0', 3);
  await restart('--keep-days 90', 2);
  await restart('--keep-days 200 --keep-named-days 1', 1);
});

test('every spelling of a name has the key of its seat and of its row', async (t) => {
  const server = await Server.open(t);
  const room = await server.game(WITH_BOT);
  await room.act('red', 'rename', { name: 'Đorđe' });
  const typed = await server.get('/api/name-key', { body: { name: 'ЂОРЂЕ' } });
  assert.deepEqual(typed, { name_key: 'djordje' });
  assert.equal((await room.view()).seats.red.name_key, 'djordje');
  assert.equal((await room.view('/league')).people[0].name_key, 'djordje');
  assert.equal((await server.ask('/api/name-key', { body: { name: 7 } })).status, 400);
});

test('typing ends when each of its senders has said so', async (t) => {
  const server = await Server.open(t);
  const room = await server.game(WITH_BOT);
  for (const [body, typing] of [
    [{}, true],
    [{ typist: 7 }, true],
    [{ on: false }, true],
    [{ typist: 7, on: false }, false],
  ]) {
    await server.get(`${room.path}/typing`, { body });
    assert.equal((await room.view('?presence=1')).presence.typing, typing);
  }
});
