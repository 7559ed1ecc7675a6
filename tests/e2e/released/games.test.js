// Games and simulations that the network has no part in. These never change.

import { test } from 'node:test';

import { expectText, expectValues } from './expected.js';
import { Home } from './program.js';

const LATE =
  '--position "red=0,9,30,44 blue=0,3,35,43 green=1,14,38,44 yellow=0,22,39,42 turn=red"';
const LATE_FOR_TWO = '--position "red=0,12,30,44 green=0,3,35,43 turn=red"';
const PAIR = '--red bot:greedy --green bot:random';
const FOUR = `${PAIR} --blue bot:random --yellow bot:greedy`;

const HOUSE_RULES = [
  'tries=opening',
  'tries=stuck',
  'tries=one',
  'enter=forced',
  'clear=forced',
  'capture=forced',
  'home=jump',
  'start=safe',
  'finish=places',
];

const GAMES = {
  traditional: [`${PAIR} --seed 7`],
  'four-seats': [`${FOUR} --pieces 1 --head-start --rules finish=places --seed 2`],
  'forced-moves': [
    `${PAIR} ${LATE_FOR_TWO} --rules enter=forced,clear=forced,capture=forced,tries=stuck --seed 3`,
  ],
  lenient: [`${PAIR} ${LATE_FOR_TWO} --rules home=jump,start=safe,tries=opening --seed 4`],
  latin: [`${PAIR} --pieces 1 --first green --rules tries=one --lang sr --seed 5`],
  cyrillic: [`${PAIR} --pieces 1 --lang sr-Cyrl --seed 6`],
  exact: ['--red bot:exact --green bot:greedy --position "red=20,31 green=8,35 turn=red" --seed 8'],
  undo: [
    '--red Ana --green bot:greedy --position "red=3,12 green=9,20 turn=red" --seed 9',
    ['', '1', '', '2', 'undo', '1', 'position', 'board', 'log', '', '1', 'end', 'yes', 'quit'],
  ],
  'real-die': [
    '--red Ana --green Boris --pieces 2 --dice manual',
    ['3', '3', '5', '2', '6', '4', 'undo', '', '1', '6', '3', 'dice', 'quit'],
  ],
  'given-rolls': [
    '--red Ana --green bot:greedy --position "red=0,5,12,41 green=0,0,0,36 turn=red" --dice 4,1,1,6,2,3',
    ['41-45', '12-16', '1'],
  ],
};

for (const [name, [flags, typed]] of Object.entries(GAMES)) {
  test(`the game "${name}"`, (t) => expectText(`games/${name}`, new Home(t).play(flags, typed)));
}

test('a game that is resumed goes on with the same dice', (t) => {
  const home = new Home(t);
  home.play('--red Ana --green bot:random --pieces 1 --head-start --seed 11', ['', '', 'quit']);
  const output = home.run('resume game.covece --plain --pace instant', '\n\n\nquit\n');
  const replay = home.transcript(['replay game.covece --position']);
  expectText('games/resumed', `${home.read('game.covece')}\n${output}\n${replay}`);
});

test('simulations on the tuned path', (t) => {
  const simulate = 'simulate --games 300 --seed 1 --threads 2';
  const home = new Home(t);
  const setups = ['--pieces 4', `${PAIR} --pieces 2 --head-start --first green`, `${FOUR} ${LATE}`];
  expectText('simulate/tuned', home.transcript(setups.map((flags) => `${simulate} ${flags}`)));
  const byRule = HOUSE_RULES.map((rule) => home.json(`${simulate} ${FOUR} --rules ${rule}`));
  expectValues('simulate/tuned-rules', byRule);
});

test('simulations on the plain path', (t) => {
  const simulate = 'simulate --red exact --green greedy --games 100 --seed 1 --threads 2';
  const home = new Home(t);
  expectText('simulate/plain', home.transcript([`${simulate} --pieces 2`]));
  const byRule = HOUSE_RULES.map((rule) => home.json(`${simulate} --pieces 1 --rules ${rule}`));
  expectValues('simulate/plain-rules', byRule);
});
