import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { axeViolations, overflow } from './harness/checks.js';
import { control, MOVE, ROLL } from './harness/playing.js';
import { Room } from './harness/room.js';
import { scenario } from './harness/scenario.js';
import { until } from './harness/wait.js';

const faceOf = (page, colour) => page.locator(`[data-seat-face="${colour}"]`);

/** The fills of a face, which tell it from the others. */
const coloursOf = (face) =>
  face.evaluate((element) =>
    [...element.querySelectorAll('path')].map((path) => path.getAttribute('fill')),
  );

const LION = '#f8cd6b';

async function pickLion(page) {
  await control(page, 'face').click();
  await page.getByRole('radio', { name: 'Lion' }).click();
}

describe('faces', () => {
  scenario('one chosen in the set-up lasts, and each bot on offer has its own', async (world) => {
    const page = await world.device('/?pace=instant');
    await control(page, 'setup').click();
    const drawn = new Set();
    for (const colour of ['blue', 'green', 'yellow']) {
      for (const level of ['expert', 'hard', 'medium', 'easy']) {
        await page.locator(`[data-key="seat-${colour}"]`).selectOption(`bot:${level}`);
        drawn.add(await page.locator(`.row.${colour} > .face`).innerHTML());
      }
    }
    assert.equal(drawn.size, 12);
    await pickLion(page);
    await page.getByLabel('Name (red)').fill('Mila');
    assert.deepEqual(await axeViolations(page), []);
    await control(page, 'start').click();
    await page.locator(`${ROLL}, ${MOVE}`).first().waitFor();
    await page.reload();
    assert.ok((await coloursOf(faceOf(page, 'red'))).includes(LION));
    const names = await page.locator('.player').allTextContents();
    assert.deepEqual(names, ['Mila ', 'Zeka easy', 'Meda easy', 'Maca easy']);
  });

  scenario('the others see one chosen on joining, its capture and its reaction', async (world) => {
    const seats = { red: 'human', green: 'human' };
    const setup = { seats, dice: 'manual', position: 'red=0,25 green=0,1 turn=green' };
    const room = await Room.open(world.server, setup, { red: 'Ana' });
    const guest = await world.device(room.path());
    await guest.getByLabel('Your name').fill('Mila');
    await pickLion(guest);
    await control(guest, 'join').click();
    await until('the face', async () => (await room.view()).seats.green.face === 'lion');
    await room.start();

    const ana = await world.device(room.path('red').replace('instant', 'fast'), {
      viewport: { width: 320, height: 568 },
    });
    await ana.locator('.player.green.lit').waitFor();
    assert.ok((await coloursOf(faceOf(ana, 'green'))).includes(LION));
    assert.deepEqual(await overflow(ana, ['.board', '.player']), []);

    // These pass by themselves, so they are noted as they come.
    await ana.evaluate(() => {
      window.seen = new Set();
      const note = () => {
        window.seen.add(document.querySelector('[data-seat-face="red"]').dataset.mood);
        window.seen.add(document.querySelector('.flying')?.dataset.picture);
      };
      new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
    });
    await guest.locator('[data-die="4"]').click();
    await ana.waitForFunction(() => window.seen.has('wince'));
    await control(guest, 'react').click();
    await guest.locator('[data-reaction="lucky"]').click();
    await ana.waitForFunction(() => window.seen.has('lucky'));

    await control(guest, 'menu').click();
    await control(guest, 'faces').click();
    await guest.getByRole('radio', { name: 'Panda' }).click();
    await until('the change', async () => (await room.view()).seats.green.face === 'panda');
  });
});
