// What the built-in network decides. expected/network/ is recorded again when data/weights.bin is
// retrained, and at no other time.

import { test } from 'node:test';

import { expectText, expectValues } from './expected.js';
import { Home } from './program.js';

const LATE = '--position "red=12,25,33,44 green=9,28,35,43 turn=red"';

for (const level of ['easy', 'medium', 'hard', 'expert']) {
  test(`a game of the ${level} bot`, (t) => {
    const flags = `--red bot:${level} --green bot:greedy ${LATE} --seed 1`;
    expectText(`network/${level}`, new Home(t).play(flags));
  });
}

test('simulations', (t) => {
  const home = new Home(t);
  const simulate = 'simulate --seed 1 --threads 2';
  const levels = `${simulate} --red easy --blue medium --green hard --games 40 --rules finish=places`;
  expectText(
    'network/simulate',
    home.transcript([levels, `${simulate} --red expert --green hard ${LATE} --games 4`]),
  );
  const withoutLuck = `${simulate} --red greedy --green random ${LATE} --games 20 --without-luck`;
  expectValues('network/without-luck', home.json(withoutLuck));
});

test('the engine', (t) => {
  const questions = [
    'position red=0,5,12,41 blue=0,0,7,30 green=0,0,2,36 turn=red',
    ...['eval hard', 'eval', 'best 6 easy', 'best 6 medium', 'best 6 hard', 'best 6'],
  ];
  expectText('network/engine', new Home(t).talk(questions));
});

test('a hint', (t) => {
  const flags =
    '--red Ana --green Boris --position "red=0,5,12,41 green=0,0,0,36 turn=red" --dice 4';
  expectText('network/hint', new Home(t).play(flags, ['chances on', '', 'hint', 'quit']));
});

test('a review', (t) => {
  const home = new Home(t);
  home.play(`--red bot:random --green bot:greedy ${LATE} --seed 2`);
  expectText('network/review', home.transcript(['review game.covece']));
});
