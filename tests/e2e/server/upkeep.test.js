// Backup, and the removal of old rooms.

import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { linkSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';

import { TWO_PEOPLE } from './harness.js';
import { Operated, until } from './operated.js';

const sql = (database, text) => String(execFileSync('sqlite3', [database, text])).trim();

test('a backup in mid-play is a database in which the game goes on', async (t) => {
  const server = await Operated.open(t, { COVECE_NO_RATE_LIMIT: '1' });
  const room = await server.game(TWO_PEOPLE);
  const before = await room.playUntil((view) => view.rolls > 5);
  const copy = join(server.home, "it's a copy.db");
  const backup = promisify(execFile)(process.env.COVECE, ['backup', copy], {
    env: server.environment(),
  });
  const seen = new Map();
  await room.playUntil((view) => {
    seen.set(view.rev, view.position);
    return backup.child.exitCode !== null || view.phase === 'over';
  });
  await backup;
  assert.equal(statSync(copy).mode & 0o777, 0o600);
  assert.equal(sql(copy, 'PRAGMA integrity_check'), 'ok');

  await server.stop();
  server.settings.COVECE_DB = copy;
  await server.start();
  const view = await room.view();
  assert.ok(view.rev >= before.rev);
  assert.equal(view.position, seen.get(view.rev));
  assert.equal((await room.step(view)).rev, view.rev + 1);
});

test('a backup that cannot be made says why, and leaves nothing', async (t) => {
  const server = await Operated.open(t);
  writeFileSync(join(server.home, 'letter'), 'Dear Ana, this is no database.');
  linkSync(server.database, join(server.home, 'twin.db'));
  const files = readdirSync(server.home);
  for (const [words, message] of [
    [['letter'], /letter exists already/],
    [[server.database], /exists already/],
    [['nowhere/copy.db'], /the backup nowhere\/copy.db could not be made/],
    [['copy.db', '--db', 'missing.db'], /the database missing.db cannot be used/],
    [['copy.db', '--db', 'twin.db'], /by another name/],
    [['copy.db', '--db', 'letter'], /the database letter cannot be used/],
    [['copy.db', '--db', 'postgresql://ana:tajna@127.0.0.1:1/covece'], /pg_dump/],
  ]) {
    const { status, stderr } = server.run(['backup', ...words]);
    assert.equal(status, 1);
    assert.match(stderr, message);
    assert.ok(!stderr.includes('tajna'));
  }
  assert.deepEqual(readdirSync(server.home), files);
  assert.match(readFileSync(join(server.home, 'letter'), 'utf8'), /^Dear Ana/);
});

test('rooms go 90 days after their last change, or when the host says', async (t) => {
  const server = await Operated.open(t, { COVECE_NO_RATE_LIMIT: '1' });
  const [recent, old] = [await server.game(TWO_PEOPLE), await server.game(TWO_PEOPLE)];
  /* More than one batch. */
  await Promise.all(Array.from({ length: 120 }, () => server.lobby(TWO_PEOPLE)));
  await server.stop();
  sql(server.database, `UPDATE rooms SET written_at = written_at - 86400 * 91`);
  sql(server.database, `UPDATE rooms SET written_at = written_at + 86400 WHERE id = 1`);

  const restart = async (days, removed) => {
    server.settings.COVECE_KEEP_DAYS = days;
    await server.start();
    await until(async () => (await server.metric('covece_rooms_removed_total')) === removed);
    const statuses = [(await server.ask(recent.path)).status, (await server.ask(old.path)).status];
    await server.stop();
    return [...statuses, Number(sql(server.database, 'SELECT count(*) FROM games'))];
  };
  assert.deepEqual(await restart('0', 0), [200, 200, 122]);
  assert.deepEqual(await restart('', 121), [200, 404, 1]);
  assert.deepEqual(await restart('89', 1), [404, 404, 0]);
  assert.deepEqual(server.errors.trim().split('\n'), [
    'covece: rooms removed after 90 days without a change: 121',
    'covece: rooms removed after 89 days without a change: 1',
  ]);
});
