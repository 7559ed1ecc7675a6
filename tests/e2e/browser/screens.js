import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { axeViolations, overflow } from './harness/checks.js';
import { invite } from './harness/forms.js';
import { act, control, ENDING, wanted } from './harness/playing.js';
import { Room } from './harness/room.js';
import { scenario } from './harness/scenario.js';

const UPRIGHT = { width: 320, height: 568 };
const SIDEWAYS = { width: 568, height: 320 };
const IN_PLAY = ['.board-place > *', '.prompt', '[data-action="roll"]', '[data-action="hint"]'];
const AT_HOME = ['.title', '[data-action="continue"]', '[data-action="settings"]'];
const AT_THE_END = ['.ending', '[data-action="rematch"]', '[data-action="check-dice"]'];
const LONGEST_NAME = 'Александра Вукашиновић Ш';

/** Collects the faults of all the screens that it is shown, so that one run tells them all. */
class Tour {
  faults = [];

  async check(page, screen) {
    const found = [...(await axeViolations(page)), ...(await overflow(page))];
    this.faults.push(...found.map((fault) => `${screen}: ${fault}`));
  }

  /** Presses each of `actions` in turn, and checks the sheet that the last one opens. */
  async sheet(page, ...actions) {
    for (const action of actions) {
      const before = await page.evaluate(() => document.querySelector('dialog')?.ariaLabel);
      await control(page, action).click();
      await page.locator(`dialog[open]:not([aria-label="${before}"])`).waitFor();
    }
    await this.check(page, actions.join(' > '));
    await page.keyboard.press('Escape');
    await page.locator('dialog').waitFor({ state: 'detached' });
  }
}

function tourOf(name, walk) {
  scenario(`axe-core finds nothing, light or dark, ${name}`, async (world) => {
    const tour = new Tour();
    const device = (path, options) =>
      world.device(path, { viewport: UPRIGHT, reducedMotion: 'reduce', ...options });
    await walk(tour, device, world.server);
    assert.deepEqual(tour.faults, []);
  });
}

describe('every screen', { concurrency: true }, () => {
  tourOf('before a game', async (tour, device) => {
    const page = await device('/');
    await control(page, 'quick-start').waitFor();
    await tour.check(page, 'home');
    for (const action of ['friends', 'code', 'rules', 'settings']) {
      await tour.sheet(page, action);
    }
    await control(page, 'setup').click();
    await page.getByText('More house rules').click();
    await tour.check(page, 'set-up');
    await page.goBack();

    const link = await invite(page, LONGEST_NAME);
    await tour.check(page, "the host's lobby");
    await tour.sheet(page, 'change-rules');
    const guest = await device(new URL(link).pathname, { expected: /404/ });
    await guest.getByLabel('Your name').waitFor();
    await tour.check(guest, "a guest's lobby");
    await guest.goto('/r/nowhere');
    await guest.getByRole('button', { name: 'Try again' }).waitFor();
    await tour.check(guest, 'no such room');

    await page.goto('/');
    await tour.sheet(page, 'games');
    await tour.check(page, 'home with a game to go on with');
  });

  tourOf('in a game', async (tour, device, server) => {
    const setup = {
      seats: { red: 'human', green: 'human' },
      position: 'red=2,12 green=0,0 turn=red',
    };
    const room = await Room.started(server, setup, { red: LONGEST_NAME, green: 'Marko' });
    const page = await device(room.path('red'));
    await wanted(page);
    await tour.check(page, 'to roll');
    await act(page);
    await wanted(page);
    await tour.check(page, 'to move');
    await act(page);
    for (const action of ['menu', 'react']) {
      await tour.sheet(page, action);
    }
    for (const action of ['dice', 'rules', 'invite', 'move-seat', 'end']) {
      await tour.sheet(page, 'menu', action);
    }
    await control(page, 'undo').click();
    const other = await device(room.path('green'));
    await other.getByRole('button', { name: 'Agree' }).waitFor();
    await tour.check(other, 'a proposal');
  });

  tourOf('with a real die and at the end', async (tour, device, server) => {
    const seats = { red: 'human', green: 'bot:easy' };
    const setup = { seats, position: 'red=40 green=0 turn=red', dice: 'manual' };
    const room = await Room.started(server, setup, { red: 'Ana' });
    const page = await device(room.path('red'));
    await page.locator('[data-die="1"]').waitFor();
    await tour.check(page, 'a real die');
    await page.locator('[data-die="1"]').click();
    await page.locator(ENDING).waitFor();
    await tour.check(page, 'the end');
    await control(page, 'check-dice').click();
    await page.getByText('You played with a real die').waitFor();
    await tour.check(page, 'the check of a real die');
    await page.keyboard.press('Escape');
  });

  for (const viewport of [UPRIGHT, SIDEWAYS]) {
    scenario(
      `a game, and the first screen after it, fit ${viewport.width}×${viewport.height}`,
      async (world) => {
        const seats = { red: 'human', blue: 'bot:easy', green: 'bot:easy', yellow: 'bot:easy' };
        const position = 'red=2,12 blue=0,0 green=0,0 yellow=0,0 turn=red';
        const setup = { seats, position };
        const room = await Room.started(world.server, setup, { red: LONGEST_NAME });
        const page = await world.device(room.path('red'), { viewport, locale: 'sr-Cyrl' });
        await wanted(page);
        assert.deepEqual(await overflow(page, IN_PLAY), []);
        await act(page);
        assert.equal(await wanted(page), 'move');
        assert.deepEqual(await overflow(page, IN_PLAY), []);
        await act(page);
        await control(page, 'menu').tap();
        await control(page, 'end').tap();
        await control(page, 'confirm-end').tap();
        await page.locator(ENDING).waitFor();
        assert.deepEqual(await overflow(page, AT_THE_END), []);
        await page.goto('/');
        await control(page, 'continue').waitFor();
        assert.deepEqual(await overflow(page, AT_HOME), []);
      },
    );
  }
});
