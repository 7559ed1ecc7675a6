import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LeftOut } from '../../../web/js/backend/local/wasm_module.js';
import { covece, load, loadFirst } from './harness.js';

const module = await load();
const arrange = (position, fields) => module.ask('arrange', { position, ...fields });
const byHand = (position, rules) => arrange(position, { rules, by_hand: true });
const CAPTURE = 'red=0,5,12,41 green=0,0,0,36 turn=red';

test('the moves are ranked as the hint command ranks them', () => {
  const teams = 'red=49,50 blue=0,7 yellow=3,20 purple=0,9 turn=red done=red';
  for (const [position, rules] of [
    [CAPTURE, 'tries=one'],
    [teams, 'board=six,teams=pairs'],
  ]) {
    const flags = ['--position', position, '--rules', rules, '--die', '4', '--json'];
    const hint = JSON.parse(covece(['hint', ...flags]).stdout);
    const { moves } = module.ask('analyse', { position, rules, die: 4 });
    assert.deepEqual(
      moves.map(({ move, chance }) => ({ move, chance })),
      hint.moves,
    );
    assert.deepEqual(moves[0].reason, hint.reason);
  }
});

test('a move and a pass say where they lead', () => {
  const { moves } = module.ask('analyse', { position: CAPTURE, die: 4 });
  assert.equal(moves[0].after, 'red=0,5,16,41 green=0,0,0,0 turn=green');
  const { pass } = module.ask('analyse', { position: 'red=39 green=3 turn=red', die: 5 });
  assert.deepEqual([pass.after, pass.refusals], ['red=39 green=3 turn=green', ['overshoot']]);
});

test('an impossible position can be drawn, and names both pieces', () => {
  const { position, problem } = arrange('red=25,0 green=5,0 turn=red');
  assert.equal(position, 'red=0,25 green=0,5 turn=red');
  assert.deepEqual([problem.found, problem.expected], ['red=25', 'green=5']);
  assert.equal(module.ask('analyse', { position }).error, 'malformed');
});

test('what cannot be drawn is refused with a reason', () => {
  for (const [position, fields, why] of [
    ['', {}, /two seats/],
    ['red=0 green', {}, /green/],
    ['red=0 green=42 turn=red', {}, /past the end/],
    ['red=0 black=0 turn=red', { rules: 'board=four' }, /larger board/],
    [CAPTURE, { die: 7 }, /7/],
    [CAPTURE, { rules: 'dragons' }, /dragons/],
  ]) {
    assert.match(arrange(position, fields).message, why);
  }
});

test('after a change by hand, the rest of the position follows the pieces', () => {
  for (const [given, rules, settled] of [
    ['red=41 green=3 turn=red', '', 'red=41 green=3 done=red'],
    ['red=40 green=3 done=red', '', 'red=40 green=3 turn=red'],
    ['red=4 green=3 turn=blue done=blue', '', 'red=4 green=3 turn=green'],
    ['red=4 green=0 turn=red missed=2 returned=red', '', 'red=4 green=0 turn=red'],
    ['red=0 green=0 turn=red missed=2', '', 'red=0 green=0 turn=red missed=2'],
    [
      'red=41 blue=2 green=41 yellow=2 turn=red done=green',
      'finish=places',
      'red=41 blue=2 green=41 yellow=2 turn=blue done=green,red',
    ],
  ]) {
    const { position, problem } = byHand(given, rules);
    assert.deepEqual([position, problem], [settled, undefined]);
  }
});

test('the first module has none of it', async () => {
  const first = await loadFirst();
  assert.throws(() => first.ask('arrange', { position: CAPTURE }), LeftOut);
});
