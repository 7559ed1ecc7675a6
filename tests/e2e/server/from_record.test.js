import assert from 'node:assert/strict';
import { createHash, createHmac } from 'node:crypto';
import { test } from 'node:test';

import { Server } from './harness.js';

const SECRET = Buffer.alloc(32, 7);
const COMMIT = createHash('sha256').update(SECRET).digest('hex');
const HEAD = 'covece 1\nred: Ana\ngreen: Baka\nposition: red=30 green=30 turn=red\n';

function dieOf(colour, nth) {
  const bytes = createHmac('sha256', SECRET).update(`${colour}:${nth}:`).digest();
  return (bytes.find((byte) => byte < 252) % 6) + 1;
}

const SEALED = `${HEAD}dice: hmac1\ncommit: ${COMMIT}\nsecret: ${SECRET.toString('hex')}\n`;

test('a game from a device goes on with its names and dice, also after a restart', async (t) => {
  const server = await Server.open(t);
  const room = await server.lobby({ record: `${SEALED}\nred ${dieOf('red', 1)}\n`, hints: false });
  await server.stop();
  await server.start();
  const begun = await room.view();
  assert.deepEqual(
    [begun.phase, begun.die, begun.commit, begun.hints, begun.from_device],
    ['move', dieOf('red', 1), COMMIT, false, true],
  );
  assert.deepEqual([begun.seats.green.name, begun.seats.green.open], ['Baka', true]);
  assert.doesNotMatch(await room.view('/record'), /secret/);

  await room.join('red', {}, room.tokens.host);
  await room.join('green', { name: 'Somebody' });
  const taken = await server.ask(`${room.path}/seats/green`, { body: { name: 'Late' } });
  assert.equal(taken.status, 409);
  const end = await room.playUntil((view) => view.phase === 'over');
  assert.deepEqual([end.seats.green.name, end.seats.green.open], ['Baka', undefined]);
  const counts = { red: 0, green: 0 };
  for (const { colour, die } of (await room.view('?since=0')).log) {
    assert.equal(die, dieOf(colour, ++counts[colour]));
  }

  const next = await room.act('red', 'rematch');
  assert.notEqual(next.commit, COMMIT);
  assert.deepEqual([next.from_device, next.seats[end.winner].wins], [undefined, 1]);
});

test('no kind of secret is shown while the game runs, and a real die stays real', async (t) => {
  const server = await Server.open(t);
  const spare = `${HEAD}dice: manual\nspare-secret: ${SECRET.toString('hex')}\n\nred 1 30-31\n`;
  const room = await server.lobby({ record: spare });
  assert.doesNotMatch(await room.view('/record'), /secret/);
  await room.join('green', {});
  assert.equal((await room.act('green', 'roll')).die, dieOf('green', 1));
  await room.join('red', {});
  await room.playUntil((view) => view.phase === 'over');
  assert.ok((await server.get('/api/check', { body: await room.view('/record') })).went_on);

  const real = await server.lobby({ record: `${HEAD}dice: manual\n` });
  await real.join('red', {});
  assert.equal((await real.act('red', 'roll', { die: 2 })).die, 2);
});

test('a record that cannot go on is refused with its reason', async (t) => {
  const server = await Server.open(t);
  for (const [record, reason] of [
    [`${HEAD}ended: agreed\n`, /not over/],
    [`${HEAD}\nred 2 30-33\n`, /32|move/],
    [HEAD.replace('Baka', 'bot:oracle'), /oracle/],
    [7, /"record" must be text/],
  ]) {
    const { status, json } = await server.ask('/api/rooms', { body: { record } });
    assert.equal(status, 400);
    assert.match(json.message, reason);
  }
  await server.lobby({ record: `${SEALED}# ${'long '.repeat(1500)}\n` });
});
