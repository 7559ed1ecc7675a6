import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { control, playToTheEnd, ROLL, wanted } from './harness/playing.js';
import { scenario } from './harness/scenario.js';
import { fromMenu, importGame, NEARLY_WON, visit } from './harness/site.js';
import { PATIENCE_MS } from './harness/wait.js';

const SMALL = { viewport: { width: 320, height: 568 }, serviceWorkers: 'block' };

/** Runs in the page. Taps are dated ahead, so a second one is in time however slow the test is. */
function postdateTaps(ahead) {
  Object.defineProperty(MouseEvent.prototype, 'timeStamp', {
    get: () => performance.now() + ahead,
  });
}

/** Runs in the page. */
function watchNextTap() {
  const reached = new Promise((resolve) => {
    addEventListener('click', ({ target }) => resolve(target.localName), { capture: true });
  });
  return { reached };
}

/** Taps `button`, and then the same spot once `next` has come up. That must reach nothing. */
async function assertCountsOnce(button, next) {
  const page = button.page();
  await button.tap({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  const tapIt = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.evaluate(postdateTaps, PATIENCE_MS);
  await tapIt();
  await next();
  const watch = await page.evaluateHandle(watchNextTap);
  await tapIt();
  assert.equal(await watch.evaluate(({ reached }) => reached), 'html');
}

async function inGame(world) {
  const page = await visit(world, await world.host(), SMALL);
  await importGame(page, NEARLY_WON);
  return page;
}

describe('a double tap', { concurrency: 3 }, () => {
  scenario('that starts a game does not spend its first roll', async (world) => {
    const page = await world.device('/?pace=instant#setup', SMALL);
    await assertCountsOnce(control(page, 'start'), () => wanted(page));
  });

  scenario('that continues a game presses none of its buttons', async (world) => {
    const page = await inGame(world);
    await fromMenu(page, 'home');
    await assertCountsOnce(control(page, 'continue'), () => wanted(page));
  });

  scenario('that opens the menu does not close it', async (world) => {
    const page = await inGame(world);
    await assertCountsOnce(control(page, 'menu'), () => page.getByRole('dialog').waitFor());
    assert.ok(await page.getByRole('dialog').isVisible());
  });

  scenario('that closes a sheet does not reach the game', async (world) => {
    const page = await inGame(world);
    await control(page, 'menu').tap();
    const gone = () => page.locator('dialog').waitFor({ state: 'detached' });
    await assertCountsOnce(page.getByRole('button', { name: 'Close' }), gone);
  });

  scenario('that asks for a rematch does not play in it', async (world) => {
    const page = await inGame(world);
    await playToTheEnd(page);
    await assertCountsOnce(control(page, 'rematch'), () => page.locator(ROLL).waitFor());
  });

  scenario('that removes a game does not put it back', async (world) => {
    const page = await inGame(world);
    await fromMenu(page, 'home');
    await control(page, 'games').tap();
    const remove = page.getByRole('button', { name: 'Remove from the list' });
    await assertCountsOnce(remove, () => control(page, 'put-back').waitFor());
  });
});
