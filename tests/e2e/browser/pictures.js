// Playing without reading: pictures, speech and large text.

import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { overflow } from './harness/checks.js';
import { control, ENDING, MOVE, ROLL, tap, wanted } from './harness/playing.js';
import { Room } from './harness/room.js';
import { scenario } from './harness/scenario.js';

const SMALL = { viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' };

async function withRealDie(world, position, options) {
  const setup = { seats: { red: 'human', green: 'human' }, dice: 'manual', position };
  const room = await Room.started(world.server, setup, { red: 'Ана', green: 'Marko' });
  return world.device(room.path('red'), { ...SMALL, ...options });
}

async function turnOn(page, key) {
  await control(page, 'menu').click();
  await page.locator(`[data-key="${key}"]`).click();
  await page.keyboard.press('Escape');
  await page.locator('body:not(.deaf, :has(dialog))').waitFor({ state: 'attached' });
}

/** Runs in the page: an iPhone's voices, of which none ever finishes a sentence. */
function fakeVoices() {
  const voices = [{ lang: 'hr-HR', localService: true }];
  globalThis.spoken = [];
  globalThis.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    speak: ({ text }) => globalThis.spoken.push(text),
    cancel: () => undefined,
  });
}

describe('without reading', { concurrency: true }, () => {
  scenario('tapping where the hand points plays a game to its end', async (world) => {
    const room = await Room.againstBot(world.server, 'red=33,36 green=38,42 turn=red');
    const page = await world.device(room.path('red'), SMALL);
    await wanted(page);
    await page.locator('.route').waitFor();
    await page.locator('.tip-picture').waitFor();
    for (let next = 'roll'; next !== 'nothing'; next = await wanted(page)) {
      const hands = page.locator(':has(> .hand:visible)');
      const pointedAt = await hands.evaluateAll((all) => all.map(({ className }) => className));
      assert.deepEqual([...new Set(pointedAt)], [`${next}-button`]);
      await tap(hands.first());
    }
    assert.ok(await page.locator(ENDING).isVisible());
    assert.equal(await page.locator('.route').count(), 0);
  });

  scenario(
    'the tries left and each reason are drawn, and the log keeps the reason',
    async (world) => {
      const waiting = await withRealDie(world, 'red=0,0 green=0,0 turn=red');
      await waiting.locator('[data-die="2"]').click();
      await waiting.locator('[data-refusal="needs_six"]').waitFor();
      await waiting.locator('.prompt-tries > :nth-child(2):last-child').waitFor();

      const page = await withRealDie(world, 'red=0,39,41,44 green=0,0,0,0 turn=red');
      await page.locator('[data-die="3"]').click();
      await page.locator('.prompt.green').waitFor();
      assert.ok(await page.locator('[data-refusal="wall"]').isVisible());
      assert.match(await page.locator('.log').innerText(), /has no move\. The wall/);
    },
  );

  scenario('a page that waits has no endless animation, and large text fits', async (world) => {
    const room = await Room.againstBot(world.server, 'red=2,12 green=0,0 turn=red');
    const page = await world.device(room.path('red'), {
      viewport: SMALL.viewport,
      locale: 'sr-Cyrl',
    });
    const endless = () =>
      document.getAnimations().filter(({ effect }) => effect.getTiming().iterations === Infinity);
    await wanted(page);
    assert.deepEqual(await page.evaluate(endless), []);
    await turnOn(page, 'large-text');
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).fontSize), '20.8px');
    await tap(page.locator(ROLL));
    await page.locator(MOVE).first().waitFor();
    assert.deepEqual(await page.evaluate(endless), []);
    assert.deepEqual(await overflow(page, ['.board', '.prompt', '[data-action="hint"]']), []);
  });

  scenario('a Croatian voice reads Latin, and none hides the setting', async (world) => {
    const page = await withRealDie(world, 'red=5 green=0 turn=red', { locale: 'sr-Cyrl' });
    await control(page, 'menu').click();
    await page.locator('[data-key="speech"]').waitFor({ state: 'attached' });
    assert.equal(await page.locator('[data-key="speech"]').isVisible(), false);

    await page.addInitScript(fakeVoices);
    await page.reload();
    await turnOn(page, 'speech');
    await page.locator('[data-die="3"]').click();
    await page.waitForFunction(() => /na potezu: Marko/i.test(globalThis.spoken.at(-1)));
    assert.doesNotMatch(
      (await page.evaluate(() => globalThis.spoken)).join(),
      /\p{Script=Cyrillic}/u,
    );
  });
});
