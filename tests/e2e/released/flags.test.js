// Every released command still takes its flags. New ones may come.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Home } from './program.js';

const EVERYWHERE = '--plain --lang sr';
const RULES = '--rules home=jump --pieces 2 --head-start';
const SEATS = '--red bot:easy --blue bot:medium --green bot:hard --yellow bot:expert';
const SETUP = `${SEATS} ${RULES} --position "red=0,1 green=0,1 turn=red" --first red --seed 1`;
const LISTEN = '--listen 127.0.0.1:0 --lan';

const COMMANDS = [
  `--seed 1 --pace slow ${LISTEN}`,
  `play ${SETUP} --dice manual --record game.covece --pace normal`,
  'resume game.covece --seed 1 --dice auto --pace fast',
  'replay game.covece --position --pace instant',
  'verify game.covece --json',
  'review game.covece --pace fast --json',
  'history --json',
  `rules ${RULES}`,
  `serve ${LISTEN} --db rooms.db --public-url http://127.0.0.1 --trusted-proxy 127.0.0.1 --log`,
  'serve --metrics 127.0.0.1:0 --keep-days 1 --no-rate-limit',
  'backup copy.db --db rooms.db',
  'copy-rooms rooms.db --db other.db',
  'join 127.0.0.1:0 --code 12345678 --name Ana --seat red --watch --pace fast',
  'site folder',
  `simulate ${SETUP} --games 1 --threads 1 --without-luck --json --weights weights.bin`,
  `solve ${RULES} --endgames --memory 1G --check --anew --value-only --threads 1 --json`,
  'engine --weights weights.bin',
  'train --seed 1 --games 1 --threads 1 --output weights.bin',
  'help play',
];

// With --help every word is read, and nothing is run.
for (const command of COMMANDS) {
  test(`covece ${command}`, (t) => {
    const home = new Home(t);
    home.run(`${command} ${EVERYWHERE} --help`);
    assert.equal(home.attempt(`${command} --no-such-flag --help`).status, 2);
  });
}

test('the short flags, and a value after an equals sign', (t) => {
  const home = new Home(t);
  assert.match(home.run('--version'), /^covece \d+\.\d+/);
  assert.equal(home.run('-V'), home.run('--version'));
  assert.equal(home.run('-h'), home.run('--help'));
  assert.equal(home.run('--pieces=2 rules'), home.run('rules --pieces 2'));
});

test('a wrong value or file gives status 1', (t) => {
  const home = new Home(t);
  for (const command of ['play --pieces 99', 'play --red bot:nobody', 'replay missing.covece']) {
    assert.equal(home.attempt(command).status, 1, command);
  }
});

test('a server reads its flags from the environment too', async (t) => {
  const home = new Home(t);
  home.env.COVECE_PUBLIC_URL = 'https://covece.example.org';
  const about = await (await home.serve()).json('/api/server');
  assert.deepEqual([about.url, about.public], [home.env.COVECE_PUBLIC_URL, true]);
});
