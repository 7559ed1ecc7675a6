// The engine, the solver, and hints and reviews from exact values. These never change.

import { test } from 'node:test';

import { expectFields, expectText, expectValues } from './expected.js';
import { Home, sample } from './program.js';

const TWO_PIECES = '--position "red=4,30 green=27,42 turn=red"';

test('the engine', (t) => {
  const questions = [
    ['show', 'rules capture=forced', 'position red=0,9,38 green=0,1,33 turn=red', 'moves 4'],
    ['play 4 38-42', 'play 4 9x13', 'best 6 greedy', 'best 6 random', 'moves 6', 'show', 'perft 4'],
    ['rules', 'position red=0,0 blue=0,0 yellow=0,0 turn=blue', 'moves 3', 'play 3 -', 'perft 5'],
    ['position red=4,30 green=27,42 turn=red', 'eval exact', 'eval', 'best 3 exact', 'best 3'],
    ['position red=40 green=1 turn=red', 'play 1 40-41', 'eval', 'moves 1', 'nonsense', ''],
  ];
  expectText('study/engine', new Home(t).talk(questions.flat()));
});

test('the solver', (t) => {
  const home = new Home(t);
  const solve = 'solve --pieces 1 --threads 1';
  expectText('study/solve', home.transcript([solve, `${solve} --head-start`]));
  const rules = ['tries=one', 'tries=opening', 'start=safe'];
  const solutions = rules.map((rule) => home.json(`${solve} --rules ${rule}`));
  expectFields('fields/solve', ...solutions);
  const chances = solutions.map((solution) => [solution.position, solution.first_player]);
  expectValues('study/solve-rules', chances);
});

test('a hint', (t) => {
  const flags = `--red Ana --green bot:exact ${TWO_PIECES} --dice 3`;
  expectText('study/hint', new Home(t).play(flags, ['', 'hint', 'quit']));
});

test('a review, and the check of the dice', (t) => {
  const home = new Home(t);
  home.play(
    '--red bot:random --green bot:greedy --position "red=4,20 green=9,27 turn=red" --seed 4',
  );
  expectText('study/review', home.transcript(['review game.covece', 'verify game.covece']));
  expectValues('study/review', home.json('review game.covece'));
  expectValues('study/verify', home.json('verify game.covece'));
});

test('the check of dice that were changed', (t) => {
  const home = new Home(t);
  home.write(
    'game.covece',
    String(sample('record-1.covece')).replace('red 2 17-19', 'red 1 17-18').split('green 4')[0],
  );
  const { status, stdout } = home.attempt('verify game.covece --json');
  expectValues('study/verify-changed', { status, ...JSON.parse(stdout) });
});

test('the history', (t) => {
  const home = new Home(t);
  const head = 'covece 1\nred: Ana\ngreen: bot:greedy\nposition: red=40 green=40 turn=red\n';
  const games = { won: 'red 1 40-41', stopped: 'ended: agreed', damaged: 'red 1 40-44' };
  for (const [name, line] of Object.entries(games)) {
    home.write(`.local/share/covece/games/${name}.covece`, `${head}${line}\n`);
  }
  expectFields('fields/history', home.json('history'));
});
