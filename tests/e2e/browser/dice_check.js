import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe } from 'node:test';
import { axeViolations, overflow } from './harness/checks.js';
import { HOME_HOST } from './harness/chromium.js';
import { seated } from './harness/forms.js';
import { control, playToTheEnd } from './harness/playing.js';
import { Room } from './harness/room.js';
import { scenario } from './harness/scenario.js';
import { chooseFile, NEARLY_WON } from './harness/site.js';
import { until } from './harness/wait.js';

const SMALL = { viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' };

/** Ana's device is there from the lobby on. She is a few rolls from winning. */
async function finishedGame(world, options) {
  const seats = { red: 'human', green: 'bot:greedy' };
  const setup = { seats, position: 'red=34 green=0 turn=red' };
  const room = await Room.open(world.server, setup, { red: 'Ana' });
  const page = await world.device(room.path('red'), { ...SMALL, ...options });
  await seated(page, 'Ana');
  await until('our salt', async () => (await room.view()).seats.red.salted);
  await room.start();
  await playToTheEnd(page);
  return { room, page };
}

async function assertWellMade(page) {
  assert.deepEqual([...(await axeViolations(page)), ...(await overflow(page))], []);
}

async function checkedDice(page, inspect) {
  await control(page, 'check-dice').click();
  const words = await page.getByRole('dialog').innerText();
  await inspect?.(page);
  await page.keyboard.press('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  return words;
}

describe('the check of the dice', { concurrency: true }, () => {
  scenario('true dice pass, and each kind of tampering is caught', async (world) => {
    const { room, page } = await finishedGame(world);
    const record = await room.record();
    const rolls = record.match(/^(red|green) \d/gm);
    const words = await checkedDice(page, assertWellMade);
    assert.match(words, new RegExp(`Nobody changed[^]*shuffled them[^]* ${rolls.length} rolls`));

    const checkedWith = async (body) => {
      await page.route('**/record?*', (route) => route.fulfill({ body }), { times: 1 });
      return checkedDice(page);
    };
    const due = Number(rolls[0].at(-1));
    const shown = (due % 6) + 1;
    assert.ok(
      (await checkedWith(record.replace(/^red \d/m, `red ${shown}`))).includes(
        `Roll 1 (Ana) shows ${shown}, but it should have been ${due}.`,
      ),
    );
    assert.match(await checkedWith(record.replace(/.*\n$/, '')), /rolls are missing/);
    assert.match(await checkedWith(record.replace(/^secret.*\n/m, '')), /cannot be checked/);

    const checkedRemembering = async (change) => {
      const key = `covece.room.${room.id}`;
      const memory = JSON.parse(await page.evaluate((key) => localStorage.getItem(key), key));
      Object.assign(memory.dice[1], change);
      await page.evaluate((item) => localStorage.setItem(...item), [key, JSON.stringify(memory)]);
      return checkedDice(page);
    };
    assert.match(await checkedRemembering({ salts: ['a1'] }), /shuffle was left out/);
    assert.match(
      await checkedRemembering({ commit: '0'.repeat(64) }),
      /not the one that was sealed/,
    );

    const latecomer = await world.device(room.path());
    assert.match(await checkedDice(latecomer), /was not here when the dice were sealed/);
  });

  scenario('a plain-HTTP address checks them too', async (world) => {
    const baseURL = `http://${HOME_HOST}:${world.server.port}`;
    const { room, page } = await finishedGame(world, { baseURL });
    assert.match(await checkedDice(page), /Nobody changed the dice/);

    const body = (await room.record()).replace(/.*\n$/, '');
    await page.route('**/record?*', (route) => route.fulfill({ body }), { times: 1 });
    const words = await checkedDice(page, async () => {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        control(page, 'record').click(),
      ]);
      assert.equal(readFileSync(await download.path(), 'utf8'), await room.record());
      await page.getByText(`covece verify ${download.suggestedFilename()}`).waitFor();
    });
    assert.ok(words.includes(`commit: ${(await room.view()).commit}`));
  });

  scenario('a room that took its game from a device says who knew the secret', async (world) => {
    const record = NEARLY_WON.replace('red=28', 'red=39');
    const room = await Room.open(world.server, { record }, { red: 'Ana' });
    const page = await world.device(room.path('red'), SMALL);
    await playToTheEnd(page);
    assert.match(await checkedDice(page), /worked out[^]*one device, which knew the secret/);
    await control(page, 'review').click();
    await page.locator('.review').waitFor();
    assert.match(await checkedDice(page), /one device, which knew the secret/);
  });

  scenario('an opened record says what is the matter with it', async (world) => {
    const page = await world.device('/?pace=instant', SMALL);
    const notesOn = async (record) => {
      await page.goto('/?pace=instant#review');
      await chooseFile(page, record);
      return page.locator('.record-notes').innerText();
    };
    const changed = `${NEARLY_WON}red 3 28-31\n`;
    assert.match(await notesOn(changed), /Roll 1 \(Ana\) shows 3, but it should have been 2/);
    await control(page, 'close-notes').click();
    assert.match(await notesOn(changed.replace(/^secret.*\n/m, '')), /goes on with new dice/);
    await assertWellMade(page);
    assert.match(await notesOn(NEARLY_WON.replace('greedy', 'genius')), /no bot “genius”/);
    assert.match(await notesOn(`${changed}ended: early\n`), /has been changed[^]*Roll 1/);
    await assertWellMade(page);
    assert.match(await checkedDice(page), /do not match[^]*Roll 1/);
  });

  scenario('an unfinished record can be reviewed without going on', async (world) => {
    const page = await world.device('/?pace=instant#review', SMALL);
    const asked = page.waitForEvent('filechooser');
    await control(page, 'only-review').click();
    const buffer = Buffer.from(`${NEARLY_WON}red 2 28-30\n`);
    await (await asked).setFiles({ name: 'game.covece', mimeType: 'text/plain', buffer });
    await page.locator('.review-story p').waitFor();
  });
});
