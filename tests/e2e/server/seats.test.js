// Asking for a seat, freeing one, standing in for one, and whose games are whose.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { Server, STORE, TWO_PEOPLE } from './harness.js';
import { until } from './operated.js';

const THREE = { seats: { ...TWO_PEOPLE.seats, blue: 'bot:greedy' }, first: 'red' };

const join = (room, colour, body) => room.server.ask(`${room.path}/seats/${colour}`, { body });
const statusOf = async (room, ...attempt) => (await room.attempt(...attempt)).status;

async function ask(room, colour, key) {
  const { status, json } = await join(room, colour, { ask: true, key, name: 'Ujka' });
  assert.equal(status, 202);
  return json.request;
}

/** Makes the room's stored times earlier, which a restarted server then reads. */
async function age(room, seconds) {
  const { server } = room;
  await server.stop();
  const table = STORE === 'postgres' ? '{states}' : '{rooms}';
  const state = (await server.sql(`SELECT state FROM ${table}`)).replace(
    /(?<="(?:waiting_since|made_at)":)[1-9]\d*/g,
    (time) => time - seconds * 1000,
  );
  await server.sql(`UPDATE ${table} SET state = '${state}'`);
  await server.start();
}

describe('seats', { concurrency: 2 }, () => {
  test("a person's seat is asked for, and given by its holder or in their absence", async (t) => {
    const room = await (await Server.open(t)).game(THREE);
    assert.equal((await join(room, 'red', { key: 'new', name: 'red player' })).status, 409);
    const request = await ask(room, 'red', 'new');
    assert.equal(await ask(room, 'red', 'new'), request);
    const [{ id, colour, name }, ...others] = (await room.view()).requests;
    assert.deepEqual([id, colour, name, others], [request, 'red', 'Ujka', []]);

    const stream = await room.watch('red');
    await stream.next('presence');
    assert.equal(await statusOf(room, 'green', 'admit', { request }), 403);
    assert.equal(await statusOf(room, 'green', 'refuse', { request }), 403);
    await room.act('red', 'admit', { request });
    assert.equal(await statusOf(room, 'red', 'roll'), 401);
    await room.join('red', { ask: true, key: 'new', name: 'Ujka' });
    assert.equal((await room.view('?presence=1')).presence.seats.red, 'away');

    await room.act('green', 'admit', { request: await ask(room, 'red', 'newer') });
    assert.equal(await statusOf(room, 'red', 'roll'), 401);
    await room.join('red', { key: 'newer' });
    assert.deepEqual((await room.act('red', 'roll')).requests, []);
  });

  test("a bot's seat is asked for, refused or given", async (t) => {
    const room = await (await Server.open(t)).game(THREE);
    assert.equal((await join(room, 'blue', { key: 'a', name: 'Ujka' })).status, 409);
    const request = await ask(room, 'blue', 'a');
    assert.equal(await statusOf(room, 'host', 'admit', { request }), 403, 'the host has no seat');
    assert.deepEqual((await room.act('green', 'refuse', { request })).requests, []);
    assert.equal((await join(room, 'blue', { key: 'a', name: 'Ujka' })).status, 409);
    const { seats } = await room.act('red', 'admit', { request: await ask(room, 'blue', 'b') });
    assert.deepEqual([seats.blue.kind, seats.blue.name], ['human', 'Ujka']);
    assert.ok(await room.join('blue', { key: 'b', name: 'Ujka' }));
  });

  test('the host frees a seat in the lobby, and names the room', async (t) => {
    const room = await (await Server.open(t)).lobby(TWO_PEOPLE);
    await room.join('red', { name: 'Ana' });
    await room.join('green', { name: 'Pera' });
    await (await room.watch('host')).next('presence');
    assert.equal(await statusOf(room, 'red', 'free', { seat: 'green' }), 403);
    assert.equal(await statusOf(room, 'red', 'name', { name: 'Moja' }), 403);
    assert.equal((await room.act('host', 'free', { seat: 'green' })).seats.green.name, null);
    assert.equal(await statusOf(room, 'green', 'leave'), 401);
    await room.act('host', 'name', { name: 'Недеља' });
    assert.equal((await room.view('/league')).name, 'Недеља');
    await room.join('green', { name: 'Mika' });
    await room.act('host', 'start');
    assert.equal(await statusOf(room, 'host', 'free', { seat: 'green' }), 422);
  });

  for (const [owed, asker, idler] of [
    ['an action', 'green', 'red'],
    ['an answer', 'red', 'green'],
  ]) {
    test(`someone who is here gets a stand-in after owing ${owed} for 30 seconds`, async (t) => {
      const room = await (await Server.open(t)).game(TWO_PEOPLE);
      if (owed === 'an answer') {
        await room.act(asker, 'end');
      }
      await (await room.watch(idler)).next('presence');
      assert.equal(await statusOf(room, asker, 'stand-in', { seat: idler }), 422);
      await age(room, 30);
      await (await room.watch(idler)).next('presence');
      const { seats } = await room.act(asker, 'stand-in', { seat: idler });
      assert.equal(seats[idler].stand_in, true);
    });
  }

  test('a seat asks for its own stand-in at any time', async (t) => {
    const room = await (await Server.open(t)).game(TWO_PEOPLE);
    await (await room.watch('green')).next('presence');
    assert.equal(
      (await room.act('green', 'stand-in', { seat: 'green' })).seats.green.stand_in,
      true,
    );
  });

  test('with auto, the server plays up to a choice while nobody is connected', async (t) => {
    const server = await Server.open(t);
    const position = 'red=1,15 green=1,15 turn=red';
    const room = await server.game({ seats: TWO_PEOPLE.seats, pieces: 2, position });
    assert.equal((await room.act('red', 'auto', { on: true })).seats.red.auto, true);
    const view = await until(async () => {
      const now = await room.view();
      return now.phase === 'move' && now;
    });
    assert.deepEqual([view.turn, view.moves.length, view.rolls], ['red', 2, 0]);
    assert.equal((await room.act('red', 'auto', { on: false })).seats.red.auto, false);
  });

  test('when a clock runs out, a bot plays one turn once another person is here', async (t) => {
    const server = await Server.open(t);
    for (const [clock, status] of [
      [4, 400],
      [604801, 400],
    ]) {
      assert.equal(
        (await server.ask('/api/rooms', { body: { ...TWO_PEOPLE, clock } })).status,
        status,
      );
    }
    const room = await server.game({ ...TWO_PEOPLE, clock: 604800 });
    await age(room, 604800);
    const before = await room.view();
    assert.equal(before.rolls, 0);
    const stream = await room.watch('green', { query: `?since=${before.rev}` });
    const { data } = await stream.next('view', ({ turn }) => turn === 'green');
    assert.deepEqual([data.seats.red.stand_in, data.rolls > 0], [false, true]);
  });

  test('in the league a person follows their key, with a row for each of its seats', async (t) => {
    const server = await Server.open(t);
    const seats = { red: 'human', blue: 'human', green: 'human' };
    const room = await server.lobby({
      seats,
      pieces: 1,
      position: 'red=40 blue=40 green=40 turn=red',
    });
    const wins = { Ana: 0, Baka: 0, Pera: 0 };
    for (const sitting of [
      { red: ['Ana', 'tablet'], blue: ['Baka', 'tablet'], green: ['Pera', 'phone'] },
      { red: ['Pera', 'phone'], blue: ['Ana', 'tablet'], green: ['Baka', 'tablet'] },
    ]) {
      for (const [colour, [name, key]] of Object.entries(sitting)) {
        await room.join(colour, { name, key });
      }
      await room.act('host', 'start');
      wins[sitting[(await room.playUntil(({ phase }) => phase === 'over')).winner][0]]++;
      await room.act('host', 'rematch');
      for (const colour of Object.keys(seats)) {
        await room.act(colour, 'leave');
      }
    }
    const { people, games } = await room.view('/league');
    assert.equal(games.length, 2);
    assert.deepEqual(
      people.map((row) => [row.name, row.games, row.wins]),
      Object.entries(wins).map(([name, won]) => [name, 2, won]),
    );
  });
});
