import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { axeViolations, overflow } from './harness/checks.js';
import { DESKTOP } from './harness/chromium.js';
import { control, ROLL } from './harness/playing.js';
import { scenario } from './harness/scenario.js';
import { chooseFile, recordFrom, visit, workerIs } from './harness/site.js';

const SMALL = { viewport: { width: 320, height: 568 } };
const CAPTURE = 'red=0,5,12,41 green=0,0,0,36 turn=red';

const linkTo = (position, rest = '') =>
  `./#analysis?position=${position.replaceAll(' ', '+')}${rest}`;
const shows = (page, position) => page.locator(`.board[data-position="${position}"]`).waitFor();
const says = (page, text) => page.getByRole('status').filter({ hasText: text }).waitFor();
const field = (page, key) => page.locator(`[data-key="${key}"]`);

/** The point of the usual board that is so many squares from its centre. */
async function square(page, x, y) {
  const box = await page.locator('.board').boundingBox();
  const pitch = box.width / 11.8;
  return [box.x + box.width / 2 + x * pitch, box.y + box.height / 2 + y * pitch];
}

async function drag(page, from, to) {
  await page.mouse.move(...(await square(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await square(page, ...to)), { steps: 3 });
  await page.mouse.up();
}

describe('the analysis board', { concurrency: true }, () => {
  scenario('is set up by taps, offline and under a path, and is played on', async (world) => {
    const expected = /Failed to (load|fetch)/;
    const page = await visit(world, await world.host(), { ...SMALL, expected });
    await workerIs(page, 'active');
    await page.context().setOffline(true);
    await page.reload();
    await page.getByRole('button', { name: 'More' }).click();
    await control(page, 'analysis').click();
    await page.getByText('Colours and rules').click();
    await field(page, 'plays-blue').click();
    await field(page, 'plays-yellow').click();
    await field(page, 'turn-green').click();
    await shows(page, 'red=0,0,0,0 green=0,0,0,0 turn=green');
    await page.locator('.handle[data-colour="red"]').first().tap();
    await page.touchscreen.tap(...(await square(page, -1, -1)));
    await shows(page, 'red=0,0,0,5 green=0,0,0,0 turn=green');
    await field(page, 'die-3').click();
    await says(page, 'There is no move. You need a six');
    await page.reload();
    await control(page, 'pass').click();
    await shows(page, 'red=0,0,0,5 green=0,0,0,0 turn=green missed=1');
    await control(page, 'play-on').click();
    await page.locator(ROLL).waitFor();
    await shows(page, 'red=0,0,0,5 green=0,0,0,0 turn=green missed=1');
  });

  scenario('ranks the moves, makes one and takes it back', async (world) => {
    const page = await world.device(linkTo(CAPTURE, '&die=4'), SMALL);
    await says(page, /The piece on step 12 captures a green piece.*red \d+%, green \d+%/);
    assert.equal(await page.locator('.move-rank').count(), 2);
    assert.match(await page.locator('[data-move="12x16"]').textContent(), /back to its base.*%/);
    assert.deepEqual([...(await axeViolations(page)), ...(await overflow(page))], []);
    await page.locator('[data-move="12x16"]').click();
    await shows(page, 'red=0,5,16,41 green=0,0,0,0 turn=green');
    await page.getByRole('button', { name: 'Take back' }).click();
    await page.locator('[data-move="5-9"]').waitFor();
    await page.goForward();
    await shows(page, 'red=0,5,16,41 green=0,0,0,0 turn=green');
  });

  scenario('takes a drag as a move of the die, and names both pieces of a clash', async (world) => {
    const page = await world.device(linkTo(CAPTURE, '&die=4'), DESKTOP);
    await page.locator('[data-move="12x16"]').waitFor();
    await drag(page, [1, -4], [2, -1]);
    await shows(page, 'red=0,5,16,41 green=0,0,0,0 turn=green');
    await page.goBack();
    await shows(page, CAPTURE);
    await drag(page, [-1, -1], [2, -1]);
    const words = 'Two pieces are on one square: red (its step 16) and green (its step 36).';
    await page.locator('.board', { hasText: words }).waitFor();
    assert.equal(await page.locator('.clash :is(.pawn.red, .pawn.green)').count(), 2);
    assert.equal(await page.locator('[data-move], [data-action="play-on"]').count(), 0);
    assert.deepEqual(await axeViolations(page), []);
    await drag(page, [2, -1], [3, -1]);
    await shows(page, 'red=0,12,17,41 green=0,0,0,36 turn=red');
  });

  scenario('works by keyboard, also past a piece and on the board for six', async (world) => {
    const page = await world.device(linkTo('red=2,3 black=0,9 turn=red'), DESKTOP);
    const piece = page.getByRole('slider', { name: 'Piece 1, red' });
    await piece.press('ArrowRight');
    await says(page, 'red (its step 3) and red (its step 3)');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('End');
    await shows(page, 'red=3,50 black=0,9 turn=red');
    assert.equal(await piece.getAttribute('aria-valuetext'), 'in home at 50');
    await field(page, 'die-6').press('Space');
    await page.locator('[data-move="3-9"]').press('Enter');
    await shows(page, 'red=9,50 black=0,9 turn=red');
    assert.equal(await page.locator(':focus').getAttribute('data-key'), 'die-1');
    await field(page, 'back').press('Enter');
    await shows(page, 'red=3,50 black=0,9 turn=red');
    await page.keyboard.press('Enter');
    await shows(page, 'red=2,3 black=0,9 turn=red');

    await page.getByText('Colours and rules').click();
    await field(page, 'teams').click();
    await field(page, 'rule-tries').selectOption('one');
    await page.waitForURL(/green=0,0\+yellow=0,0.*tries=one\+board=six\+teams=pairs/);
    await field(page, 'plays-green').click();
    await says(page, 'impossible: a game of teams needs at least two teams.');
    assert.deepEqual(await axeViolations(page), []);
  });

  scenario("opens a review's position with its die, and Back leads to that roll", async (world) => {
    const page = await visit(world, await world.host());
    const record = recordFrom('red=5,12 green=0,36').replace(/^dice:[^]*/m, '');
    await chooseFile(page, `${record}\nred 4 5-9\nended: agreed\n`);
    await control(page, 'analysis').waitFor();
    await page.getByRole('slider').press('Home');
    const redsCorner = () => page.locator('.corner.red').evaluate((one) => one.getBBox().y);
    const inReview = await redsCorner();
    await control(page, 'analysis').click();
    await page.locator('.ranked-move[data-move="12x16"]').waitFor();
    assert.equal(await redsCorner(), inReview);
    await page.goBack();
    await page.locator('.review-story p').waitFor();
    assert.match(await page.locator('.caption').innerText(), /Roll 0 of 1/);
  });

  scenario('says what is wrong with a broken link, beside an empty board', async (world) => {
    const page = await world.device(linkTo('red=0 green=99 turn=red'), SMALL);
    await page.getByRole('alert').getByText('step 99 is past the end of home').waitFor();
    await page.goto(linkTo('<b>%'));
    await page.getByRole('alert').getByText('<b>').waitFor();
    await says(page, 'Winning chances');
    assert.deepEqual(await overflow(page), []);
  });
});
