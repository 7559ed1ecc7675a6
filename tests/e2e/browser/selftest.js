import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { axeViolations, overflow } from './harness/checks.js';
import { control } from './harness/playing.js';
import { scenario } from './harness/scenario.js';
import { until } from './harness/wait.js';

/** Runs in the page. */
function spoil() {
  const nameless = document.createElement('button');
  nameless.setAttribute('style', 'color: red');
  Object.assign(nameless.style, { position: 'absolute', width: '2000px' });
  document.querySelector('main').append(nameless);
}

describe('the checks themselves', () => {
  scenario('notice an inline style, a nameless button and a page too wide', async (world) => {
    const page = await world.device('/');
    await control(page, 'quick-start').waitFor();
    await page.evaluate(spoil);
    await until('the fault', () => world.faults.length > 0);
    assert.match(world.faults.pop(), /Content Security Policy/);
    assert.match((await axeViolations(page)).join(), /button-name/);
    assert.deepEqual(await overflow(page), ['it scrolls sideways']);
  });
});
