// "Roll for me", skipping ahead, and the choice of a game's length.

import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { control, ENDING, MOVE, playToTheEnd, ROLL, tap, wanted } from './harness/playing.js';
import { Room } from './harness/room.js';
import { scenario } from './harness/scenario.js';
import { importGame, recordFrom, rollsIn, storedSaves } from './harness/site.js';

const SMALL = { viewport: { width: 320, height: 568 }, serviceWorkers: 'block' };
const HOME = '/?pace=instant';
const OPEN = `${HOME}#review`;

/** One piece each brings no choice, and Ana is more than eight rolls from home. */
const RACE = recordFrom('red=1 green=0');

const named = (page, name) => page.getByRole('button', { name });
const rollsSaved = async (page) => rollsIn((await storedSaves(page))[0].record);

async function chooseShort(page) {
  const minutes = page.locator('.length small', { hasText: 'min' }).nth(2);
  await minutes.waitFor();
  const { y, height } = await minutes.boundingBox();
  assert.ok(y > 0 && y + height < SMALL.viewport.height, 'The lengths are above the fold.');
  await page.locator('[data-key="length-short"]').click();
  await page.getByText('Two pieces each.').waitFor();
}

describe('fewer taps', { concurrency: true }, () => {
  scenario('"roll for me" is offered, and leaves the same record as a hand', async (world) => {
    const [byHand, page] = [await world.device(OPEN, SMALL), await world.device(OPEN, SMALL)];
    await importGame(byHand, RACE);
    await playToTheEnd(byHand);
    await importGame(page, RACE);
    while ((await wanted(page)) === 'roll' && !(await named(page, 'Roll for me').isVisible())) {
      await tap(page.locator(ROLL));
    }
    await named(page, 'Roll for me').click();
    await page.locator(ENDING).waitFor();
    assert.deepEqual(await rollsSaved(page), await rollsSaved(byHand));
  });

  scenario('"roll for me" stops at a choice, and outlasts a reload and an undo', async (world) => {
    const page = await world.device(OPEN, SMALL);
    await importGame(page, recordFrom('red=5,25 green=3,0'));
    await page.keyboard.press('a');
    await page.locator(MOVE).nth(1).waitFor();
    await page.reload();
    await page.locator(MOVE).nth(1).waitFor();
    await tap(page.locator(MOVE).last());
    await page.locator('.log li').first().waitFor({ state: 'attached' });
    await page.locator(MOVE).nth(1).waitFor();
    await control(page, 'undo').click();
    await named(page, 'Redo').click();
    await named(page, 'Roll by hand').click();
    await tap(page.locator(MOVE).last());
    assert.equal(await wanted(page), 'roll');
  });

  scenario('a tap in the turn of a bot spends no roll', async (world) => {
    const page = await world.device('/?pace=slow#review', SMALL);
    await importGame(page, RACE);
    // Pressed in the page, since the turn could be over before a tap from here arrived.
    await page.evaluate(() => {
      const prompt = globalThis.document.querySelector('.prompt');
      const watcher = new globalThis.MutationObserver(() => {
        if (prompt.matches('.green')) {
          watcher.disconnect();
          prompt.querySelector('.roll-button').click();
          globalThis.hurried = true;
        }
      });
      watcher.observe(prompt, { attributeFilter: ['class'] });
    });
    do {
      await tap(page.locator(ROLL));
      await page.locator('[data-action="roll"][aria-disabled="true"]').waitFor();
      await page.locator(ROLL).waitFor();
    } while (!(await page.evaluate('self.hurried')));
    assert.match((await rollsSaved(page)).at(-1), /^green/);
  });

  scenario('a set-up begins with the length', async (world) => {
    const page = await world.device(`${HOME}#setup`, SMALL);
    await page.locator('[data-key="length-usual"]:checked').waitFor();
    await page.locator('[data-key="length-long"]').click();
    await page.getByText('until everyone has a place').waitFor();
    assert.equal(await page.locator('#rule-finish').inputValue(), 'places');
    await chooseShort(page);
    assert.ok(await page.locator('[data-key="pieces-2"]').isChecked());
    await page.locator('[data-key="pieces-1"]').check();
    await page.locator('[data-key^="length-"]:checked').waitFor({ state: 'detached' });
    await page.goto(HOME);
    await control(page, 'friends').click();
    await chooseShort(page);
    await page.getByLabel('Your name').fill('Ana');
    await control(page, 'invite').click();
    await page.getByText('Everyone has 2 pieces').waitFor();
    await control(page, 'change-rules').click();
    await chooseShort(page);
  });

  scenario('in a room, the server takes over the rolling', async (world) => {
    const room = await Room.againstBot(world.server, 'red=20 green=0 turn=red');
    const page = await world.device(room.path('red'), SMALL);
    await control(page, 'menu').click();
    await page.getByRole('switch', { name: 'Roll for me' }).click();
    await page.locator(ENDING).waitFor();
    assert.equal((await room.view()).phase, 'over');
  });
});
