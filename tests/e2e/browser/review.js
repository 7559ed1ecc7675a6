import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { axeViolations, overflow } from './harness/checks.js';
import { control, MOVE, playToTheEnd, ROLL, tap } from './harness/playing.js';
import { Room, viewAt } from './harness/room.js';
import { scenario } from './harness/scenario.js';
import { chooseFile } from './harness/site.js';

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

const MISSED_TWICE = ENDED.replace('red 1 9-10', 'red 6 9-15');

/** Red has a piece home as a handicap, and blue passes up a capture. */
const TEAMS = `covece 1
rules: teams=pairs
red: Ana
blue: Vuk
green: Iva
yellow: Mia
position: red=38,42 blue=17,30 green=10,21 yellow=26,35 turn=blue

blue 3 30-33
green 5 21-26
yellow 2 26-28
ended: agreed
`;

const puzzle = (page, text) => page.locator('.puzzle', { hasText: text }).waitFor();
const whose = (page) => page.locator('.review-whose :checked').inputValue();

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
    await page.getByRole('button', { name: '1 good choice out of 2.' }).click();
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

  scenario('sets the slips as puzzles, for a finger and for keys', async (world) => {
    const page = await world.device('/?pace=instant', { viewport: { width: 320, height: 568 } });
    await control(page, 'quick-start').waitFor();
    await page.evaluate(drop, MISSED_TWICE);
    await control(page, 'learn').click();
    await puzzle(page, '<b>Ana rolls 4.');
    assert.equal(await page.locator('.board .move-way').count(), 0);
    assert.deepEqual(await axeViolations(page), []);
    await tap(page.locator('[data-move="5-9"]'));
    await puzzle(page, /That is the move from the game.*The better move captures a green piece/);
    assert.deepEqual(await overflow(page), []);

    await page.keyboard.press('Enter');
    await puzzle(page, 'Puzzle 2 of 2');
    await page.keyboard.press('End');
    while ((await page.locator(`${MOVE}:focus`).getAttribute('data-move')) !== '12x18') {
      await page.keyboard.press('ArrowRight');
    }
    await page.keyboard.press('Enter');
    await puzzle(page, /Right!.*Solved: 1 of 2/);
    await page.keyboard.press('Escape');
    await page.locator('[data-action="learn"]:focus').press('Enter');
    await puzzle(page, 'Puzzle 1 of 2');
    await page.goBack();
    await control(page, 'learn').waitFor();
    assert.equal(await page.locator(MOVE).count(), 0);
  });

  scenario('shows figures that add up, for whoever is chosen', async (world) => {
    const page = await world.device('/?pace=instant');
    await control(page, 'quick-start').waitFor();
    await page.evaluate(drop, TEAMS);
    for (const name of ['Mia', 'Iva', 'Vuk', 'Ana']) {
      await page.getByRole('radio', { name }).check();
      await page.locator('.review-seats b', { hasText: name }).waitFor();
      const texts = await page.locator('.balance-figure').allInnerTexts();
      const figures = texts.map((text) => parseInt(text.replace('−', '-')));
      const end = figures.pop();
      assert.equal(
        figures.reduce((sum, figure) => sum + figure),
        end,
      );
      await page.locator('.graph-legend li', { hasText: `${name}${end}%` }).waitFor();
    }
  });

  scenario('of four fits a small phone in German, either way up', async (world) => {
    const page = await world.device('/#review', { locale: 'de-AT' });
    await chooseFile(page, TEAMS);
    await page.locator('.balance').waitFor();
    assert.equal(await page.locator('.balance-figure').nth(2).textContent(), '0\u00a0%');
    for (const [width, height] of [
      [320, 568],
      [568, 320],
    ]) {
      await page.setViewportSize({ width, height });
      assert.deepEqual(await overflow(page), []);
    }
  });

  scenario("leads with the game of the device's own seat", async (world) => {
    const setup = {
      seats: { red: 'human', green: 'human' },
      position: 'red=0 green=40 turn=green',
      dice: 'manual',
    };
    const room = await Room.started(world.server, setup, { red: 'Ana', green: 'Iva' });
    await room.act('green', { action: 'roll', die: 1 });
    await room.act('green', { action: 'move', move: '40-41' });
    const page = await world.device(room.path('green'));
    await control(page, 'review').click();
    assert.equal(await whose(page), 'green');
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
