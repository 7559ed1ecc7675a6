import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe } from 'node:test';
import { DESKTOP, HOME_HOST } from './harness/chromium.js';
import { chooseShortGame, invite, seated, sitDown } from './harness/forms.js';
import { act, control, ENDING, playToTheEnd, wanted, winnerIn } from './harness/playing.js';
import { Room, viewAt } from './harness/room.js';
import { scenario } from './harness/scenario.js';

const MARKUP = '<img src=x>"&lt;';

describe('whole games', { concurrency: true }, () => {
  scenario('two people at one device, from the set-up to a rematch', async (world) => {
    const page = await world.device('/?pace=instant');
    await control(page, 'setup').tap();
    await page.getByLabel('Seat (blue)').selectOption('empty');
    await page.getByLabel('Seat (yellow)').selectOption('empty');
    await page.getByLabel('Seat (green)').selectOption('here');
    await page.getByLabel('Name (red)').fill('Ana');
    await page.getByLabel('Name (green)').fill('Đorđe');
    await chooseShortGame(page);
    await control(page, 'start').tap();
    const heading = await playToTheEnd(page);
    const { winner, seats } = await viewAt(world.server, page);
    assert.equal(heading, `${{ red: 'Ana', green: 'Đorđe' }[winner]} wins!`);
    assert.equal(seats[winner].wins, 1);

    await control(page, 'menu').tap();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      control(page, 'record').tap(),
    ]);
    assert.match(readFileSync(await download.path(), 'utf8'), /Ana[^]*Đorđe/);

    await control(page, 'rematch').tap();
    await page.locator(ENDING).waitFor({ state: 'detached' });
    assert.equal(await wanted(page), 'roll');
    assert.equal((await viewAt(world.server, page)).game, 2);
  });

  scenario('two phones at a plain-HTTP address, from the invitation on', async (world) => {
    const baseURL = `http://${HOME_HOST}:${world.server.port}`;
    const ana = await world.device('/?pace=instant', { baseURL });
    assert.equal(await ana.evaluate(() => isSecureContext), false);
    const link = await invite(ana, 'Ana');
    await control(ana, 'copy').tap();
    await ana.getByText('Copied').waitFor();
    await control(ana, 'change-rules').tap();
    await chooseShortGame(ana);
    await control(ana, 'save-rules').tap();

    const marko = await world.device(`${new URL(link).pathname}?pace=instant`, { baseURL });
    await sitDown(marko, 'Marko');
    await seated(ana, 'Marko');
    await control(ana, 'start').tap();
    const headings = await Promise.all([playToTheEnd(ana), playToTheEnd(marko)]);
    assert.match(headings[0], winnerIn(await viewAt(world.server, ana)));
    assert.equal(headings[1], headings[0]);
  });

  scenario('a name stays text in the lobby, the preview, the game and the list', async (world) => {
    const assertText = async (page, selector) => {
      await page.locator(selector).filter({ hasText: MARKUP }).first().waitFor();
      assert.equal(await page.locator('img').count(), 0);
    };
    const seats = { red: 'human', green: 'bot:greedy' };
    const setup = { seats, position: 'red=38 green=0 turn=red' };
    const room = await Room.open(world.server, setup, { red: MARKUP });
    const page = await world.device(room.path('red'), DESKTOP);
    await assertText(page, '.rows');
    const preview = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
    assert.ok((await preview('title')).endsWith(MARKUP));
    assert.equal(await preview('image'), `${world.server.url}/preview.png`);

    await room.start();
    await assertText(page, '.prompt');
    await act(page);
    await assertText(page, '.log');
    await playToTheEnd(page);
    await assertText(page, '.praises');
    await control(page, 'figures').click();
    await assertText(page, '.standings');
    await page.goto('/');
    await control(page, 'games').click();
    await assertText(page, 'dialog');
  });
});
