// What is stored, what is refused instead, and what the host is told when it cannot be read.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';

import { Server, STORE, TWO_PEOPLE, WITH_BOT } from './harness.js';

const BOTS = { red: 'bot:greedy', green: 'bot:greedy' };

const tagOf = ({ id }) => createHash('sha256').update(id).digest('hex').slice(0, 8);

test('a proposal and its answer leave the stored record alone', async (t) => {
  const server = await Server.open(t);
  const room = await server.game(TWO_PEOPLE);
  const stored = () => server.sql('SELECT record FROM {games}');
  const atStart = await stored();
  for (const phase of ['move', 'roll']) {
    await room.playUntil((view) => view.rolls > 8 && view.phase === phase);
    await room.act('red', 'end');
    await room.act('green', 'decline');
  }
  await room.act('red', 'end');
  await room.step(await room.view());
  assert.equal(await stored(), atStart);

  const before = [await room.view('?since=5'), await room.view('/record')];
  await server.stop('SIGKILL');
  await server.start();
  assert.deepEqual([await room.view('?since=5'), await room.view('/record')], before);
  await room.act('red', 'end');
  await room.act('green', 'end');
  assert.equal(await stored(), (await room.view('/record')).trim());
});

test('bots alone cannot have a real die', async (t) => {
  const server = await Server.open(t);
  const record = 'covece 1\nred: bot:greedy\ngreen: bot:greedy\ndice: manual\n\nred 1 -\n';
  const withPerson = await server.lobby({ ...WITH_BOT, dice: 'manual' });
  const withOwnDie = await server.lobby({ seats: BOTS });
  for (const { status, json } of [
    await server.ask('/api/rooms', { body: { seats: BOTS, dice: 'manual' } }),
    await server.ask('/api/rooms', { body: { record } }),
    await withPerson.attempt('host', 'configure', { seats: BOTS }),
    await withOwnDie.attempt('host', 'configure', { dice: 'manual' }),
  ]) {
    assert.equal(status, 400);
    assert.match(json.message, /a real die needs a person/);
  }
});

test('nor are they left with one when the last person has gone', async (t) => {
  const server = await Server.open(t);
  const room = await server.game({ seats: { ...BOTS, blue: 'human' }, dice: 'manual' });
  await room.act('blue', 'quit');
  await room.act('host', 'rematch');
  assert.match((await room.attempt('host', 'start')).json.message, /a real die needs a person/);
});

test('a rematch counts as a new room', async (t) => {
  const server = await Server.open(t, []);
  const room = await server.game(WITH_BOT);
  await room.act('red', 'end');
  await Promise.all(Array.from({ length: 55 }, () => server.lobby(WITH_BOT)));
  let answer;
  while ((answer = await room.attempt('red', 'rematch')).status === 200) {
    assert.ok(answer.json.game < 20);
    await room.act('host', 'start');
    await room.act('red', 'end');
  }
  const { game, phase } = await room.view();
  assert.deepEqual([answer.status, game >= 5, phase], [429, true, 'over']);
});

test('a room whose text is damaged is reported once, and the others play on', async (t) => {
  const server = await Server.open(t);
  const [damaged, whole] = [await server.game(TWO_PEOPLE), await server.game(TWO_PEOPLE)];
  await server.stop();
  await server.sql("UPDATE {games} SET record = 'noise' WHERE room = 1");
  await server.start();
  for (let visit = 0; visit < 3; visit++) {
    assert.equal((await server.ask(damaged.path)).status, 503);
  }
  await whole.act('red', 'roll');
  const { status, text } = await server.ask('/healthz');
  assert.equal(status, STORE === 'sqlite' ? 503 : 200);
  assert.match(text, /damaged/);
  await server.stop();
  assert.deepEqual(server.errors.match(/room \w+ cannot be read/g), [
    `room ${tagOf(damaged)} cannot be read`,
  ]);
});

async function noticesAnyZeroedPage(t) {
  const PAGE_BYTES = 4096;
  const server = await Server.open(t);
  const record = `covece 1\nred: Ana\ngreen: Ivo\nnote: ${'long '.repeat(40)}\n\n`;
  const passes = 'red 1 -\n'.repeat(3) + 'green 1 -\n'.repeat(3);
  const long = await server.lobby({ record: record + passes.repeat(200) });
  const room = await server.game(TWO_PEOPLE);
  await room.act('red', 'roll');
  await server.stop();
  const whole = readFileSync(server.database);
  let noticed = 0;
  for (let start = PAGE_BYTES; start < whole.length; start += PAGE_BYTES) {
    writeFileSync(server.database, Buffer.from(whole).fill(0, start, start + PAGE_BYTES));
    server.errors = '';
    await server.start();
    const healthAtFirst = (await server.ask('/healthz')).status;
    const lost = [];
    for (const each of [long, room]) {
      lost.push(...((await server.ask(each.path)).status === 200 ? [] : [each]));
    }
    const health = (await server.ask('/healthz')).status;
    await server.stop();
    for (const each of lost) {
      assert.match(server.errors, new RegExp(`room ${tagOf(each)} cannot be read`));
      assert.equal(health, 503);
      noticed++;
    }
    assert.ok(lost.length < 2 || healthAtFirst === 503, 'before anyone has asked for a room');
  }
  assert.ok(noticed >= 8);
}

if (STORE === 'sqlite') {
  test('whichever page of the file is zeroed, no room is lost in silence', noticesAnyZeroedPage);
}
