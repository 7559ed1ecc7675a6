import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { DESKTOP } from './harness/chromium.js';
import { seated } from './harness/forms.js';
import { control, playToTheEnd, wanted, winnerIn } from './harness/playing.js';
import { Room, viewAt } from './harness/room.js';
import { scenario } from './harness/scenario.js';
import { until } from './harness/wait.js';

const MOST_TAB_STOPS = 40;

const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

async function tabTo(locator) {
  await locator.waitFor();
  for (let stops = 0; !(await hasFocus(locator)); stops++) {
    assert.ok(stops < MOST_TAB_STOPS, `Tab does not reach ${locator}.`);
    await locator.page().keyboard.press('Tab');
  }
}

const BY_KEYS = {
  roll: (page) => page.keyboard.press('Space'),
  async move(page) {
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
  },
};

/** Runs in the page, and notes what is added to a live log, and what the moves are introduced with. */
function listen() {
  globalThis.heard = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes, attributeName } of changes) {
      if (target.matches('[role="log"][aria-live]')) {
        globalThis.heard.push(...[...addedNodes].map((line) => line.textContent));
      } else if (attributeName && target.matches('#moves[aria-label]')) {
        globalThis.heard.push(target.ariaLabel);
      }
    }
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['aria-label'] });
}

/** Finds each control by its role and name alone, and presses it as a screen reader does. */
async function playByRoles(page) {
  const roll = page.getByRole('button', { name: 'Roll the die', disabled: false });
  const move = page.getByRole('button', { name: /^(A piece|The piece on step \d+) \w/ });
  const result = page.getByRole('heading', { name: /wins!/ });
  const next = roll.or(move).or(result).first();
  while ((await next.evaluate((element) => element.tagName)) === 'BUTTON') {
    const before = await next.evaluate((button) => {
      button.click();
      return globalThis.heard.length;
    });
    await page.waitForFunction((count) => globalThis.heard.length > count, before);
  }
  return result.innerText();
}

describe('without a pointer or a screen', { concurrency: true }, () => {
  scenario('the keyboard alone sets up a game and plays it to the end', async (world) => {
    const page = await world.device('/?pace=instant', DESKTOP);
    await tabTo(control(page, 'setup'));
    await page.keyboard.press('Enter');
    for (const colour of ['blue', 'yellow']) {
      await tabTo(page.getByLabel(`Seat (${colour})`));
      await page.keyboard.press('End');
    }
    await tabTo(page.getByRole('radio', { name: '4' }));
    await page.keyboard.press('ArrowRight');
    await tabTo(page.getByRole('switch', { name: 'Head start' }));
    await page.keyboard.press('Space');
    await tabTo(control(page, 'start'));
    await page.keyboard.press('Enter');

    await wanted(page);
    await page.keyboard.press('m');
    await page.getByRole('dialog', { name: 'Menu' }).waitFor();
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    const heading = await playToTheEnd(page, BY_KEYS);
    const view = await viewAt(world.server, page);
    assert.equal(view.pieces, 1);
    assert.match(heading, winnerIn(view));
    await tabTo(control(page, 'rematch'));
  });

  scenario('the arrow keys choose among the pieces', async (world) => {
    const room = await Room.againstBot(world.server, 'red=2,12 green=0,0 turn=red');
    const page = await world.device(room.path('red'), DESKTOP);
    await wanted(page);
    await page.keyboard.press('Space');
    assert.equal(await wanted(page), 'move');
    const focusNext = async () => {
      await page.keyboard.press('ArrowRight');
      return page.evaluate(() => document.activeElement.dataset.move);
    };
    const [first, second] = [await focusNext(), await focusNext()];
    assert.notEqual(first, second);
    await page.keyboard.press('Enter');
    await until('that move', async () => (await room.record()).includes(` ${second}\n`));
  });

  scenario('a game through the accessibility tree announces own rolls once', async (world) => {
    const seats = { red: 'human', green: 'bot:greedy' };
    const setup = { seats, position: 'red=24,33 green=30,35 turn=red' };
    const room = await Room.open(world.server, setup, { red: 'Ana' });
    const page = await world.device(room.path('red'));
    await seated(page, 'Ana');
    await page.evaluate(listen);
    await room.start();
    await page.getByRole('log').waitFor();
    const result = await playByRoles(page);
    assert.match(result, winnerIn(await room.view()));

    await page.getByRole('log').getByText(result).waitFor();
    const heard = await page.evaluate(() => globalThis.heard);
    const announced = [...heard.join(' ').matchAll(/Ana rolls (\d)/g)].map(
      ([, die]) => `red ${die}`,
    );
    assert.deepEqual(announced, (await room.record()).match(/^red \d(?= )/gm));
    assert.ok(heard.at(-1).endsWith(result));
  });
});
