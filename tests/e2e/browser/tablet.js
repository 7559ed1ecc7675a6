import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { axeViolations, overflow } from './harness/checks.js';
import { control, MOVE, tap } from './harness/playing.js';
import { Room } from './harness/room.js';
import { scenario } from './harness/scenario.js';

const FOUR = {
  seats: { red: 'human', blue: 'human', green: 'human', yellow: 'human' },
  rules: 'tries=one',
  dice: 'manual',
  first: 'red',
};
const NAMES = { red: 'Ana', blue: 'Đorđe', green: 'Baka', yellow: 'Љиљана' };

/** Which way the prompt lies from the board, and which way the foot of its text points. */
function bearings() {
  const prompt = document.querySelector('.prompt');
  const box = prompt.getBoundingClientRect();
  const side = (offset) => Math.sign(Math.round(offset / 100)) + 0;
  const { c, d } = new DOMMatrix(getComputedStyle(prompt).transform);
  return {
    lies: [
      side(box.x + box.width / 2 - innerWidth / 2),
      side(box.y + box.height / 2 - innerHeight / 2),
    ],
    faces: [Math.round(c) + 0, Math.round(d) + 0],
  };
}

describe('a tablet lying flat', () => {
  scenario('turns the die and the prompt to each seat in turn', async (world) => {
    const room = await Room.started(world.server, FOUR, NAMES);
    const path = room.path(...Object.keys(NAMES));
    const page = await world.device(path, { viewport: { width: 1024, height: 768 } });
    await control(page, 'flat').click();
    await page.locator('.edge.red').waitFor();
    const edges = { red: [-1, 0], blue: [0, -1], green: [1, 0], yellow: [0, 1] };
    for (const [colour, edge] of Object.entries(edges)) {
      await page.locator(`.prompt.${colour}.asks-type`).waitFor();
      assert.deepEqual(await page.evaluate(bearings), { lies: edge, faces: edge });
      assert.deepEqual(await overflow(page, ['.board', '.prompt']), []);
      await page.locator('[data-die="2"]').click();
    }
    assert.deepEqual(await axeViolations(page), []);
  });

  scenario('shows a hint in front, and its X closes it', async (world) => {
    const seats = { red: 'human', green: 'human' };
    const setup = { seats, dice: 'manual', position: 'red=2,12 green=0,36 turn=red' };
    const room = await Room.started(world.server, setup, { red: 'Ana', green: 'Baka' });
    const viewport = { width: 1024, height: 768 };
    const page = await world.device(room.path('red', 'green'), { viewport });
    await control(page, 'flat').click();
    await page.locator('[data-die="4"]').click();
    await page.locator(MOVE).first().waitFor();
    await control(page, 'hint').click();
    await page.locator('.hint-reason').click();
    await tap(page.locator('.hint .icon-button'));
    await page.locator('.hint').waitFor({ state: 'detached' });
    assert.equal(await page.locator('dialog').count(), 0);
  });
});
