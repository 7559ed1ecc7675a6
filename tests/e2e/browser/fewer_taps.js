import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { control, ENDING, MOVE, ROLL } from './harness/playing.js';
import { scenario } from './harness/scenario.js';
import { rollsIn, storedSaves } from './harness/site.js';

const SMALL = { viewport: { width: 320, height: 568 }, serviceWorkers: 'block' };

describe('fewer taps', { concurrency: true }, () => {
  scenario(
    '"roll for me" plays a short game up to a choice, and outlasts a reload',
    async (world) => {
      const page = await world.device('/?pace=instant#setup', SMALL);
      await page.locator('.length small', { hasText: 'min' }).nth(2).waitFor();
      await page.locator('[data-key="length-2"]').check();
      assert.ok(await page.locator('[data-key="pieces-2"]').isChecked());
      await page.screenshot({ path: '/tmp/taps1.png' }); //X
      await control(page, 'start').click();
      await page.locator(ROLL).waitFor();
      await page.keyboard.press('a');
      await page.locator(`${MOVE}, ${ENDING}`).first().waitFor();
      await page.screenshot({ path: '/tmp/taps2.png' }); //X
      assert.ok(rollsIn((await storedSaves(page))[0].record).length > 0);
      await page.reload();
      await page.getByRole('button', { name: 'Roll by hand' }).or(page.locator(ENDING)).waitFor();
    },
  );
});
