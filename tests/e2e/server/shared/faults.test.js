import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { TWO_PEOPLE, WITH_BOT } from '../harness.js';
import { cluster, newStore, psql } from '../postgres.js';
import { oneTo, openPair, rollsShown, send, serverOn, untilHealthy, untilServed } from './pair.js';

/** Plays until the server refuses or is gone, and gives the last view that it acknowledged. */
async function playUntilFault(room, view, fault) {
  let faulted;
  for (let actions = 1; ; actions++) {
    const answer = await send(room, view).catch(() => ({ status: 503 }));
    if (answer.status !== 200) {
      assert.equal(answer.status, 503, answer.text);
      await faulted;
      return view;
    }
    view = answer.json;
    faulted ??= actions === 20 ? fault() : undefined;
  }
}

/** The one action that was under way may have been stored too. */
async function assertKept(room, acknowledged) {
  const view = await room.view();
  assert.ok([0, 1].includes(view.rev - acknowledged.rev));
  const { positions } = await room.view(`/chances?from=${acknowledged.rolls}`);
  assert.equal(positions[0].position, acknowledged.position);
  return view;
}

/** A long game at `a`, with green's stream at `b`. */
async function watchedGame(a, b) {
  const room = await a.game({ seats: { ...TWO_PEOPLE.seats, blue: 'human', yellow: 'human' } });
  const view = await room.view();
  const stream = await room.at(b).watch('green', { query: `?since=${view.rev}` });
  return { room, view, stream };
}

async function assertShowsAll(stream, last) {
  assert.deepEqual(await rollsShown(stream, ({ rev }) => rev === last.rev), oneTo(last.rolls));
}

describe('faults', { concurrency: true }, () => {
  test('a player who only waits is told that the database is away, and back', async (t) => {
    const { a, b, wire } = await openPair(t);
    const stream = await (await a.game(TWO_PEOPLE)).at(b).watch('green');
    wire.stall();
    await stream.next('presence', ({ store }) => store === 'away').finally(() => wire.resume());
    await stream.next('presence', ({ store }) => store === undefined);
  });

  test('a game outlives a server that is killed in mid-play', async (t) => {
    const { a, b } = await openPair(t);
    const { room, view, stream } = await watchedGame(a, b);
    const { port } = a;
    a.raw(
      `GET ${room.path}/events HTTP/1.1\r\nHost: x:${port}\r\nAuthorization: Bearer ${room.tokens.red}\r\n\r\n`,
    );
    await stream.next('presence', (now) => now.seats.red === 'here');
    const watcher = await room.at(b).watch();
    const acknowledged = await playUntilFault(room, view, () => a.stop('SIGKILL'));
    const there = room.at(b);
    await assertKept(there, acknowledged);
    await watcher.next('presence', (now) => now.seats.red === 'away');
    await there.playUntil((now) => now.rolls > acknowledged.rolls + 10);
    await assertShowsAll(stream, await there.view());
    await a.start();
  });

  test('the bots of a killed server are played by another', async (t) => {
    const { a, b, store } = await openPair(t);
    const room = await a.game({ ...WITH_BOT, first: 'red', rules: 'tries=one' });
    const stream = await room.at(b).watch();
    await a.stop('SIGKILL');
    await psql(
      store,
      `UPDATE covece_rooms SET rev = rev + 1;
       INSERT INTO covece_additions SELECT id, rev, 'red 1 -' || chr(10) FROM covece_rooms`,
    );
    assert.equal((await stream.next('view', (view) => view.rolls > 1)).data.turn, 'red');
    await a.start();
  });

  test('a stream catches up after lost notifications', async (t) => {
    const { a, b, wire } = await openPair(t);
    const { room, stream } = await watchedGame(a, b);
    wire.isDeaf = true;
    await assertShowsAll(stream, await room.playUntil((view) => view.rolls > 10));
    assert.ok(wire.dropped > 0);
  });

  test('a commit whose answer is lost is made once, and shown', async (t) => {
    const { a, b, wire } = await openPair(t);
    const { room, view, stream } = await watchedGame(a, b);
    wire.cutAfter = 'append';
    assert.equal((await send(room.at(b), view)).status, 503);
    assert.equal((await stream.next('view')).data.rev, view.rev + 1);
    await untilHealthy(b);
    assert.equal((await send(room.at(b), view)).status, 409);
    assert.equal((await room.view()).rev, view.rev + 1);
  });

  test('a stall fails the health check, and holds up nothing else', async (t) => {
    const { a, b, wire } = await openPair(t);
    const { room, view, stream } = await watchedGame(a, b);
    wire.stall();
    const waiting = Promise.all([b.ask('/healthz'), send(room.at(b), view)]);
    assert.equal((await Promise.race([waiting, b.ask('/api/server')])).status, 200);
    assert.deepEqual(
      (await waiting).map(({ status }) => status),
      [503, 503],
    );
    assert.match(b.errors, /PostgreSQL has failed: it does not answer/);

    // What the stalled server had sent arrives late, and must change nothing.
    const last = await room.playUntil((now) => now.rolls > 5);
    wire.resume();
    await assertShowsAll(stream, last);
    await untilHealthy(b);
    assert.deepEqual(await room.at(b).view(), await room.view());
  });

  test("a room's link gives the page while the store is away", async (t) => {
    const { a, b, wire } = await openPair(t);
    const { path } = await a.game(TWO_PEOPLE);
    wire.stall();
    const answer = await b.ask(path.replace('/api/rooms', '/r'));
    assert.equal(answer.status, 503);
    assert.match(answer.text, /^<!doctype html>/i);
    wire.resume();
  });

  test('a server stops cleanly during a stall, and answers what it had begun', async (t) => {
    const { a, b, wire } = await openPair(t);
    const { room, view } = await watchedGame(a, b);
    const trapped = wire.trap('append', Infinity);
    const answer = send(room.at(b), view);
    const { release } = await trapped;
    wire.stall();
    assert.equal(await b.stop(), 0);
    assert.equal((await answer).status, 503);
    wire.resume();
    release();
  });

  test('a failure of writes alone is reported once', async (t) => {
    const store = await newStore();
    const server = await serverOn(t, store);
    const room = await server.lobby(TWO_PEOPLE);
    await untilHealthy(server);
    await psql(store, 'ALTER TABLE covece_servers ADD CONSTRAINT no CHECK (false) NOT VALID');
    for (let round = 0; round < 2; round++) {
      assert.equal((await server.ask('/healthz')).status, 503);
      await untilServed(server, room.path);
    }
    await psql(store, 'ALTER TABLE covece_servers DROP CONSTRAINT no');
    await untilHealthy(server);
    await server.stop();
    assert.deepEqual(server.errors.match(/has failed|answers again/g), [
      'has failed',
      'answers again',
    ]);
  });

  test('a database that has lost its last actions is believed', async (t) => {
    const { a, b, store } = await openPair(t);
    const { room, view, stream } = await watchedGame(a, b);
    await assertShowsAll(stream, await room.playUntil((now) => now.rolls > 3));
    await psql(store, 'DELETE FROM covece_additions; UPDATE covece_rooms SET rev = whole_rev');
    const { data } = await stream.next('view');
    assert.deepEqual([data.rev, data.reset], [view.rev, true]);
    assert.deepEqual(await room.step(view), await room.at(b).view(`?since=${view.rev}`));
  });

  test('a lock on the rooms fails the health check too', async (t) => {
    const { a, store } = await openPair(t);
    const sleeper = `${store}&application_name=sleeper`;
    const locking = psql(sleeper, 'LOCK covece_rooms IN SHARE MODE; SELECT pg_sleep(60)');
    let status;
    do {
      ({ status } = await Promise.race([a.ask('/healthz'), locking]));
    } while (status === 200);
    assert.equal(status, 503);
    const wake = 'SELECT pg_cancel_backend(pid) FROM pg_stat_activity';
    await Promise.all([
      assert.rejects(locking),
      psql(store, `${wake} WHERE application_name = 'sleeper'`),
    ]);
    await untilHealthy(a);
  });
});

test('no acknowledged action is lost when PostgreSQL crashes and starts again', async (t) => {
  const { a, b, store } = await openPair(t);
  const { room, view, stream } = await watchedGame(a, b);
  const acknowledged = await playUntilFault(room, view, cluster.crash);
  for (const server of [a, b]) {
    assert.equal((await server.ask('/healthz')).status, 503);
  }
  await cluster.start();
  await Promise.all([untilHealthy(a), untilHealthy(b)]);
  await assertKept(room.at(await serverOn(t, store)), acknowledged);
  await assertShowsAll(stream, await room.playUntil((now) => now.rolls > acknowledged.rolls + 5));
  assert.match(a.errors, /PostgreSQL has failed.*PostgreSQL answers again/s);

  // Only a notification carries a reaction, so both must be listening again.
  const body = { reaction: 'calm' };
  const react = () => a.get(`${room.path}/reactions`, { body, token: room.tokens.red });
  const again = setInterval(react, 200);
  await stream.next('reaction').finally(() => clearInterval(again));
  await react();
});
