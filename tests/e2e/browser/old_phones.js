// Chromium, without what iOS 15.0 and Chrome 90 lack. ESLint keeps other new features out.

import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { overflow } from './harness/checks.js';
import { control, playToTheEnd, ROLL } from './harness/playing.js';
import { Room } from './harness/room.js';
import { scenario } from './harness/scenario.js';

/** Runs in the page. */
function forgetWhatIsNew() {
  delete Array.prototype.at;
  delete Array.prototype.findLast;
  delete Object.hasOwn;
  delete AbortSignal.prototype.throwIfAborted;
  delete HTMLDialogElement.prototype.showModal;
  delete HTMLDialogElement.prototype.close;
  delete Navigator.prototype.wakeLock;
  delete Navigator.prototype.storage;
  delete globalThis.BroadcastChannel;
  delete globalThis.structuredClone;
  const supports = CSS.supports;
  CSS.supports = (...test) => !/[ds]vh/.test(test.join()) && supports(...test);
}

/** Runs in the page. */
function forgetSignalsOfListeners() {
  const add = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, listener) {
    add.call(this ?? globalThis, type, listener);
  };
}

/** What a browser does not know, it drops. */
async function misspellNewStyles(route) {
  const response = await route.fetch();
  const body = (await response.text()).replace(
    /(?<=\d)(cq|[ds]vh)|(?<=:)(has|focus-visible)/g,
    'x$&',
  );
  await route.fulfill({ response, body });
}

async function phoneWith(world, script) {
  const page = await world.device('about:blank', { serviceWorkers: 'block' });
  await page.addInitScript(script);
  await page.route('**/*.css*', misspellNewStyles);
  return page;
}

describe('an old phone', { concurrency: true }, () => {
  scenario('shows the board both ways up, opens sheets and plays', async (world) => {
    const page = await phoneWith(world, forgetWhatIsNew);
    const room = await Room.againstBot(world.server, 'red=38 green=36 turn=red');
    await page.goto(room.path('red'));
    await page.locator(ROLL).waitFor();
    for (const [width, height] of [
      [568, 320],
      [320, 568],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise(requestAnimationFrame));
      assert.deepEqual(await overflow(page, ['.board', '.prompt']), []);
      const board = await page.locator('.board').boundingBox();
      assert.deepEqual([board.width, board.height].map(Math.round), [304, 304]);
    }
    await control(page, 'menu').click();
    assert.deepEqual(await overflow(page, ['dialog']), []);
    await page.keyboard.press('Escape');
    await page.locator('dialog').waitFor({ state: 'detached' });
    assert.match(await playToTheEnd(page), /wins!$/);

    await page.goto('/?pace=instant');
    await control(page, 'quick-start').click();
    await page.locator(ROLL).waitFor();
  });

  scenario('that is too old is told so, and shown nothing else', async (world) => {
    const page = await phoneWith(world, forgetSignalsOfListeners);
    await page.goto('/');
    assert.match(
      await page.locator('body').innerText(),
      /^This browser is too old.*iOS 15[^]*новије\.\s+Dieser Browser.*neuer\.$/,
    );
  });
});
