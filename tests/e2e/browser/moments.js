import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { control, ENDING } from './harness/playing.js';
import { Room } from './harness/room.js';
import { scenario } from './harness/scenario.js';

const SEATS = { red: 'human', green: 'human' };
const NAMES = { red: 'Ana', green: 'Александра Вукашиновић Ш' };
const LION = '#f8cd6b';

/** Runs in the page. A shout is soon gone, so each is noted as it comes. */
function noteShoutsAndBuzzes() {
  const seen = (globalThis.seen = { shouts: [], buzzes: 0 });
  navigator.vibrate = () => ++seen.buzzes;
  const note = (node) => node.matches('.shout') && seen.shouts.push(node.textContent);
  new MutationObserver((changes) =>
    changes.forEach(({ addedNodes }) => addedNodes.forEach(note)),
  ).observe(document.querySelector('.board'), { childList: true });
}

const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

describe('the three moments', () => {
  scenario('a roll, a capture and a win, muted and without motion', async (world) => {
    const position = 'red=20,40 green=39,42 turn=green';
    const room = await Room.started(
      world.server,
      { seats: SEATS, dice: 'manual', position },
      NAMES,
    );
    const page = await world.device(room.path('red').replace('instant', 'fast'), {
      viewport: { width: 320, height: 568 },
      reducedMotion: 'reduce',
    });
    await control(page, 'sound').click();
    await page.evaluate(noteShoutsAndBuzzes);

    await room.act('green', { action: 'roll', die: 1 });
    await page.locator('.die-spot.green .cube > .up:first-child').waitFor({ state: 'attached' });
    const die = middleOf(await page.locator('.die-spot').boundingBox());
    const corner = await page.locator('.corner.green').boundingBox();
    assert.ok(Math.abs(die.x - middleOf(corner).x) < corner.width / 2);
    assert.ok(Math.abs(die.y - middleOf(corner).y) < corner.height / 2);

    await room.act('green', { action: 'move', move: '39x40' });
    await page.locator('.prompt.red.asks-type').waitFor();
    const seen = await page.evaluate(() => globalThis.seen);
    assert.deepEqual(seen, { shouts: ['Ne ljuti se!'], buzzes: 0 });

    await room.act('red', { action: 'roll', die: 1 });
    await room.act('red', { action: 'move', move: '40-41' });
    await room.act('green', { action: 'roll', die: 1 });
    await room.act('green', { action: 'move', move: '40-41' });
    await page.locator(ENDING).waitFor();
    assert.deepEqual(await page.locator('.praises li').allTextContents(), [
      `${NAMES.green} Captured 1 piece`,
      'Ana Brought 1 piece home',
    ]);
    assert.equal(await page.locator('.podium-step.green .crown').count(), 1);
    assert.equal(await page.evaluate(() => document.getAnimations().length), 0);

    await control(page, 'figures').focus();
    await room.act('green', { action: 'face', face: 'lion' });
    await page.locator(`.podium-step.green [fill="${LION}"]`).first().waitFor();
    assert.equal(await page.locator('[data-action="figures"]:focus').count(), 1);
  });

  scenario('nobody leads a game that is ended before any move', async (world) => {
    const setup = { seats: { red: 'human', green: 'bot:easy' }, first: 'red' };
    const room = await Room.started(world.server, setup, { red: 'Ana' });
    const page = await world.device(room.path('red'));
    for (const action of ['menu', 'end', 'confirm-end']) {
      await control(page, action).click();
    }
    assert.equal(await page.locator(ENDING).innerText(), 'Ended early, with everyone level.');
    assert.equal(await page.locator('.podium-step').count(), 2);
    assert.equal(await page.locator('.podium .crown, .podium b').count(), 0);
  });
});
