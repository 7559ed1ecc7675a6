import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'node:test';
import { chooseShortGame } from './harness/forms.js';
import { act, control, ENDING, MOVE, playToTheEnd, wanted } from './harness/playing.js';
import { LOST_REQUEST, scenario } from './harness/scenario.js';
import {
  chooseFile,
  exported,
  fromMenu,
  importGame,
  inTerminal,
  keptTexts,
  NEARLY_WON,
  OPEN_GAME,
  recordFrom,
  rollsIn,
  storedSaves,
  visit,
  workerIs,
} from './harness/site.js';
import { until } from './harness/wait.js';

const NO_WORKER = { serviceWorkers: 'block' };

const TEAMS_GAME = recordFrom('red=5,25 blue=0,2 green=0,3 yellow=0,0').replace(
  'position:',
  'blue: bot:hard\nyellow: bot:hard\nrules: teams=pairs\nposition:',
);

const movesOn = (page) =>
  page.locator(MOVE).evaluateAll((moves) => moves.map((move) => move.dataset.move));

async function rollForAChoice(page) {
  await act(page);
  await page.locator(MOVE).first().waitFor();
  return movesOn(page);
}

describe('the site with no server', { concurrency: 3 }, () => {
  scenario('once loaded, it plays, reviews and remembers with no network', async (world) => {
    const host = await world.host();
    const page = await visit(world, host);
    await workerIs(page, 'active');
    host.close();
    await page.context().setOffline(true);
    await page.reload();
    await importGame(page, recordFrom('red=28 green=5', 'expert'));
    await act(page);
    await page.reload();
    const result = await playToTheEnd(page);
    await control(page, 'check-dice').click();
    await page.getByText('Nobody changed the dice').waitFor();
    await page.keyboard.press('Escape');
    await control(page, 'rematch').click();
    await page.locator(ENDING).waitFor({ state: 'detached' });
    assert.match(await exported(page), /^score: (red=1 green=0|red=0 green=1)$/m);
    await fromMenu(page, 'home');
    await control(page, 'history').click();
    await control(page, 'past-game').filter({ hasText: result }).click();
    await page.locator('.review-seats > *').first().waitFor();
    await page.reload();
    await page.locator('.review-seats > *').first().waitFor();
  });

  scenario(
    'only a game that needs them fetches the other weights, and they stay',
    async (world) => {
      const host = await world.host();
      const page = await visit(world, host);
      const areKept = () =>
        page.evaluate(async () => {
          const [name] = await caches.keys();
          const requests = await (await caches.open(name)).keys();
          return requests.some(({ url }) => url.endsWith('/six-and-teams.bin'));
        });
      const hint = async () => {
        await control(page, 'hint').click();
        await page
          .getByText(/\d\s?%/)
          .first()
          .waitFor();
      };
      await workerIs(page, 'active');
      assert.equal(await areKept(), false);
      await importGame(page, TEAMS_GAME);
      await rollForAChoice(page);
      await hint();
      assert.equal(await areKept(), true);
      host.close();
      await page.context().setOffline(true);
      await page.reload();
      await page.locator(MOVE).first().waitFor();
      await hint();
    },
  );

  scenario('a game that would stop for those weights does not start offline', async (world) => {
    const host = await world.host();
    const page = await visit(world, host, { expected: LOST_REQUEST });
    await workerIs(page, 'active');
    host.close();
    await page.context().setOffline(true);
    await page.reload();
    await control(page, 'setup').click();
    await page.getByRole('switch', { name: 'Teams' }).check();
    await page.getByLabel('Seat (blue)').selectOption('bot:hard');
    await control(page, 'start').click();
    await page.getByRole('alert').getByText('Choose medium ones.').waitFor();
    assert.deepEqual(await storedSaves(page), []);
    await page.getByLabel('Seat (blue)').selectOption('bot:medium');
    await control(page, 'start').click();
    await wanted(page);
  });

  scenario('a phone keeps only its own language, and has all of it offline', async (world) => {
    const host = await world.host();
    const page = await visit(world, host, { locale: 'de-CH', expected: /Failed to (load|fetch)/ });
    await workerIs(page, 'active');
    await until('the texts to be kept', async () => (await keptTexts(page)).length >= 4);
    const kept = ['lang/first/de', 'lang/later/de', 'rulebook/de', 'rulebook/en'];
    assert.deepEqual(await keptTexts(page), kept);
    host.close();
    await page.context().setOffline(true);
    await page.reload();
    await page.getByRole('radio', { name: 'Srpski' }).click();
    await page.getByText('Etwas ist schiefgegangen').waitFor();
    assert.ok(await page.getByRole('radio', { name: 'Deutsch' }).isChecked());
    await control(page, 'rules').click();
    await page.getByText('Häufige Fragen').waitFor();
  });

  scenario('two taps lead to the first roll, while the weights never come', async (world) => {
    const host = await world.host();
    assert.ok([...host.files.keys()].some((name) => name.endsWith('/weights.bin')));
    host.withheld.add('weights.bin');
    const page = await visit(world, host);
    await control(page, 'quick-start').tap();
    await act(page);
    await until('a roll', async () => rollsIn((await storedSaves(page))[0].record).length > 0);
  });

  scenario('a roll outlasts a reload, and its move has a hint and an undo', async (world) => {
    const page = await visit(world, await world.host(), NO_WORKER);
    await importGame(page, OPEN_GAME);
    const moves = await rollForAChoice(page);
    assert.match((await storedSaves(page))[0].record, /^red \d\n?$(?![^])/m);
    await page.reload();
    assert.equal(await wanted(page), 'move');
    assert.deepEqual(await movesOn(page), moves);
    await control(page, 'hint').click();
    await page
      .getByText(/\d\s?%/)
      .first()
      .waitFor();
    await page.locator(MOVE).last().dispatchEvent('click');
    await page.locator('[data-action="roll"][aria-disabled="false"]').waitFor();
    await control(page, 'undo').click();
    await page.locator(MOVE).first().waitFor();
    assert.deepEqual(await movesOn(page), moves);
  });

  scenario('the set-up has house rules and a real die, and no links', async (world) => {
    const page = await visit(world, await world.host(), NO_WORKER);
    await control(page, 'setup').waitFor();
    assert.equal(await page.locator('[data-action="friends"], [data-action="code"]').count(), 0);
    await control(page, 'setup').click();
    await chooseShortGame(page);
    assert.equal(await page.locator('option[value="link"]').count(), 0);
    await page.getByLabel('Seat (blue)').selectOption('empty');
    await page.getByLabel('Seat (green)').selectOption('bot:hard');
    await page.getByLabel('Seat (yellow)').selectOption('empty');
    await page.getByRole('switch', { name: 'A real die' }).check();
    await page.locator('#rule-tries').selectOption('one');
    await page.getByText(/will take about/).waitFor();
    await control(page, 'start').click();
    // Two rolls settle who starts. A tap that follows another too closely would not count.
    for (const die of [5, 2, 3]) {
      await page.locator(`.prompt [data-die="${die}"]:not([aria-disabled="true"])`).click();
      await page.waitForTimeout(400);
    }
    await until('the move', async () => /^red 3 1-4$/m.test((await storedSaves(page))[0].record));
    assert.match(await exported(page), /^rules: tries=one$/m);
    await control(page, 'menu').click();
    await control(page, 'record').waitFor();
    assert.equal(
      await page.locator('[data-action="invite"], [data-action="move-seat"]').count(),
      0,
    );
  });

  scenario('a new version waits for the game to end, and has what was stored', async (world) => {
    const host = await world.host();
    const page = await visit(world, host);
    const isNext = () => page.locator('html[data-next]').count();
    await workerIs(page, 'active');
    await page.reload();
    await importGame(page, NEARLY_WON);
    await act(page);
    host.publishNextVersion();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await workerIs(page, 'waiting');
    await fromMenu(page, 'home');
    await control(page, 'continue').click();
    await page.reload();
    const result = await playToTheEnd(page);
    assert.equal(await isNext(), 0);
    await page.getByRole('button', { name: 'Main menu' }).click();
    await page.locator('html[data-next]').waitFor();
    await control(page, 'continue').click();
    assert.equal(await page.locator(ENDING).innerText(), result);
  });

  scenario('a second tab follows, and of two moves at once only one counts', async (world) => {
    const page = await visit(world, await world.host(), NO_WORKER);
    await importGame(page, OPEN_GAME);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await wanted(other);
    const moves = await rollForAChoice(page);
    await other.locator(MOVE).first().waitFor();
    assert.deepEqual(await movesOn(other), moves);
    // The other tab now misses the news, as one that sleeps does, and makes a different move.
    await page.evaluate(() => (BroadcastChannel.prototype.postMessage = () => undefined));
    await page.locator(`[data-move="${moves[0]}"]`).dispatchEvent('click');
    await page.locator('[data-action="roll"][aria-disabled="false"]').waitFor();
    const record = await exported(page);
    await other.locator(`[data-move="${moves[1]}"]`).dispatchEvent('click');
    await other.locator('[data-action="roll"][aria-disabled="false"]').waitFor();
    assert.ok(rollsIn(record)[0].endsWith(moves[0]));
    assert.equal(await exported(other), record);
    assert.equal((await storedSaves(other))[0].record, record);
  });

  scenario('a game goes to the terminal and back, with the same dice', async (world) => {
    const { home } = world.server;
    const file = join(home, 'game.covece');
    const host = await world.host();
    const page = await visit(world, host, NO_WORKER);
    await importGame(page, NEARLY_WON);
    await act(page);
    await wanted(page);
    const left = await exported(page);
    await playToTheEnd(page);
    const stayed = await exported(page);
    writeFileSync(file, left);
    inTerminal(home, ['resume', file, '--pace', 'instant'], '\n');
    const back = readFileSync(file, 'utf8');
    assert.ok(rollsIn(back).length > rollsIn(left).length);
    assert.ok(rollsIn(back).length < rollsIn(stayed).length);
    const other = await visit(world, host, NO_WORKER);
    await importGame(other, back);
    await playToTheEnd(other);
    assert.deepEqual(rollsIn(await exported(other)), rollsIn(stayed));
    await fromMenu(page, 'home');
    await chooseFile(page, stayed);
    await page.locator('.review-seats > *').first().waitFor();
  });
});
