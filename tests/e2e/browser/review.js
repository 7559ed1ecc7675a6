import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { axeViolations, overflow } from './harness/checks.js';
import { control, playToTheEnd, ROLL } from './harness/playing.js';
import { Room, viewAt } from './harness/room.js';
import { scenario } from './harness/scenario.js';

const MISSED_CAPTURE = `covece 1
red: <b>Ana
green: bot:greedy
position: red=0,5,12,41 green=0,0,0,36 turn=red

red 4 5-9
green 2 36-38
red 1 9-10
`;

/** An unfinished record would go on as a game. */
const ENDED = `${MISSED_CAPTURE}ended: agreed\n`;

const caption = (page, text) => page.locator('.caption', { hasText: text }).waitFor();

/** Runs in the page. */
function drop(text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], 'game.covece'));
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
}

describe('the review', { concurrency: true }, () => {
  scenario('opens from the end card, and its link outlives a rematch', async (world) => {
    const room = await Room.againstBot(world.server, 'red=38 green=36 turn=red');
    const page = await world.device(room.path('red'));
    await playToTheEnd(page);
    const { rolls } = await room.view();
    await control(page, 'review').click();
    const story = await page.locator('.review-story p').textContent();
    assert.match(story, /wins/);
    const link = page.url();
    await page.goBack();
    await control(page, 'rematch').click();
    await page.locator('.game:not(.over)').waitFor();

    await page.goto(link);
    assert.equal(await page.locator('.review-story p').textContent(), story);
    await page.keyboard.press('Home');
    await caption(page, `Roll 0 of ${rolls}`);
    await page.keyboard.press('ArrowRight');
    await caption(page, 'Roll 1 of');
    await page.keyboard.press('Home');
    await page.keyboard.press('Space');
    await caption(page, `Roll ${rolls} of`);
    await page.locator('.graph').click({ position: { x: 1, y: 20 } });
    await caption(page, 'Roll 0 of');
  });

  scenario('shows the better move of a dropped record, and plays on from it', async (world) => {
    const page = await world.device('/?pace=instant', { viewport: { width: 320, height: 568 } });
    await control(page, 'quick-start').waitFor();
    await page.evaluate(drop, ENDED);
    await page.getByRole('button', { name: '<b>Ana misses a better move' }).first().click();
    await caption(page, 'The better move captures a green piece.');
    assert.equal(await page.locator('.board .move-way').count(), 2);
    assert.deepEqual(await overflow(page), []);
    assert.deepEqual(await axeViolations(page), []);

    await control(page, 'try-again').click();
    await page.locator(ROLL).waitFor();
    const { record, seats } = await viewAt(world.server, page);
    assert.match(record, /^position: red=0,5,16,41 green=0,0,0,0 turn=green$/m);
    assert.equal(seats.red.name, '<b>Ana');
  });

  scenario('names the line of a wrong record, and takes another', async (world) => {
    const page = await world.device('/#review');
    const choose = (buffer) =>
      page.locator('[type=file]').setInputFiles({ name: 'a.covece', mimeType: '', buffer });
    await choose(Buffer.from(`${MISSED_CAPTURE}green 7 -\n`));
    assert.match(await page.getByRole('alert').innerText(), /^a\.covece:9: /);
    assert.deepEqual(await axeViolations(page), []);
    await choose(Buffer.from(`\ufeff${ENDED}`, 'utf16le'));
    await caption(page, 'Roll 3 of 3');
  });
});
