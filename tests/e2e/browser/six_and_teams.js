// The board for six, and teams.

import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { cross } from '../../../web/js/board/cross.js';
import { axeViolations, overflow } from './harness/checks.js';
import { chooseShortGame, invite } from './harness/forms.js';
import { control, ENDING, playToTheEnd, ROLL, tap, wanted, winnerIn } from './harness/playing.js';
import { Room, viewAt } from './harness/room.js';
import { scenario } from './harness/scenario.js';

const SMALL = { viewport: { width: 320, height: 568 }, serviceWorkers: 'block' };
const FOUR_PEOPLE = { red: 'human', blue: 'human', green: 'human', yellow: 'human' };
const NAMES = { red: 'Ana', blue: 'Bora', green: 'Goca', yellow: 'Žika' };

const hasPieces = (page, count) =>
  page.locator(`[data-key="pieces-${count}"]:checked`).waitFor({ state: 'attached' });

describe('five or six players', { concurrency: true }, () => {
  scenario("the page's own cross is that of boards.json", async ({ server }) => {
    const { four } = await (await fetch(`${server.url}/boards.json`)).json();
    for (const [colour, { steps }] of Object.entries(four.colours)) {
      for (const [index, [x, y]] of steps.entries()) {
        const square = cross().square(colour, index + 1);
        assert.ok(square.x === 100 * x && square.y === 100 * y, `${colour}, step ${index + 1}`);
      }
    }
  });

  scenario(
    'a fifth player turns the board over, and its pieces follow the seats',
    async (world) => {
      const page = await world.device('/?pace=instant#setup', SMALL);
      await control(page, 'add-player').click();
      await hasPieces(page, 3);
      await page.getByLabel('Seat (purple)').selectOption('empty');
      await hasPieces(page, 4);
      await control(page, 'add-player').click();
      await control(page, 'add-player').click();
      await hasPieces(page, 2);
      await page.getByLabel('Seat (purple)').selectOption('bot:easy');
      assert.deepEqual([...(await axeViolations(page)), ...(await overflow(page))], []);
      await chooseShortGame(page);
      await control(page, 'start').click();
      await page.locator(ROLL).waitFor();
      await page.reload();
      await page.locator('.board.six .player.black').waitFor();
      const { rules, seats } = await viewAt(world.server, page);
      assert.deepEqual([rules, Object.keys(seats).length], ['board=six', 6]);
    },
  );

  scenario('six seats play to the end on a small phone, and are reviewed', async (world) => {
    const bots = ['red', 'blue', 'green', 'yellow', 'purple'].map((one) => [one, 'bot:easy']);
    const seats = { ...Object.fromEntries(bots), black: 'human' };
    const position = 'red=36 blue=38 green=37 yellow=40 purple=39 black=38 turn=black';
    const room = await Room.started(world.server, { seats, position }, { black: 'Ana' });
    const page = await world.device(room.path('black'), SMALL);
    await wanted(page);
    const [own, board] = await Promise.all(
      ['.corner.black', '.board'].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(Math.abs(own.x + own.width / 2 - board.x - board.width / 2) < 1);
    assert.ok(own.y > board.y + board.height / 2);
    assert.deepEqual(await overflow(page, ['.board', '.prompt', '.player.black']), []);
    assert.deepEqual(await axeViolations(page), []);
    assert.match(await playToTheEnd(page), winnerIn(await room.view()));
    assert.deepEqual(await overflow(page, ['.podium', '.ending']), []);
    assert.deepEqual(await axeViolations(page), []);
    await control(page, 'review').click();
    await page.locator('.review-board .six .corner.purple').waitFor();
  });

  scenario("a lobby's pieces follow a fifth seat, there and back", async (world) => {
    const room = await Room.open(world.server, { seats: FOUR_PEOPLE }, NAMES);
    const ana = await world.device(room.path('red'), SMALL);
    await control(ana, 'add-player').click();
    await ana.getByText('Everyone has 3 pieces').waitFor();
    await ana.locator('.row.purple button').click();
    await ana.locator('[data-seat="empty"]').click();
    await ana.locator('.row.purple').waitFor({ state: 'detached' });
    const { rules, pieces } = await room.view();
    assert.deepEqual([rules, pieces], ['', 4]);
  });

  scenario('a fifth guest is let into a full lobby', async (world) => {
    const room = await Room.open(world.server, { seats: FOUR_PEOPLE }, NAMES);
    const ana = await world.device(room.path('red'), SMALL);
    const guest = await world.device(room.path(), SMALL);
    await guest.getByLabel('Your name').fill('Peđa');
    await control(guest, 'join').click();
    await ana.getByText('The board then turns over').waitFor();
    await ana.getByRole('button', { name: 'Let in' }).click();
    await guest.locator('.row.purple', { hasText: 'Peđa' }).waitFor();
    await guest.getByText('Everyone has 3 pieces').waitFor();
    assert.deepEqual(await axeViolations(guest), []);
    await room.start();
    await guest.locator('.board.six .player.purple').waitFor();
  });
});

describe('teams', { concurrency: true }, () => {
  scenario('are one switch in the set-up, and a fifth player gets a partner', async (world) => {
    const page = await world.device('/?pace=instant#setup', SMALL);
    await page.getByRole('switch', { name: 'Teams' }).check();
    await page.locator('.row.red', { hasText: 'Partner: green' }).waitFor();
    await control(page, 'add-player').click();
    await page.locator('.row.black', { hasText: 'Partner: green' }).waitFor();
    assert.deepEqual(await axeViolations(page), []);
    await control(page, 'start').click();
    await page.locator(ROLL).first().waitFor();
    const { rules, pieces } = await viewAt(world.server, page);
    assert.deepEqual([rules, pieces], ['board=six teams=pairs', 2]);
  });

  scenario('are turned on in a lobby, and stay through a change of length', async (world) => {
    const page = await world.device('/?pace=instant', SMALL);
    await invite(page, 'Ana');
    await control(page, 'change-rules').click();
    await page.getByRole('switch', { name: 'Teams' }).check();
    await page.locator('label:has([data-key="length-short"])').click();
    await hasPieces(page, 2);
    await control(page, 'save-rules').click();
    await page.locator('.row.green', { hasText: 'Partner: Ana' }).waitFor();
    const { rules, pieces } = await viewAt(world.server, page);
    assert.deepEqual([rules, pieces], ['teams=pairs', 2]);
  });

  scenario("at one device, play the partner's pieces and win together", async (world) => {
    const position = 'red=41 blue=0 green=30 yellow=0 turn=red done=red';
    const setup = { seats: FOUR_PEOPLE, rules: 'teams=pairs', dice: 'manual', position };
    const room = await Room.started(world.server, setup, NAMES);
    const page = await world.device(room.path(...Object.keys(NAMES)), SMALL);
    await page.locator('.prompt', { hasText: "You play your partner's pieces." }).waitFor();
    assert.deepEqual(await axeViolations(page), []);
    for (const [die, step] of [
      [6, 36],
      [5, 41],
    ]) {
      await tap(page.locator(`[data-die="${die}"]:visible`));
      await page.locator(`[data-position*="green=${step}"]`).waitFor();
    }
    assert.equal(await page.locator(ENDING).innerText(), 'Ana and Goca win!');
    assert.equal(await page.locator('.podium .crown').count(), 2);
    assert.deepEqual(await axeViolations(page), []);
  });
});
