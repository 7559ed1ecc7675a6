// What users stored with the release still opens in the program. The samples that need a browser or
// PostgreSQL are opened by those suites.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';

import { expectLines, expectText, expectValues } from './expected.js';
import { Home, sample, samplePath } from './program.js';

test('no sample has changed', () => {
  const checksum = (name) => createHash('sha256').update(sample(name)).digest('hex');
  const files = readdirSync(samplePath(''), { withFileTypes: true }).filter((file) =>
    file.isFile(),
  );
  expectLines(
    'samples/checksums',
    files.map(({ name }) => `${name} ${checksum(name)}`),
  );
});

test('a record goes on, and keeps its headers', (t) => {
  const home = new Home(t);
  home.write('game.covece', sample('record-1.covece'));
  home.run('resume game.covece --plain --pace instant', '1\nquit\n');
  expectText('samples/record', home.read('game.covece'));
});

test('settings set up the next game', (t) => {
  const home = new Home(t);
  home.write('.config/covece/settings', sample('settings-1'));
  expectText('samples/settings', home.play('--first red --seed 1', ['quit']));
});

test('a table of exact values is used as it is', (t) => {
  const home = new Home(t);
  home.write('.cache/covece/exact-1.table', sample('exact-1.table'));
  expectValues('samples/table', home.json('solve --pieces 1'));
});

test('weights play as they did', (t) => {
  const home = new Home(t);
  home.write('weights.bin', sample('weights-1.bin'));
  const questions = [
    'position red=0,5,12,41 blue=0,0,7,30 green=0,0,2,36 turn=red',
    'eval hard',
    'eval',
    'best 6',
  ];
  expectText('samples/weights', home.talk(questions, '--weights weights.bin'));
  const simulate = 'simulate --red hard --green greedy --games 20 --seed 1 --weights weights.bin';
  expectValues('samples/weights', home.json(simulate));
});

test('a database has its room, and its seat opens with the same key', async (t) => {
  const home = new Home(t);
  execFileSync('sqlite3', ['-bail', home.write('rooms.db', '')], { input: sample('rooms-1.sql') });
  const server = await home.serve('--db rooms.db --keep-days 0');
  const path = `/api/rooms/${(await server.json('/api/codes/02530771')).room}`;
  expectValues('samples/room', await server.json(path));
  expectText('samples/room-record', await (await server.request(`${path}/record?game=1`)).text());
  const { token } = await server.json(`${path}/seats/red`, { body: { key: 'sample' } });
  const body = { rev: 38, action: 'move', move: '17-21' };
  assert.ok((await server.json(`${path}/actions`, { body, token })).rev > 38);
});
