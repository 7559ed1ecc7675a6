import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { describe, test } from 'node:test';

import { Server, TWO_PEOPLE, WITH_BOT } from '../harness.js';
import { newStore, psql } from '../postgres.js';
import { serverOn } from './pair.js';

const covece = (...words) =>
  new Promise((resolve) => {
    const options = { env: { HOME: '/nonexistent' }, timeout: 60_000 };
    execFile(process.env.COVECE, words, options, (error, output, errors) =>
      resolve({ status: error?.code ?? 0, text: output + errors }),
    );
  });

const { host, password } = new URL(process.env.COVECE_POSTGRES);

async function assertRefused(words, message) {
  const { status, text } = await covece(...words);
  assert.equal(status, 1, text);
  assert.match(text.replace(/\s+/g, ' '), message);
  assert.doesNotMatch(text, new RegExp(`sesame|${password}`));
}

const serve = (url) => ['serve', '--listen', '127.0.0.1:0', '--db', url];

describe('opening', { concurrency: 2 }, () => {
  test('a wrong URL or password is explained, without the password', async () => {
    const form = /not of the form postgresql:/;
    for (const [url, message] of [
      [`postgresql://covece:sesame@${host}/postgres`, /password authentication failed/],
      [`postgres://${host}/postgres?user=covece&password=sesame`, /authentication failed/],
      [`postgresql://covece:${password}@${host}/nothing`, /"nothing" does not exist/],
      [`postgresql://covece:sesame@${host}/postgres?colour=red`, form],
      [`postgresql://covece:sesame%zz@${host}/postgres`, form],
      [`postgresql://covece:open@sesame@${host}/postgres`, form],
      [`postgresql://covece:open/sesame@${host}/postgres`, form],
      ['postgresql://localhost:sesame/postgres', form],
      [`postgresq://covece:sesame@${host}/postgres`, form],
      [`postgresql:/covece:sesame@${host}/postgres`, form],
      [`covece:sesame@${host}/postgres`, form],
      [`postgresql://covece:${password}@${host}/postgres&password=sesame`, form],
      ['host=localhost password=sesame', form],
    ]) {
      await assertRefused(serve(url), message);
    }
    await assertRefused(['copy-rooms', process.env.COVECE_POSTGRES], /goes after --db/);
  });

  test('a later schema, or a narrow encoding, is refused', async () => {
    const store = await newStore();
    await psql(store, 'CREATE TABLE covece_schema AS SELECT 4 AS version');
    await assertRefused(serve(store), /schema version 3, and need a later version/);
    await psql(store, "CREATE DATABASE narrow ENCODING 'LATIN1' TEMPLATE template0");
    await assertRefused(serve(store.replace('/postgres?', '/narrow?')), /encoding is not UTF8/);
  });

  test('making the tables may take longer than any other statement', async (t) => {
    await psql(process.env.COVECE_POSTGRES, 'CREATE DATABASE slow');
    const store = `${process.env.COVECE_POSTGRES.replace(/postgres$/, 'slow')}?sslmode=disable`;
    await psql(
      store,
      `CREATE FUNCTION dawdle() RETURNS event_trigger LANGUAGE plpgsql
         AS 'BEGIN PERFORM pg_sleep(4); END';
       CREATE EVENT TRIGGER dawdle ON ddl_command_end WHEN TAG IN ('CREATE INDEX')
         EXECUTE FUNCTION dawdle()`,
    );
    const servers = await Promise.all([serverOn(t, store), serverOn(t, store)]);
    const room = await servers[0].lobby(WITH_BOT);
    assert.equal((await room.at(servers[1]).view()).phase, 'lobby');
  });

  test('commits wait for the disk, whatever the database says', async (t) => {
    const store = `${await newStore()}%20-csynchronous_commit%3Doff`;
    const server = await serverOn(t, store);
    const setting = "current_setting('synchronous_commit')";
    await psql(store, `ALTER TABLE covece_rooms ADD COLUMN waits text DEFAULT ${setting}`);
    await server.lobby(WITH_BOT);
    assert.equal(await psql(store, `SELECT ${setting}, waits FROM covece_rooms`), 'off|on');
  });

  test('rooms are copied whole or not at all, and only once', async (t) => {
    const store = await newStore();
    const [old, shared] = await Promise.all([Server.open(t, [], 'sqlite'), serverOn(t, store)]);
    const native = await shared.lobby(WITH_BOT);
    const rooms = [await old.game(WITH_BOT), await old.game(TWO_PEOPLE)];
    await rooms[0].act('red', 'end');
    await rooms[0].act('red', 'rematch');
    await rooms[0].act('host', 'name', { name: 'Nedelja' });
    const owing = await rooms[1].playUntil((view) => view.rolls > 5 && view.phase === 'move');
    const read = (server) =>
      Promise.all(
        rooms.flatMap((room) =>
          ['?since=0', '/record?game=1'].map((query) => room.at(server).view(query)),
        ),
      );
    const before = await read(old);
    const copy = ['copy-rooms', old.database, '--db', store];
    await assertRefused(copy, /another server is using/);
    await old.stop();
    await assertRefused(['copy-rooms', `${old.database}.absent`, '--db', store], /No such file/);

    const { code } = await native.view();
    await psql(store, `UPDATE covece_rooms SET code = '${owing.code}'`);
    await assertRefused(copy, /duplicate key/);
    assert.equal(await psql(store, 'SELECT count(*) FROM covece_rooms'), '1');
    await psql(store, `UPDATE covece_rooms SET code = '${code}'`);

    assert.match((await covece(...copy)).text, /copied: 2\. .* kept: 0/);
    assert.deepEqual(await read(shared), before);
    assert.equal(await psql(store, 'SELECT name FROM covece_rooms WHERE named'), rooms[0].id);
    const { rev } = await rooms[1].at(shared).step(owing);
    assert.match((await covece(...copy)).text, /copied: 0\. .* kept: 2/);
    assert.equal((await rooms[1].at(shared).view()).rev, rev);
  });
});
