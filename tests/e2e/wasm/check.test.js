import assert from 'node:assert/strict';
import { test } from 'node:test';
import { letBotsPlay, load } from './harness.js';

const module = await load({ weights: false });
const bots = { red: 'bot:greedy', green: 'bot:greedy', pieces: 1, seed: 3 };
const started = module.ask('start', bots);
const { game, view } = letBotsPlay(module, started);
const witness = {
  commit: view.commit,
  opening: started.view.opening.map(({ die }) => die).join(''),
  rolls: view.rolls,
};
const check = (record, seen) => module.ask('check', { record, ...witness, ...seen });

test('a true record matches, and its seal is worth what the device saw of it', () => {
  const { result, rolls, seal } = check(game.record);
  assert.deepEqual([result, rolls, seal], ['match', view.rolls, 'seen']);
  assert.equal(check(game.record, { late: true }).seal, 'unseen');
  assert.equal(check(game.record, { salts: 'a1,b2' }).seal, 'dropped');
  assert.equal(check(game.record, { from_device: true }).seal, 'from_device');
});

test('each kind of tampering is named', () => {
  const [line, colour, due] = /^(red|green) (\d)/m.exec(game.record);
  const die = (due % 6) + 1;
  const { wrong } = check(game.record.replace(line, `${colour} ${die}`));
  assert.deepEqual(wrong, { roll: 1, colour, die, expected: Number(due), count: 1 });
  assert.equal(check(game.record.replace(/.*\n$/, '')).reason, 'missing_rolls');
  assert.equal(check(game.record, { opening: '1'.repeat(20) }).reason, 'opening');
  assert.equal(check(game.record, { commit: '0'.repeat(64) }).reason, 'commit');
});

test('an unfinished record without its secret gets new dice, and is then told apart', () => {
  const withoutSecret = game.record.replace(/^secret.*\n/m, '');
  assert.equal(check(withoutSecret).new_dice, false);
  const record = withoutSecret.replace(/.*\n$/, '');
  assert.equal(check(record).new_dice, true);
  const { new_dice, went_on } = check(module.ask('open', { record }).game.record);
  assert.deepEqual([new_dice, went_on], [false, true]);
});

test('an unknown bot is named, and a photo is no record', () => {
  assert.equal(check(game.record.replace('bot:greedy', 'bot:genius')).unknown_bot, 'genius');
  assert.match(
    check(Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 0)).message,
    /this is not a game record/,
  );
});
