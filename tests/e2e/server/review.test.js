import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';

import { Server, TWO_PEOPLE } from './harness.js';

const MOST_BYTES = 8 * 1024 * 1024;
const HEAD = 'covece 1\nred: Ana\ngreen: bot:greedy\n';
const SHORT = `${HEAD}position: red=0,5,12,41 green=0,0,0,36 turn=red\n\nred 4 5-9\n`;
const NEARLY_OVER = { seats: TWO_PEOPLE.seats, position: 'red=39 green=39 turn=red' };

/** Nobody ever rolls a six. */
const fruitless = (turns) =>
  HEAD + `${'red 1 -\n'.repeat(3)}${'green 1 -\n'.repeat(3)}`.repeat(turns);

/** Gives its answer as soon as that has begun. */
const begin = (server, body, signal) =>
  fetch(`${server.url}/api/review?progress=1`, { method: 'POST', body, signal });

async function statusOnceFree(server, body) {
  for (;;) {
    const answer = await begin(server, body);
    await answer.body.cancel();
    if (answer.status !== 429) {
      return answer.status;
    }
  }
}

test('a game keeps its review and its replay after a rematch', async (t) => {
  const server = await Server.open(t);
  const room = await server.game(NEARLY_OVER);
  const end = await room.playUntil((view) => view.phase === 'over');
  const { log } = await room.view('?since=0');
  const [review, replay] = [await room.view('/review'), await room.view('/replay')];
  assert.equal(review.seats[end.winner].result, 1);
  assert.deepEqual([replay.start, replay.log], [NEARLY_OVER.position, log]);
  assert.deepEqual(replay.seats.red, {
    kind: 'human',
    name: 'red player',
    name_key: 'redplayer',
    character: null,
  });
  assert.deepEqual(await server.get('/api/review', { body: await room.view('/record') }), review);

  await room.act('red', 'rematch');
  assert.deepEqual(await room.view('/review?game=1'), review);
  assert.deepEqual(await room.view('/replay?game=1'), replay);
  assert.deepEqual((await room.view('/replay')).log, []);
  assert.equal((await server.ask(`${room.path}/review?game=3`)).status, 404);
});

test('with hints off the review waits for the end, and nothing shows the secret', async (t) => {
  const server = await Server.open(t);
  const room = await server.game({ ...NEARLY_OVER, hints: false });
  assert.equal((await server.ask(`${room.path}/review?game=1`)).status, 403);
  const running = await server.ask(`${room.path}/replay`);
  await room.playUntil((view) => view.phase === 'over');
  const [, secret] = (await room.view('/record')).match(/^secret: (\w+)$/m);
  for (const { status, text } of [running, await server.ask(`${room.path}/review`)]) {
    assert.deepEqual([status, text.includes(secret)], [200, false]);
  }
  await room.act('red', 'rematch');
  assert.equal((await server.ask(`${room.path}/review?game=1`)).status, 200);
});

test('an upload is read as it is, and a wrong one names its line', async (t) => {
  const server = await Server.open(t);
  const body = Buffer.from(`\ufeff${SHORT}`, 'utf16le');
  const { moves } = await (
    await fetch(`${server.url}/api/review`, { method: 'POST', body })
  ).json();
  assert.deepEqual([moves[0].played, moves[0].best], ['5-9', '12x16']);
  for (const [query, expected] of [
    ['review', /^Line 7: \w/],
    ['review?lang=sr&progress=1', /^Red 7: \w/],
    ['replay?lang=sr-Cyrl', /^Ред 7: [а-я]/],
  ]) {
    const { status, json } = await server.ask(`/api/${query}`, { body: `${SHORT}green 9 -\n` });
    assert.equal(status, 400);
    assert.match(json.message, expected);
  }
  assert.equal((await server.ask('/api/review', { method: 'POST' })).status, 400);
  assert.equal((await server.get('/api/review', { body: HEAD })).story.kind, 'empty');
});

test('a record is checked against what the asker saw of its game', async (t) => {
  const server = await Server.open(t);
  const commit = '66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925';
  const dice = `dice: hmac1\nsalts: a1,07ff\ncommit: ${commit}\nsecret: ${'0'.repeat(64)}\n`;
  const body = `${HEAD}${dice}green 2 -\n`;
  const check = (query) => server.get(`/api/check?${query}`, { body });
  const { result, seal } = await check(`commit=${commit}&salts=beef,07ff&rolls=1`);
  assert.deepEqual([result, seal], ['match', 'salted']);
  assert.equal((await check('rolls=2')).reason, 'missing_rolls');
  assert.equal((await check(`commit=${'f'.repeat(200)}`)).reason, 'commit');

  const broken = await server.ask('/api/replay', { body: `${body}green 6 -\n` });
  assert.match(broken.json.message, /roll 2 has been changed/);
  assert.equal((await server.ask('/api/check', { body: 'A letter' })).status, 400);
});

test('only a record may be large, and one past the limit is refused unread', async (t) => {
  const server = await Server.open(t);
  const largest = `${SHORT}#`.padEnd(MOST_BYTES, 'x');
  assert.equal((await server.get('/api/replay', { body: largest })).rolls, 1);
  assert.equal((await server.ask('/api/rooms', { body: largest })).status, 413);
  assert.equal((await server.ask('/api/replay', { body: `${largest}x` })).status, 413);
  const head = (length) => `POST /api/review HTTP/1.1\r\nContent-Length: ${length}\r\n\r\n`;
  assert.match(await server.raw(head(MOST_BYTES + 1)).closed, /^HTTP\/1.1 413[^]*too_large/);

  const uploads = Array.from({ length: 9 }, () => server.raw(head(MOST_BYTES)));
  const [refused] = await Promise.any(uploads.map(({ socket }) => once(socket, 'data')));
  assert.match(String(refused), /^HTTP\/1.1 429/);
  uploads.forEach(({ socket }) => socket.destroy());
});

test('progress comes in lines, and the last is the review', async (t) => {
  const server = await Server.open(t);
  const text = await (await begin(server, fruitless(20))).text();
  const lines = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  assert.equal(lines.pop().graph.red.length, 121);
  assert.deepEqual(lines.at(-1), { progress: 1 });
});

test('reviews are bounded, give way to a game, and end when their clients go', async (t) => {
  const server = await Server.open(t);
  const room = await server.game(NEARLY_OVER);
  const leave = new AbortController();
  const [long, middling] = [fruitless(16000), fruitless(830)];
  const first = await begin(server, long, leave.signal);
  assert.deepEqual([first.status, (await begin(server, long)).status], [200, 429]);
  const answers = await Promise.all(
    Array.from({ length: 30 }, () => begin(server, middling, leave.signal)),
  );
  assert.equal(answers.filter(({ status }) => status === 200).length, 23);
  await room.playUntil((view) => view.phase === 'over');
  assert.equal((await server.ask(`${room.path}/review`)).status, 429);
  leave.abort();
  assert.equal(await statusOnceFree(server, long), 200);
});

test('an address may ask for only so many reviews', async (t) => {
  const server = await Server.open(t, []);
  const statuses = [];
  while (statuses.length < 200 && statuses.at(-1) !== 429) {
    statuses.push((await server.ask('/api/review', { body: 'no record' })).status);
  }
  assert.deepEqual(new Set(statuses), new Set([400, 429]));
});
