// A short game under the real Orca, by its keys and its speech alone. The die is a real one, so that
// the game is the same each time.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { HAS_ORCA, Orca } from './harness/orca.js';
import { Room } from './harness/room.js';
import { inWorld } from './harness/scenario.js';

const SETUP = {
  seats: { red: 'human', green: 'bot:greedy' },
  position: 'red=34,38 green=0,16 turn=red',
  dice: 'manual',
};

const ASKED = /What does the die show\?/;

async function play(orca) {
  /** Gives all that is said after `key`, up to `end`. */
  function answer(key, end) {
    orca.press(key);
    return orca.hear(end);
  }

  await orca.hear(/Focus mode/);
  for (let asked = 0; asked < 2; asked++) {
    await answer('p', /Near your piece on step 34: green is 2 ahead\./);
  }
  assert.match(await answer('2', /The piece on step/), /Ana rolls 2\..* 2 choices\..* step 38/);
  await answer('Left', /step 34 captures a green piece/);
  await answer('h', /Hint: The piece on step 34/);

  await answer('r', /^The rules.* Race your four pieces/);
  const afterSheet =
    (await answer('Escape', /step 34 captures/)) + (await answer('p', /Near your/));
  assert.doesNotMatch(afterSheet, /Hint: |rolls 2|on the track.*Near your.*on the track/);

  assert.match(await answer('space', ASKED), /Ana captures a green piece\. From step 34 to 36\./);
  for (const die of ['1', '2', '3']) {
    assert.match(await answer(die, ASKED), new RegExp(`rolls ${die}: no six\\.`));
  }
  assert.match(await answer('6', ASKED), /Ana rolls 6.* goes into home\. From step 36 to 42\./);
  await answer('3', /Ana wins!/);
}

it('a game is played by ear under Orca', { skip: !HAS_ORCA, timeout: 240000 }, () =>
  inWorld(async (world) => {
    const room = await Room.started(world.server, SETUP, { red: 'Ana' });
    const orca = new Orca(world.server.home);
    world.after(() => orca.close());
    await orca.start();
    try {
      await orca.goto(world.server.url + room.path('red'));
      await play(orca);
    } catch (error) {
      console.error(orca.speech.join('\n'));
      throw error;
    }
  }),
);
