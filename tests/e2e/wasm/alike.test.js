// The module and the terminal are one game.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { covece, letBotsPlay, load, playNatively, read, scratch } from './harness.js';

const LEVELS = { red: 'bot:easy', blue: 'bot:medium', green: 'bot:hard', yellow: 'bot:greedy' };
const GAMES = [
  LEVELS,
  { ...LEVELS, rules: 'capture=forced,start=safe,finish=places', pieces: 3 },
  { ...LEVELS, rules: 'tries=one,enter=forced,clear=forced', pieces: 2, head_start: true },
  { red: 'bot:random', green: 'bot:hard', rules: 'tries=stuck,home=jump', first: 'green' },
  { red: 'bot:medium', blue: 'bot:easy', rules: 'tries=opening' },
  { red: 'bot:expert', green: 'bot:hard', position: 'red=20,31 green=3,14 turn=red' },
  { ...LEVELS, purple: 'bot:hard', black: 'bot:random', pieces: 2 },
  { ...LEVELS, rules: 'teams=pairs,start=safe', pieces: 3 },
  {
    ...LEVELS,
    purple: 'bot:expert',
    black: 'bot:hard',
    rules: 'teams=pairs,finish=places',
    pieces: 1,
  },
];
const SHORT = { red: 'bot:hard', green: 'bot:easy', position: 'red=33,38 green=15,36 turn=red' };

const modules = [await load(), await load({ kernel: 'plain' })];
const [module] = modules;

for (const [seed, setup] of GAMES.entries()) {
  test(`the same record from ${Object.values(setup).join(' ')}`, () => {
    const native = playNatively({ ...setup, seed });
    for (const each of modules) {
      const { game, view } = letBotsPlay(each, each.ask('start', { ...setup, seed }));
      assert.equal(view.phase, 'over');
      assert.equal(game.record, native);
    }
  });
}

test('a game with a secret from the module goes on alike in the terminal', () => {
  const [begun, other] = [module.ask('start', LEVELS), module.ask('start', LEVELS)];
  assert.notEqual(begun.view.commit, other.view.commit);
  const midway = module.ask('advance', begun.game);
  writeFileSync(join(scratch, 'moved.covece'), midway.game.record);
  covece(['resume', 'moved.covece', '--plain', '--pace', 'instant']);
  assert.equal(letBotsPlay(module, midway).game.record, read('moved.covece').toString());
  assert.equal(covece(['verify', 'moved.covece']).status, 0);
});

test('the same review', () => {
  const record = playNatively({ ...SHORT, seed: 1 });
  const { job } = module.ask('review', { record });
  const steps = [module.stepReview(job)];
  while ('progress' in steps.at(-1)) {
    steps.push(module.stepReview(job));
  }
  module.freeReview(job);
  assert.ok(steps[0].progress < steps.at(-2).progress);
  assert.deepEqual(steps.at(-1), JSON.parse(covece(['review', 'game.covece', '--json']).stdout));
});

test('the same words for a wrong record, in each language', () => {
  const { record } = module.ask('start', { ...SHORT, seed: 1 }).game;
  const wrong = [
    '',
    Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0xff),
    `${record}red 7 33-40\n`,
    `${record}red 2 5-7\n`,
    `${record}green 2 15-17\n`,
    record.replace('bot:easy', 'bot:genius'),
  ];
  const file = 'wrong.covece';
  for (const bytes of wrong) {
    writeFileSync(join(scratch, file), bytes);
    for (const language of ['en', 'sr', 'sr-Cyrl', 'de']) {
      const { error, message } = module.ask('open', { record: bytes, file, language });
      const { stderr } = covece(['resume', file, '--plain', '--lang', language]);
      assert.equal(error, 'malformed');
      assert.equal(message, stderr.replace(/^covece: /, '').trim());
    }
  }
});
