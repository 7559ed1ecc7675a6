// What a screen reader is given. orca.js tries the same under a real one.

import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { DESKTOP } from './harness/chromium.js';
import { Room } from './harness/room.js';
import { scenario } from './harness/scenario.js';

const utterances = (page) => page.getByRole('log', { includeHidden: true }).locator('p');

/** Waits for an utterance that has `words`, and gives all of it. */
const heard = (page, words) => utterances(page).filter({ hasText: words }).last().textContent();

async function atTheDie(world, position) {
  const room = await Room.againstBot(world.server, position);
  const page = await world.device(room.path('red'), DESKTOP);
  await heard(page, 'Turn: Ana');
  return page;
}

describe('by ear', { concurrency: true }, () => {
  scenario('the die and the number of choices come before the first move', async (world) => {
    const page = await atTheDie(world, 'red=2,12 green=0,0 turn=red');
    const toolbar = page.getByRole('toolbar', { name: 'Game' });
    await toolbar.locator('[data-action="roll"]:focus').waitFor();
    await page.keyboard.press('Space');
    const moves = page.getByRole('group', { name: /2 choices\.$/ });
    await moves.locator('[data-move]:focus').waitFor();
    const before = [
      ...(await utterances(page).allTextContents()),
      await moves.getAttribute('aria-label'),
    ];
    assert.match(before.join(' '), /^Turn: Ana\..* Ana rolls \d\..* 2 choices\.$/);
    assert.equal(await toolbar.getAttribute('aria-owns'), await moves.getAttribute('id'));
  });

  scenario('the position tells who is near, each time, and not after a sheet', async (world) => {
    const page = await atTheDie(world, 'red=2,25 green=3,9 turn=red');
    const near = 'Near your piece on step 25: green is 2 behind, green is 4 ahead.';
    const answers = utterances(page).filter({ hasText: near });
    for (const asked of [0, 1]) {
      await page.keyboard.press('p');
      await answers.nth(asked).waitFor({ state: 'attached' });
    }
    assert.notEqual(...(await answers.allTextContents()));

    await page.keyboard.press('m');
    await page.getByRole('dialog', { name: 'Menu' }).and(page.locator(':focus')).waitFor();
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    assert.equal(await utterances(page).count(), 0);
  });

  scenario('a backlog is one utterance, which keeps the capture and the turn', async (world) => {
    const seats = { red: 'human', blue: 'human', green: 'human', yellow: 'human' };
    const setup = { seats, position: 'red=22 blue=0 green=1 yellow=1 turn=green', dice: 'manual' };
    const names = { red: 'Ana', blue: 'Boris', green: 'Vera', yellow: 'Goran' };
    const room = await Room.started(world.server, setup, names);
    const page = await world.device(room.path('blue'), DESKTOP);
    await heard(page, 'Turn: Vera');
    // What happens behind a sheet waits for it to close.
    await page.keyboard.press('m');
    await page.getByRole('dialog').waitFor();
    async function play(colour, ...dice) {
      for (const die of dice) {
        await room.act(colour, { action: 'roll', die });
        const [move] = (await room.view()).moves;
        await (move && room.act(colour, { action: 'move', move }));
      }
    }
    await play('green', 1);
    await play('yellow', 6, 6, 6, 6, 6, 1);
    await play('red', 1, 2, 3);
    await page.locator('.prompt.blue.ours').waitFor({ state: 'attached' });
    await page.keyboard.press('Escape');
    const backlog = await heard(page, 'Turn: Boris');
    assert.match(backlog, /Vera .*captures a red piece\..* Turn: Boris\./);
    assert.ok(backlog.length < 250, backlog);
  });

  scenario('a vain try is one short sentence', async (world) => {
    const setup = { seats: { red: 'human', green: 'bot:easy' }, dice: 'manual' };
    setup.position = 'red=0 green=0 turn=red';
    const room = await Room.started(world.server, setup, { red: 'Ana' });
    const page = await world.device(room.path('red'), DESKTOP);
    await heard(page, 'Turn: Ana');
    await page.keyboard.press('4');
    assert.doesNotMatch(await heard(page, 'Ana rolls 4: no six.'), /Turn: |needs? a six/);
    await heard(page, '2 tries left.');
  });
});
