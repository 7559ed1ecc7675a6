import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LeftOut } from '../../../web/js/backend/local/wasm_module.js';
import { letBotsPlay, load, loadFirst, readVersioned } from './harness.js';

const module = await load();
const DUEL = { red: 'Ana', green: 'bot:hard', position: 'red=5,12 green=3,9 turn=red', seed: 1 };
const FORBIDDEN = { error: 'against_rules' };

test('a roll, its hint, its move, and an undo that brings the same roll back', () => {
  const { game } = module.ask('start', DUEL);
  assert.deepEqual(module.ask('undo', game), FORBIDDEN);
  assert.deepEqual(module.ask('hint', game), FORBIDDEN);
  const rolled = module.ask('roll', game);
  assert.deepEqual(module.ask('roll', rolled.game), FORBIDDEN);
  assert.deepEqual(module.ask('move', { ...rolled.game, move: '20-21' }), FORBIDDEN);
  const [{ move }] = module.ask('hint', rolled.game).moves;
  const moved = module.ask('move', { ...rolled.game, move });
  assert.deepEqual([moved.view.reset, moved.view.log[0].move], [false, move]);
  assert.deepEqual(moved.view.undoable, ['red']);
  assert.equal(module.ask('chances', { ...moved.game, from: 0 }).positions.length, 2);
  const { view } = module.ask('undo', { ...letBotsPlay(module, moved).game, choice: true });
  assert.deepEqual([view.reset, view.die, view.rolls], [true, rolled.view.die, 0]);
});

test('only what needs the weights waits for them', async () => {
  const early = await load({ weights: false });
  const rolled = early.ask('roll', early.ask('start', DUEL).game);
  assert.equal(rolled.view.phase, 'move');
  assert.deepEqual(early.ask('hint', rolled.game), { needs_weights: true });

  const bots = { ...DUEL, red: 'bot:expert' };
  const waiting = early.ask('advance', early.ask('start', bots).game);
  assert.equal(waiting.view.phase, 'move');
  assert.deepEqual(early.ask('advance', waiting.game), { needs_weights: true });
  assert.throws(() => early.takeWeights(readVersioned('weights.bin').fill(0, 900, 999)), /damaged/);
});

test('each game asks for its own weights, and needs no others', async () => {
  const early = await load({ weights: false });
  const setup = { ...DUEL, rules: 'board=six' };
  const asked = { needs_weights: true, file: 'six-and-teams.bin' };
  assert.deepEqual(early.ask('start', setup), asked);
  const { game } = early.ask('roll', early.ask('start', { ...setup, green: 'bot:medium' }).game);
  for (const call of ['hint', 'chances', 'review']) {
    assert.deepEqual(early.ask(call, game), asked);
  }
  early.takeWeights(readVersioned('six-and-teams.bin'));
  assert.deepEqual(early.ask('hint', game), module.ask('hint', game));
  assert.deepEqual(early.ask('chances', early.ask('start', DUEL).game), { needs_weights: true });
});

test('a real die settles who starts, over several calls', () => {
  let outcome = module.ask('start', { red: 'Ana', green: 'bot:easy', dice: 'manual' });
  assert.deepEqual(module.ask('roll', outcome.game), FORBIDDEN);
  assert.equal(module.ask('roll', { ...outcome.game, die: 7 }).error, 'malformed');
  for (const [turn, die] of [3, 3, 2, 5].entries()) {
    assert.equal(outcome.view.opening_next, turn % 2 === 0 ? 'red' : 'green');
    outcome = module.ask('roll', { ...outcome.game, die });
  }
  const { view } = module.ask('open', outcome.game);
  assert.deepEqual([view.turn, view.opening_next, view.dice], ['green', null, 'manual']);
  assert.deepEqual(view.opening.at(-1), { colour: 'green', die: 5, round: 1 });
});

test('a rematch keeps the score, and an ended game stays ended', () => {
  const start = module.ask('start', { red: 'bot:easy', blue: 'bot:easy', pieces: 1, seed: 2 });
  assert.deepEqual(module.ask('rematch', start.game), FORBIDDEN);
  const over = letBotsPlay(module, start);
  const next = module.ask('rematch', over.game);
  assert.deepEqual([next.view.rolls, next.view.seats[over.view.winner].wins], [0, 1]);
  assert.notEqual(next.view.commit, over.view.commit);
  const ended = module.ask('end', next.game);
  assert.deepEqual([ended.view.phase, ended.view.winner], ['over', null]);
  assert.deepEqual(module.ask('roll', ended.game), FORBIDDEN);
});

test('a wrong set-up is refused', () => {
  const pair = { red: 'Ana', green: 'Marko' };
  assert.ok(
    module.ask('estimate', pair).rolls > module.ask('estimate', { ...pair, pieces: 1 }).rolls,
  );
  for (const wrong of [{ green: null }, { red: 'A\0seed\0' }, { pieces: 5 }, { rules: 'no' }]) {
    assert.equal(module.ask('start', { ...pair, ...wrong }).error, 'malformed');
  }
});

test('the first module plays a quick start to its end, just as the whole one does', async () => {
  const first = await loadFirst();
  const setup = { red: 'Ana', blue: 'bot:easy', green: 'bot:medium', pieces: 2, seed: 1 };
  let outcome = first.ask('start', setup);
  while (outcome.view.phase !== 'over') {
    const { game, view, botPending } = outcome;
    const call = botPending ? 'advance' : view.phase;
    const fields = { ...game, move: view.moves[0] };
    outcome = first.ask(call, fields);
    assert.deepEqual(outcome, module.ask(call, fields));
  }
  assert.throws(() => first.ask('open', { record: 'covece 9', language: 'sr' }), LeftOut);
});
