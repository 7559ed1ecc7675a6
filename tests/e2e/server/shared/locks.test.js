// A row that some other session keeps locked, or that is damaged.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, test } from 'node:test';

import { TWO_PEOPLE } from '../harness.js';
import { newStore, psql } from '../postgres.js';
import { send, serverOn } from './pair.js';

/** Gives what unlocks the row. */
async function lock(t, store, row) {
  const session = spawn('psql', ['--no-psqlrc', '--quiet', store]);
  const unlock = () => session.stdin.end();
  t.after(unlock);
  session.stdin.write(`BEGIN; SELECT 1 FROM ${row} FOR UPDATE;\n`);
  await once(session.stdout, 'data');
  return unlock;
}

describe('locks', { concurrency: true }, () => {
  for (const row of ['covece_rooms WHERE id = 1', 'covece_states WHERE room = 1']) {
    test(`a lock on ${row} holds up only that room`, async (t) => {
      const store = await newStore();
      const server = await serverOn(t, store);
      const [locked, other] = [await server.game(TWO_PEOPLE), await server.game(TWO_PEOPLE)];
      const unlock = await lock(t, store, row);
      let refusal;
      void locked.attempt('red', 'end').then((answer) => (refusal = answer));
      while (!refusal) {
        await other.act('red', 'end');
        await other.act('green', 'decline');
      }
      assert.equal(refusal.status, 503);
      assert.equal((await other.view('?presence=1')).presence.store, undefined);
      assert.equal((await server.ask('/healthz')).status, 200);
      assert.match(server.errors, /keeps a room or a table locked/);
      assert.doesNotMatch(server.errors, /has failed/);

      // An action that meets a short lock only waits.
      const waiting = send(locked, await locked.view());
      await other.act('red', 'roll');
      unlock();
      assert.equal((await waiting).status, 200);
    });
  }
});

test('a damaged page fails only the room that needs it', async (t) => {
  const store = await newStore();
  const server = await serverOn(t, store);
  const [damaged, other] = [await server.game(TWO_PEOPLE), await server.game(TWO_PEOPLE)];
  await psql(
    store,
    `CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE data_corrupted; END';
     CREATE TRIGGER fail BEFORE UPDATE ON covece_rooms FOR EACH ROW WHEN (old.id = 1)
     EXECUTE FUNCTION fail()`,
  );
  for (const action of ['end', 'decline', 'end', 'decline']) {
    const answers = await Promise.all([
      damaged.attempt('red', 'end'),
      other.attempt('red', action),
    ]);
    assert.deepEqual([answers[0].status, answers[1].status], [503, 200]);
  }
  assert.equal((await server.get('/healthz')).status, 'damaged');
  await server.stop();
  assert.equal(server.errors.match(/cannot be read/g).length, 1);
});
