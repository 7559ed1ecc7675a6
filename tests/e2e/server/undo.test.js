import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Server, TWO_PEOPLE } from './harness.js';

const REAL_DIE = { seats: TWO_PEOPLE.seats, dice: 'manual' };

test('the plan of an undo can be asked for, and its proposal has it too', async (t) => {
  const server = await Server.open(t);
  const room = await server.game({ ...REAL_DIE, position: 'red=5,20 green=0,0 turn=red' });
  await room.act('red', 'roll', { die: 2 });
  const { rev } = await room.act('red', 'move', { move: '5-7' });
  const plan = { roll: 1, colour: 'red', die: 2, later_rolls: 0, choosers: [], far: false };
  assert.deepEqual(await room.view('/undo?seats=red,green'), { rev, kind: 'choice', ...plan });
  const { proposal } = await room.act('red', 'undo', { wrong_number: true });
  assert.deepEqual(proposal.undo, { kind: 'number', ...plan });
  const view = await room.act('green', 'undo');
  assert.deepEqual([view.phase, view.rolls], ['roll', 0]);
});

test('a wrong number for who starts is taken back, also once that is settled', async (t) => {
  const room = await (await Server.open(t)).game(REAL_DIE);
  await room.act('red', 'roll', { die: 5 });
  await room.act('green', 'roll', { die: 2 });
  await room.act('green', 'undo', { wrong_number: true });
  const { opening, opening_next } = await room.act('red', 'undo');
  assert.deepEqual([opening.length, opening_next], [1, 'green']);
  assert.equal((await room.act('green', 'roll', { die: 6 })).turn, 'green');
});
