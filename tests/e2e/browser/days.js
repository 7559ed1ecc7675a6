// A game over days, whose people are never there together.

import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { axeViolations, overflow } from './harness/checks.js';
import { sitDown } from './harness/forms.js';
import { BY_TOUCH, control, ENDING, tap, wanted, winnerIn } from './harness/playing.js';
import { Room } from './harness/room.js';
import { scenario } from './harness/scenario.js';
import { until } from './harness/wait.js';

const SMALL = { viewport: { width: 320, height: 568 } };
const HOME = '/?pace=instant';
const WAITING = '.saved-game.ours';

/** Opens a page in a browser that has none, and closes it after `work`. */
async function visit(browser, path, work) {
  const page = await browser.newPage();
  await page.goto(path);
  const result = await work(page);
  await page.close();
  return result;
}

/** Its pages show the icon's count as `badge`. */
async function closedBrowser(world) {
  const page = await world.device('/healthz', SMALL);
  await page.close();
  await page.context().addInitScript(() => {
    globalThis.navigator.setAppBadge = async (count) => void (globalThis.badge = count);
  });
  return page.context();
}

const hasBadge = (page, count) =>
  until(`a badge of ${count}`, async () => (await page.evaluate('self.badge')) === count);

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(globalThis.document, 'hidden', { value, configurable: true });
    globalThis.document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

async function inviteToSmallGame(page) {
  await control(page, 'friends').click();
  await page.getByLabel('Your name').fill('Ana');
  await page.getByRole('switch', { name: 'A game over days' }).check();
  await page.getByRole('radio', { name: '3 days' }).check();
  assert.deepEqual([...(await overflow(page)), ...(await axeViolations(page))], []);
  await control(page, 'invite').click();
  await page.getByText('ready to play').waitFor();
  await control(page, 'change-rules').click();
  await page.locator('label:has([data-key="pieces-2"])').click();
  await page.getByRole('switch', { name: 'Head start' }).check();
  await control(page, 'save-rules').click();
  await page.getByText('Everyone has 2 pieces').waitFor();
  await page.getByText('ready to play').waitFor();
  return new URL(page.url()).pathname;
}

describe('a game over days', { concurrency: true }, () => {
  scenario('is finished by two browsers, with one visit for each choice', async (world) => {
    const browsers = { red: await closedBrowser(world), green: await closedBrowser(world) };
    const link = await visit(browsers.red, HOME, inviteToSmallGame);
    const view = () => world.server.api(link.replace('/r/', 'rooms/'));
    await visit(browsers.red, HOME, (page) => page.getByText('Waiting to start').waitFor());
    await visit(browsers.green, `${link}?pace=instant`, async (page) => {
      await page.getByText('A game over days').waitFor();
      await page.getByText('Time for a turn: 3 days').waitFor();
      await sitDown(page, 'Boris');
      await page.locator('.game').waitFor();
    });
    let now = await view();
    while (now.phase !== 'over') {
      const { rolls, moves, turn } = now;
      assert.ok(moves.length > 1, 'A visit is needed only for a choice.');
      await visit(browsers[turn], HOME, async (page) => {
        await hasBadge(page, 1);
        await page.locator(WAITING).click();
        assert.equal(await wanted(page), 'move');
        assert.equal(await page.getByText('not here').count(), 0);
        await BY_TOUCH.move(page);
        await until('the move', async () => (now = await view()).rolls > rolls);
        await hasBadge(page, now.turn === turn ? 1 : 0);
      });
    }
    for (const browser of Object.values(browsers)) {
      await visit(browser, HOME, async (page) => {
        await control(page, 'continue').click();
        assert.match(await page.locator(ENDING).innerText(), winnerIn(now));
        await hasBadge(page, 0);
      });
    }
  });

  scenario('replays what was missed, once, until a tap', async (world) => {
    const seats = { red: 'human', green: 'human' };
    const setup = { seats, days: true, position: 'red=1,8,15,22 green=1,8,15,22 turn=red' };
    const room = await Room.started(world.server, setup, { red: 'Ana', green: 'Boris' });
    let now = await room.view();
    while (now.rolls < 8 || now.turn !== 'green') {
      now = await room.act(now.turn, { action: 'move', move: now.moves[0] });
    }
    const page = await world.device(room.path('red').replace('instant', 'normal'), SMALL);
    await page.getByText('Since you last looked').waitFor();
    await tap(page.getByText('Tap to skip.'));
    await page.getByText('You can close the page').first().waitFor();
    await page.reload();
    const said = page.getByText(/Since you last looked|You can close the page/).first();
    assert.match(await said.textContent(), /You can close the page/);

    await setHidden(page, true);
    while (now.turn !== 'red') {
      now = await room.act(now.turn, { action: 'move', move: now.moves[0] });
    }
    assert.equal(await wanted(page), 'move');
    await setHidden(page, false);
    await page.getByText('Since you last looked').waitFor();
  });
});
