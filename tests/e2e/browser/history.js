import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe } from 'node:test';
import { axeViolations, overflow } from './harness/checks.js';
import { act, control, ENDING, playToTheEnd, wanted } from './harness/playing.js';
import { Room } from './harness/room.js';
import { LOST_REQUEST, scenario } from './harness/scenario.js';
import {
  chooseFile,
  exported,
  fromMenu,
  NEARLY_WON,
  storedSaves,
  storeSaves,
} from './harness/site.js';
import { until } from './harness/wait.js';

const SMALL = { viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' };
const NOT_FOUND = /status of 404/;

const sample = (name) => readFileSync(new URL(`../../samples/${name}`, import.meta.url), 'utf8');

/** A game of a real die, with one piece each from START. Red then needs a 5, and green a 6. */
function nearlyOver(red, green) {
  const sixes = (colour) => [1, 7, 13, 19, 25].map((step) => `${colour} 6 ${step}-${step + 6}\n`);
  const rolls = [...sixes('red'), 'red 5 31-36\n', ...sixes('green'), 'green 4 31-35\n'];
  const head = `covece 1\nred: ${red}\ngreen: ${green}\nposition: red=1 green=1 turn=red\n`;
  return `${head}dice: manual\n\n${rolls.join('')}`;
}

const RED_WINS = 'red 5 36-41\n';
const GREEN_WINS = 'red 1 36-37\ngreen 6 35-41\n';

function saveOf(room, record, rest) {
  const fields = { rev: 1, seen: Date.now(), hints: true, head_start: false, opening: '' };
  return { [room]: { room, ...fields, record, earlier: [], ...rest } };
}

/** Runs in the page, once that has made the database. */
async function storeKeptGames(games) {
  const opening = indexedDB.open('covece.history', 1);
  await new Promise((done) => (opening.onsuccess = done));
  const store = opening.result.transaction('games', 'readwrite').objectStore('games');
  store.put('damaged', 'other.1');
  games.forEach((kept) => store.put(kept, `${kept.room}.${kept.game}`));
  await new Promise((done) => (store.transaction.oncomplete = done));
}

async function assertWellMade(page) {
  assert.deepEqual([...(await axeViolations(page)), ...(await overflow(page))], []);
}

async function open(page, address) {
  await page.goto(`/?pace=instant${address}`);
  await page.reload();
}

async function openRecord(page, record) {
  await open(page, '#review');
  await chooseFile(page, record);
}

/** Waits until the wins are these, such as "Ana 1/2". */
function winsAre(page, ...rows) {
  const short = (text) => text.replace(/\s+(\d+) wins? in (\d+) games?\s*/, ' $1/$2');
  return until(`the wins ${rows}`, async () => {
    const shown = await page.locator('.history-wins li').allInnerTexts();
    return shown.map(short).join() === rows.join();
  });
}

const pastGames = (page) => page.locator('[data-action="past-game"]');

describe('the list of games, and the history', { concurrency: 2 }, () => {
  scenario('what the released page stored is listed, and goes on', async (world) => {
    const page = await world.device('/#history', {
      ...SMALL,
      locale: 'en-GB',
      expected: NOT_FOUND,
    });
    await page.getByText('Your first game is still to come').waitFor();
    await assertWellMade(page);
    const room = await Room.againstBot(world.server, 'red=5,25 green=3,0 turn=red');
    const stored = {
      'history.1': [null, { seats: { red: 1 } }, ...JSON.parse(sample('history-1.json'))],
      rooms: [{ room: room.id, seen: 1 }],
      [`room.${room.id}`]: { host: 'token', seats: {}, dice: {}, settled: [] },
    };
    await page.evaluate((items) => {
      items.forEach(([key, value]) => localStorage.setItem(`covece.${key}`, JSON.stringify(value)));
    }, Object.entries(stored));
    await storeSaves(page, JSON.parse(sample('saves-1.json')));
    await page.reload();
    await page.getByRole('img', { name: '+8%, +42%, −31%' }).waitFor();
    await page.getByText('lucky in 1 of 3 games').waitFor();
    await winsAre(page, 'Ana 2/4', 'Đorđe 1/2', 'Zeka (easy) 0/2');
    const enabled = pastGames(page).and(page.locator(':enabled'));
    await until('the server to be asked', async () => (await enabled.count()) === 1);
    assert.match(await pastGames(page).last().innerText(), /3[01] Dec 2025[^]*no longer kept/);
    assert.match(await enabled.innerText(), /practice/);
    await assertWellMade(page);

    await open(page, '');
    await control(page, 'games').click();
    const rows = page.locator('dialog [data-action="continue"]');
    assert.match((await rows.allInnerTexts()).join(), /Ana, 1\sbot[^]*Ana leads[^]*Ana leads/);
    await assertWellMade(page);
    await rows.first().click();
    await act(page);
  });

  scenario('a kept game is read in its stored form', async (world) => {
    const page = await world.device('/#history', { ...SMALL, expected: NOT_FOUND });
    await page.getByText('Your first game is still to come').waitFor();
    await page.evaluate(storeKeptGames, JSON.parse(sample('kept-games-1.json')));
    await page.reload();
    await winsAre(page, 'Vera 0/1', 'Meda (easy) 0/1');
    await page.getByRole('img', { name: '−1%' }).waitFor();
    await control(page, 'past-game').click();
    await page.locator('.review-seats > *').first().waitFor();
  });

  scenario('names fold and merge, seats stay apart, and a game is removed', async (world) => {
    const page = await world.device('/', SMALL);
    const games = [
      nearlyOver('Baka', 'bot:easy') + RED_WINS,
      nearlyOver('bot:easy', 'БАКА') + GREEN_WINS,
      nearlyOver('Nana', 'Ana') + RED_WINS,
      nearlyOver('Iva', 'iva') + GREEN_WINS,
    ];
    for (const [index, record] of games.entries()) {
      await storeSaves(page, saveOf(`00000000000${index}`, record, { seen: 9000 - index }));
    }
    await open(page, '#history');
    const losers = ['Iva (red) 0/1', 'Meda (easy) 0/1', 'Žuća (easy) 0/1'];
    await winsAre(page, 'Baka 2/2', 'Nana 1/1', 'iva (green) 1/1', 'Ana 0/1', ...losers);

    await control(page, 'merge-names').click();
    await page.getByLabel('The games of').selectOption({ label: 'Nana' });
    await assertWellMade(page);
    await control(page, 'merge').click();
    await page.getByRole('button', { name: 'Remove from the history' }).last().click();
    await control(page, 'put-back').waitFor();
    await page.reload();
    await winsAre(page, 'Baka 3/3', 'Ana 0/1', ...losers.slice(1));
    await control(page, 'merge-names').click();
    await control(page, 'separate').click();
    await winsAre(page, 'Baka 2/2', 'Nana 1/1', 'Ana 0/1', ...losers.slice(1));
  });

  scenario('a game that goes out and back is one game, won once', async (world) => {
    const page = await world.device('/', SMALL);
    await storeSaves(page, saveOf('00000000000a', nearlyOver('Ana', 'Boris'), { hints: false }));
    await open(page, '#r/00000000000a');
    const left = await exported(page);
    await openRecord(page, left + RED_WINS);
    await page.locator(ENDING).waitFor();
    await open(page, '#history');
    await winsAre(page, 'Ana 1/1', 'Boris 0/1');

    await openRecord(page, left);
    assert.equal(await page.locator(ENDING).innerText(), 'Ana wins!');
    await openRecord(page, left.replace('dice:', 'undos: 1\ndice:'));
    await page.locator('.prompt [data-die]').first().waitFor();
    await open(page, '#history');
    await page.getByText('Your first game is still to come').waitFor();
    await openRecord(page, left.replace('dice:', 'undos: 1\ndice:') + GREEN_WINS);
    await page.locator(ENDING).waitFor();
    await open(page, '#history');
    await winsAre(page, 'Boris 1/1', 'Ana 0/1');
    assert.deepEqual(
      (await storedSaves(page)).map(({ hints }) => hints),
      [false],
    );

    // A copy from long before, with undos of its own, takes nothing away.
    await openRecord(page, left.replace('dice:', 'undos: 2\ndice:').replace(/\n\n[^]*/, '\n'));
    await page.locator('.prompt [data-die]').first().waitFor();
    await open(page, '#history');
    await winsAre(page, 'Boris 1/1', 'Ana 0/1');
  });

  scenario('a game that was finished elsewhere keeps the seal that was seen', async (world) => {
    const page = await world.device('/', SMALL);
    await openRecord(page, NEARLY_WON);
    await wanted(page);
    await openRecord(page, `${NEARLY_WON}ended: agreed\n\nred 3 28-31\n`);
    await page.locator('.review .record-notes').waitFor();
    await openRecord(page, `${NEARLY_WON}ended: agreed\n\nred 2 28-30\n`);
    await control(page, 'check-dice').click();
    await page.getByText('Nobody changed the dice').waitFor();
    assert.equal((await storedSaves(page)).length, 1);
  });

  scenario('a device that missed two games keeps them, beyond the room', async (world) => {
    const room = await Room.againstBot(world.server, 'red=40 green=40 turn=red');
    const page = await world.device(room.path('red'), SMALL);
    await playToTheEnd(page);
    await control(page, 'rematch').click();
    await page.locator(ENDING).waitFor({ state: 'detached' });
    await playToTheEnd(page);
    await room.act('red', { action: 'rename', name: 'Anica' });

    const expected = new RegExp(`${LOST_REQUEST.source}|${NOT_FOUND.source}`);
    const absent = await world.device(room.path('red'), { ...SMALL, expected });
    await control(absent, 'menu').click();
    await control(absent, 'home').click();
    await control(absent, 'history').click();
    await pastGames(absent).nth(1).waitFor();
    await absent.route('**/api/rooms/**', (route) => route.abort());
    await absent.goBack();
    await control(absent, 'continue').waitFor();
    const gone = { status: 404, json: { error: 'not_found' } };
    await absent.route('**/api/rooms/**', (route) => route.fulfill(gone));
    await control(absent, 'history').click();
    await control(absent, 'past-game').click();
    await absent.waitForURL(/#review=1$/);
    await absent.locator('.review-seats > *').first().waitFor();
  });

  for (const where of ['at this device', 'in a room']) {
    scenario(`a removed game ${where} stays so after Back, until it is played`, async (world) => {
      const page = await world.device('/?pace=instant', SMALL);
      if (where === 'in a room') {
        const room = await Room.againstBot(world.server, 'red=5,25 green=3,0 turn=red');
        await page.goto(room.path('red'));
      } else {
        await control(page, 'quick-start').click();
      }
      await wanted(page);
      const address = page.url();
      await fromMenu(page, 'home');
      await control(page, 'games').click();
      await page.getByRole('button', { name: 'Remove from the list' }).click();
      await control(page, 'put-back').waitFor();
      await page.goto(address);
      await wanted(page);
      await fromMenu(page, 'home');
      await page.locator('.home:not(.with-games)').waitFor();

      await page.goBack();
      await act(page);
      await fromMenu(page, 'home');
      await open(page, '');
      await control(page, 'continue').waitFor();
    });
  }
});
