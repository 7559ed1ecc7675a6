// What streams and answers cost: for those who ask for only what has changed, and in a crowd.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { applyPatch } from '../../../web/js/backend/server/patch.js';
import { Server, TWO_PEOPLE } from './harness.js';

const LEAN = { prefer: 'return=minimal' };

test("a lean stream's patches give the other stream's views, in a fifth of the bytes", async (t) => {
  const server = await Server.open(t);
  const room = await server.lobby({
    seats: TWO_PEOPLE.seats,
    position: 'red=2,9 green=5,7 turn=red',
  });
  const whole = await room.watch(null, { read: String });
  const lean = await room.watch(null, { read: String, headers: LEAN });
  await Promise.all([whole.next('view'), lean.next('view')]);
  await room.join('red', { name: 'Ђорђе 🎲' });
  let { data: text } = await lean.next('view');
  assert.equal(text, (await whole.next('view')).data);

  const follow = async () => {
    const [view, patch] = [await whole.next('view'), await lean.next('patch')];
    text = applyPatch(text, patch.data);
    assert.deepEqual([patch.id, text], [view.id, view.data]);
    return patch.data.length / text.length;
  };
  await room.join('green', { name: 'Љиља' });
  await follow();
  await room.act('red', 'rename', { name: 'Ђурђа  🎯' });
  await follow();
  let view = await room.act('host', 'start');
  await follow();
  const late = await room.watch(null, { headers: LEAN, query: `?since=${view.rev}` });
  const shares = [];
  while (shares.length < 30 && view.phase !== 'over') {
    view = await room.step(view);
    shares.push(await follow());
    if (shares.length === 1) {
      assert.deepEqual((await late.next('view')).data, view);
    }
  }
  assert.ok(shares.reduce((sum, share) => sum + share) < shares.length / 5, `${shares}`);
});

test('a lean action, and a lean poll that finds nothing, only name the view', async (t) => {
  const server = await Server.open(t);
  const room = await server.game(TWO_PEOPLE);
  const before = await room.view();
  const answer = await server.get(`${room.path}/actions`, {
    body: { rev: before.rev, action: 'roll' },
    token: room.tokens.red,
    headers: LEAN,
  });
  const after = await room.view(`?since=${before.rev}`);
  assert.deepEqual(answer, { rev: after.rev, stamp: after.stamp });

  const poll = (query) => server.get(room.path + query, { headers: LEAN });
  assert.deepEqual(await poll(`?since=${before.rev}`), after);
  const { presence, ...rest } = await poll(`?since=${after.rev}&presence=1`);
  assert.deepEqual([rest, presence.spectators], [answer, 0]);
});

test('only a lean answer that is never cached goes without the policies', async (t) => {
  const server = await Server.open(t);
  const room = await server.game(TWO_PEOPLE);
  const countPolicies = async (path, headers) => {
    const answer = await server.ask(path, { headers });
    return ['content-security-policy', 'referrer-policy'].filter((name) => answer.headers.has(name))
      .length;
  };
  assert.equal(await countPolicies(room.path), 2);
  assert.equal(await countPolicies('/nothing'), 2);
  assert.equal(await countPolicies('/', LEAN), 2);
  assert.equal(await countPolicies(room.path, LEAN), 0);
});

test('a crowd is not told of each arrival, and learns its number all the same', async (t) => {
  const CROWD = 200;
  const server = await Server.open(t);
  const room = await server.game(TWO_PEOPLE);
  const began = performance.now();
  const first = await room.watch('red');
  const request = `GET ${room.path}/events HTTP/1.1\r\n\r\n`;
  const crowd = Array.from({ length: CROWD }, () => server.raw(request));
  let events = 0;
  await first.next('presence', ({ spectators }) => ++events && spectators === CROWD);
  const seconds = (performance.now() - began) / 1000;
  assert.ok(events <= 20 + seconds, `${events} events`);

  await (await room.watch()).next('presence', ({ spectators }) => spectators === CROWD + 1);
  crowd.forEach(({ socket }) => socket.destroy());
  await first.next('presence', ({ spectators }) => spectators === 1);
});
