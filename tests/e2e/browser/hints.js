import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { axeViolations, overflow } from './harness/checks.js';
import { control, MOVE, tap } from './harness/playing.js';
import { Room } from './harness/room.js';
import { scenario } from './harness/scenario.js';

const CHOICE = {
  seats: { red: 'human', green: 'bot:greedy' },
  dice: 'manual',
  position: 'red=0,5,12,41 green=0,0,0,36 turn=red',
};

async function rollFour(world, setup, pace = 'instant') {
  const room = await Room.started(world.server, setup, { red: 'Ana' });
  const path = room.path('red').replace('instant', pace);
  const page = await world.device(path, { viewport: { width: 320, height: 568 } });
  await page.locator('[data-die="4"]').click();
  await page.locator(MOVE).first().waitFor();
  return page;
}

describe('hints', { concurrency: true }, () => {
  scenario('a hint marks the best move, and chances wait for the piece', async (world) => {
    const page = await rollFour(world, CHOICE, 'slow');
    assert.equal(await page.locator('.chance').count(), 0);
    await control(page, 'menu').click();
    await page.getByText('Winning chances').click();
    await page.keyboard.press('Escape');
    const before = await page.locator('.chance.red').textContent();

    await control(page, 'hint').click();
    assert.match(await page.locator('.hint').innerText(), /back to its base[^]*\d%[^]*\d%/);
    assert.deepEqual(await overflow(page, ['.board', '.hint', '.prompt']), []);
    assert.deepEqual(await axeViolations(page), []);

    // Notes how much the log had told by the time that the chances changed.
    const watch = await page.evaluateHandle((before) => {
      const told = new Promise((resolve) => {
        new MutationObserver(() => {
          if (document.querySelector('.chance.red')?.textContent !== before) {
            resolve(document.querySelector('.log').textContent);
          }
        }).observe(document.body, { childList: true, subtree: true });
      });
      return { told };
    }, before);
    await tap(page.locator('[data-move="12x16"]:has(.best)'));
    assert.match(await watch.evaluate(({ told }) => told), /captures/);
    assert.equal(await page.locator('.hint').count(), 0);
  });

  scenario('there is none where the host has turned them off', async (world) => {
    const page = await rollFour(world, { ...CHOICE, hints: false });
    assert.equal(await control(page, 'hint').count(), 0);
    await page.keyboard.press('h');
    await page.locator('.notice', { hasText: 'The host has turned hints off.' }).waitFor();
  });
});
