// A better start for a small child.

import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { axeViolations } from './harness/checks.js';
import { control } from './harness/playing.js';
import { Room } from './harness/room.js';
import { scenario } from './harness/scenario.js';

describe('a handicap', { concurrency: true }, () => {
  scenario('is set up with its chances, and starts the game', async (world) => {
    const page = await world.device('/?pace=instant#setup', { serviceWorkers: 'block' });
    await page.getByText('Help a small child').click();
    await page.locator('#handicap-red').selectOption('two-home');
    const words = await page.getByText('instead of 25%').innerText();
    // 100,000 games of four greedy bots give 70%.
    assert.match(words, /wins about [67]\d% of games/);
    assert.deepEqual(await axeViolations(page), []);
    await control(page, 'start').click();
    await page.locator('[data-position^="red=0,1,43,44 "]').waitFor();
  });

  scenario('follows its child to another colour, and the guests are told', async (world) => {
    const setup = { seats: { red: 'human', green: 'human' }, handicap: 'green=home' };
    const room = await Room.open(world.server, setup, { red: 'Ana', green: 'Mila' });
    const { handicap, position } = await room.act('green', { action: 'swap', seat: 'blue' });
    assert.deepEqual([handicap, position], ['blue=home', 'red=0,0,0,0 blue=0,0,1,44 turn=red']);
    const page = await world.device(room.path('red'), { serviceWorkers: 'block' });
    await page.getByText('Handicap for Mila: A piece out, and one home.').waitFor();
  });
});
