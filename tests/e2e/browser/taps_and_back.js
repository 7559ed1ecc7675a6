import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { control, MOVE, playToTheEnd, ROLL } from './harness/playing.js';
import { Room } from './harness/room.js';
import { scenario } from './harness/scenario.js';

const BLOCKED = 'red=2,12,39,41 green=0,0,0,36 turn=red';
const NEARLY_OVER = 'red=38 green=36 turn=red';

const sheet = (page) => page.locator('dialog[open]');

/** Runs in the page. As in WebKit, both are granted only during a tap. */
function grantOnlyOnTaps() {
  const granted = (globalThis.granted = new Set());
  const grant = async (name) => {
    if (globalThis.event?.type !== 'click') {
      throw new DOMException('There was no tap.', 'NotAllowedError');
    }
    granted.add(name);
    return { released: false, release() {} };
  };
  navigator.wakeLock.request = () => grant('wake lock');
  AudioContext.prototype.resume = () => grant('sound');
}

describe('taps and Back', { concurrency: true }, () => {
  scenario("a tap on a blocked piece's head says why, and Esc closes a hint", async (world) => {
    const seats = { red: 'human', green: 'bot:greedy' };
    const setup = { seats, dice: 'manual', position: BLOCKED };
    const room = await Room.started(world.server, setup, { red: 'Ana' });
    const page = await world.device(room.path('red'), { viewport: { width: 360, height: 640 } });
    await page.locator('[data-die="4"]').click();
    await page.locator(MOVE).first().waitFor();
    const { position, rev } = await room.view();
    assert.equal(await page.locator('.board').getAttribute('data-position'), position);

    // Of the two that cannot move, the piece on 39 stands in front, and so is drawn last.
    const head = page.locator('.piece:not(.ready) .red circle.pawn-body').last();
    await page.locator('body:not(.deaf)').waitFor({ state: 'attached' });
    const { x, y, width } = await head.boundingBox();
    await page.touchscreen.tap(x + width / 2, y + 1);
    await page.locator('.prompt-detail', { hasText: 'The wall' }).waitFor();

    await control(page, 'hint').click();
    await page.locator('.hint').waitFor();
    await page.keyboard.press('Escape');
    await page.locator('.hint').waitFor({ state: 'detached' });
    assert.equal((await room.view()).rev, rev);
  });

  scenario('Back closes a sheet, and one that was closed costs no Back', async (world) => {
    const page = await world.device('/?pace=instant');
    await control(page, 'quick-start').click();
    await page.locator(ROLL).waitFor();
    const game = page.url();
    await control(page, 'menu').click();
    await control(sheet(page), 'rules').click();
    await page.locator('dialog[aria-label*="ules"]').waitFor();
    await page.goBack();
    await sheet(page).waitFor({ state: 'detached' });
    assert.equal(page.url(), game);

    await control(page, 'menu').click();
    await sheet(page).getByLabel('Close').click();
    await sheet(page).waitFor({ state: 'detached' });
    await page.goBack();
    await page.locator('.home').waitFor();
  });

  scenario("the review's X never leads to another game", async (world) => {
    const room = await Room.againstBot(world.server, NEARLY_OVER);
    const page = await world.device(room.path('red'));
    await playToTheEnd(page);
    assert.ok(await control(page, 'hint').isDisabled());
    await control(page, 'review').click();
    await page.locator('.review').waitFor();
    const review = page.url();
    await page.getByLabel('Close').click();
    await control(page, 'rematch').click();
    await page.locator('.game:not(.over)').waitFor();
    await page.goto(review);
    await page.getByLabel('Close').click();
    await page.waitForURL(/#history$/);
  });

  scenario('what is typed in the set-up outlives a reload', async (world) => {
    const page = await world.device('/#setup');
    await page.getByLabel('Seat (blue)').selectOption('here');
    await page.getByLabel('Name (blue)').fill('Baka');
    await page.reload();
    assert.equal(await page.getByLabel('Name (blue)').inputValue(), 'Baka');
  });

  scenario("a guest's tap in the lobby wins the wake lock and the sound", async (world) => {
    const room = await Room.open(world.server, { seats: { red: 'human', green: 'human' } });
    const page = await world.device('/');
    await page.addInitScript(grantOnlyOnTaps);
    await page.goto(room.path());
    await page.getByLabel('Your name').click();
    assert.deepEqual(await page.evaluate(() => [...globalThis.granted].sort()), [
      'sound',
      'wake lock',
    ]);
  });
});
