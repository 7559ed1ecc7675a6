import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { axeViolations, overflow } from './harness/checks.js';
import { control, ENDING, MOVE } from './harness/playing.js';
import { Room } from './harness/room.js';
import { scenario } from './harness/scenario.js';
import { chooseFile, importGame, rollsIn, storedSaves, visit } from './harness/site.js';
import { until } from './harness/wait.js';

const PHONE = { serviceWorkers: 'block', viewport: { width: 320, height: 568 } };
const ON_ITS_SIDE = { viewport: { width: 568, height: 320 }, reducedMotion: 'reduce' };

/** Ana's last move was forced, and was more than a round ago. */
const LONG_AGO = `covece 1
red: Ana
green: Boris
position: red=39 green=0 turn=red
dice: manual
spare-secret: ${'0'.repeat(64)}
red 1 39-40
green 1 -
green 1 -
green 1 -
red 5 -
`;

const storedRolls = async (page) => rollsIn((await storedSaves(page))[0].record).length;

describe('undo', { concurrency: true }, () => {
  scenario('a long way back is confirmed, outlasts a reload, and can be redone', async (world) => {
    const page = await visit(world, await world.host(), PHONE);
    await importGame(page, LONG_AGO);
    await control(page, 'undo').click();
    assert.match(await page.getByRole('dialog').innerText(), /roll 1: Ana plays the 1.*4 later/);
    assert.deepEqual(await axeViolations(page), []);
    assert.equal(await storedRolls(page), 5);
    await control(page, 'confirm-undo').click();
    await page.locator(MOVE).waitFor();

    await page.reload();
    await page.locator(MOVE).waitFor();
    assert.equal(await storedRolls(page), 1);
    await page.getByRole('button', { name: 'Redo' }).click();
    await page.locator('.notice .answers').waitFor({ state: 'detached' });
    assert.equal(await storedRolls(page), 5);
  });

  scenario('a wrong number is taken back from the end card', async (world) => {
    const seats = { red: 'human', green: 'human' };
    const names = { red: 'Ana', green: 'Boris' };
    const setup = { seats, dice: 'manual', position: 'red=40 green=0 turn=red' };
    const room = await Room.started(world.server, setup, names);
    const ana = await world.device(room.path('red'), ON_ITS_SIDE);
    const boris = await world.device(room.path('green'), ON_ITS_SIDE);
    await ana.locator('[data-die="1"]').waitFor();
    await ana.locator('[data-die="1"]').click();
    await control(ana, 'wrong-number').waitFor();
    assert.deepEqual(await overflow(ana, [ENDING, '[data-action="wrong-number"]']), []);
    await control(ana, 'wrong-number').click();
    await boris.getByRole('button', { name: 'Agree' }).waitFor();
    await boris.getByRole('button', { name: 'Agree' }).click();
    await ana.locator('[data-die="1"]').waitFor();
    const { phase, rolls } = await room.view();
    assert.deepEqual([phase, rolls], ['roll', 0]);
  });

  scenario('a wrong number for who starts is asked for again', async (world) => {
    const page = await visit(world, await world.host(), PHONE);
    await chooseFile(page, 'covece 1\nred: Ana\ngreen: Boris\ndice: manual\nopening-rolls: owed\n');
    await page.locator('[data-die="6"]').click();
    await page.locator('.prompt.green').waitFor();
    await page.getByRole('button', { name: 'Wrong number' }).click();
    await page.locator('.prompt.red.asks-type').waitFor();
    await until('the roll to go', async () => (await storedSaves(page))[0].opening === '');
  });
});
