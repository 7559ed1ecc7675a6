// What a stalled connection leaves behind in the database.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { TWO_PEOPLE } from '../harness.js';
import { newStore, Wire } from '../postgres.js';
import { openPair, send, serverOn, untilHealthy } from './pair.js';

const COMMIT_BYTES = 5;

// One at a time: a server that starts would end another test's stuck session.
describe('leftovers', () => {
  test('a server that stalls before its commit does not keep the room locked', async (t) => {
    const { a, b, wire } = await openPair(t);
    const room = await a.game(TWO_PEOPLE);
    const view = await room.at(b).view();
    const trapped = wire.trap('append', COMMIT_BYTES);
    const stalled = send(room.at(b), view);
    const { release } = await trapped;
    wire.stall();
    try {
      assert.equal((await stalled).status, 503);
      assert.equal((await send(room, view)).status, 503, 'it times out behind the lock');
      await untilHealthy(a);
      assert.equal((await send(room, view)).status, 200);
    } finally {
      wire.resume();
      release();
    }
    await untilHealthy(b);
    assert.equal((await room.at(b).view()).rev, view.rev + 1);
  });

  test('a write that arrives late does not undo a later one', async (t) => {
    const { a, b, wire } = await openPair(t);
    const room = await a.game(TWO_PEOPLE);
    const green = await room.watch('green');
    const red = await room.at(b).watch('red');
    await green.next('presence', (now) => now.seats.red === 'here');
    const trapped = wire.trap('attend', Infinity);
    red.close();
    const { release, ended } = await trapped;
    await green.next('presence', (now) => now.seats.red === 'away');
    await untilHealthy(b);
    await room.at(b).watch('red');
    await green.next('presence', (now) => now.seats.red === 'here');
    release();
    await ended;
    assert.equal((await room.attempt('green', 'stand-in', { seat: 'red' })).status, 422);
  });

  test('a server that stalls while it makes the tables keeps no other from starting', async (t) => {
    const store = await newStore();
    const wire = await Wire.open(t, store);
    const trapped = wire.trap('pg_advisory_xact_lock', 0);
    const stalled = serverOn(t, wire.url);
    const { release } = await trapped;
    const other = await serverOn(t, store).finally(release);
    const room = await other.lobby(TWO_PEOPLE);
    assert.equal((await room.at(await stalled).view()).phase, 'lobby');
  });
});
