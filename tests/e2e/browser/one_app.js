import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { axeViolations, overflow } from './harness/checks.js';
import { HOME_HOST } from './harness/chromium.js';
import { act, control, playToTheEnd, wanted } from './harness/playing.js';
import { Room, viewAt } from './harness/room.js';
import { scenario } from './harness/scenario.js';
import {
  chooseFile,
  exported,
  fromMenu,
  importGame,
  keptTexts,
  NEARLY_WON,
  recordFrom,
  visit,
  workerIs,
} from './harness/site.js';
import { until } from './harness/wait.js';

const FAILED_REQUEST = /^Failed to (load|fetch)|when fetching the script/;
const TWO_PEOPLE = NEARLY_WON.replace('bot:greedy', 'Baka').replace('turn=red', 'turn=green');

const atRecords = (world, options) =>
  world.device('/?pace=instant#review', { reducedMotion: 'reduce', ...options });

/** Opens `record`, and has the page kept, which a first roll brings about. */
async function installWith(page, record) {
  await importGame(page, record);
  await act(page);
  await workerIs(page, 'active');
}

async function installed(world, host) {
  const page = await visit(world, host, { expected: FAILED_REQUEST });
  await installWith(page, NEARLY_WON);
  await page.reload();
  return page;
}

/** Gives the state in which the new version's worker ends up. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((done) => (installing.onstatechange = done));
    return installing.state;
  });
}

/** Waits until its texts are kept, and goes back to English and the game. */
async function useCyrillicOnce(page) {
  const game = page.url();
  await page.goto('/');
  await page.getByRole('radio', { name: 'Српски' }).click();
  await until('the texts to be kept', async () => (await keptTexts(page)).length === 4);
  await page.getByRole('radio', { name: 'English' }).click();
  await page.locator('html[lang="en"]').waitFor();
  await page.goto(game);
}

describe('one app', { concurrency: 3 }, () => {
  scenario('installed, it plays and reviews with no server, and then in a room', async (world) => {
    const { server } = world;
    const room = await Room.againstBot(server, 'red=28 green=5 turn=red');
    const page = await atRecords(world, { expected: FAILED_REQUEST });
    await installWith(page, recordFrom('red=28 green=5', 'expert'));
    const tools = await page.context().newCDPSession(page);
    assert.deepEqual((await tools.send('Page.getAppManifest')).errors, []);
    await useCyrillicOnce(page);
    await server.crash();
    await tools.send('Network.clearBrowserCache');
    await page.reload();
    await playToTheEnd(page);
    await control(page, 'review').click();
    await page.locator('.review-seats > *').first().waitFor();
    await page.goto('/');
    await page.getByRole('radio', { name: 'Српски' }).click();
    await page.getByText('Правила').click();
    await page
      .getByText(/шестиц/)
      .first()
      .waitFor();
    await page.goto(room.path('red').replace('?', '/?'));
    await page.getByText('Отвориће се сама').waitFor();
    await server.start();
    await act(page);
    await until('the roll', async () => (await room.view()).rolls > 0);
  });

  scenario('of two languages the later choice holds, though it arrives first', async (world) => {
    const page = await world.device('/', { serviceWorkers: 'block' });
    let slow;
    await page.route('**/lang/**/sr*.json', (route) => (slow = route), { times: 1 });
    await page.getByRole('radio', { name: 'Српски' }).click();
    await until('the catalogue to be asked for', () => slow);
    await page.getByRole('radio', { name: 'English' }).click();
    await page.evaluate(() => localStorage.removeItem('covece.settings'));
    await slow.continue();
    const stored = () => page.evaluate(() => localStorage.getItem('covece.settings'));
    await until('the slow choice to end', stored);
    assert.equal(JSON.parse(await stored()).language, 'en');
    assert.equal(await page.locator('html').getAttribute('lang'), 'en');
  });

  scenario('on plain HTTP, a game goes on when the server stops', async (world) => {
    const baseURL = `http://${HOME_HOST}:${world.server.port}`;
    const page = await atRecords(world, { baseURL, expected: FAILED_REQUEST });
    await importGame(page, NEARLY_WON);
    const fetched = page.waitForResponse('**/rulebook/en.json');
    await act(page);
    await (await fetched).finished();
    await world.server.crash();
    await fromMenu(page, 'rules');
    await page.getByText('Three tries').first().waitFor();
    await page.keyboard.press('Escape');
    await playToTheEnd(page);
    await control(page, 'review').click();
    await page.locator('.review-seats > *').first().waitFor();
    await world.server.start();
  });

  scenario('a menu that could not be fetched opens once the line is back', async (world) => {
    const relay = await world.relay();
    const options = { baseURL: relay.url, expected: FAILED_REQUEST, serviceWorkers: 'block' };
    const page = await world.device('/?pace=instant', options);
    await page.route('**/later.js', (route) => route.abort());
    await control(page, 'quick-start').tap();
    await wanted(page);
    relay.cut();
    await control(page, 'menu').click();
    await page.getByRole('alert').filter({ hasText: 'no connection' }).waitFor();
    relay.restore();
    await control(page, 'menu').click();
    await control(page, 'record').waitFor();
  });

  scenario('a game becomes a room, a guest sits down, and its save leads there', async (world) => {
    const page = await atRecords(world, { serviceWorkers: 'block', expected: FAILED_REQUEST });
    await importGame(page, TWO_PEOPLE);
    const [local, record] = [page.url(), await exported(page)];
    const otherTab = await page.context().newPage();
    await otherTab.goto(local);
    await wanted(otherTab);
    await fromMenu(page, 'to-room');
    assert.deepEqual([...(await axeViolations(page)), ...(await overflow(page))], []);
    await control(page, 'make-room').click();
    const link = await page.locator('input[name="link"]').inputValue();
    await otherTab.waitForURL(page.url());
    await otherTab.close();
    await page.getByText('Not here yet').first().waitFor();
    const guest = await world.device(`${link}/?pace=instant`, { serviceWorkers: 'block' });
    await guest.getByRole('button', { name: 'Play as Baka' }).click();
    await act(guest);
    await until('her roll', async () => (await viewAt(world.server, page)).rolls > 0);
    const inRoom = page.url();
    await page.route('**/api/rooms/*', (route) => route.abort());
    await page.goto('/');
    await control(page, 'continue').waitFor();
    await page.unroute('**/api/rooms/*');
    await page.goto(local);
    await page.waitForURL(inRoom);
    await page.goto('/?pace=instant#review');
    await chooseFile(page, record);
    await page.waitForURL(inRoom);
    await page.locator('.board').waitFor();
  });

  scenario(
    'a server of another API level is not played with, and the page says so',
    async (world) => {
      const room = await Room.againstBot(world.server, 'red=28 green=5 turn=red');
      const page = await world.device('/', { serviceWorkers: 'block' });
      await page.route('**/api/server*', (route) => route.fulfill({ json: { api: 999 } }));
      await page.goto(room.path('red'));
      await page.getByText('The game has been updated').waitFor();
    },
  );

  scenario('a kept page follows its server to another API level, and plays', async (world) => {
    const room = await Room.againstBot(world.server, 'red=28 green=5 turn=red');
    const upgrade = await world.upgrade();
    const page = await atRecords(world, { baseURL: upgrade.url });
    await installWith(page, NEARLY_WON);
    await upgrade.happen();
    await page.goto(room.path('red'));
    await page.locator('script[src*="next-version"]').first().waitFor({ state: 'attached' });
    await act(page);
    await until('the roll', async () => (await room.view()).rolls > 0);
  });

  scenario('a tab of the first release reloads when it needs a screen', async (world) => {
    const page = await world.device('/', { serviceWorkers: 'block' });
    const reloaded = page.waitForEvent('load');
    await page.evaluate((script) => void import(script), '/js/game/ending.js');
    await reloaded;
    await control(page, 'quick-start').waitFor();
  });

  scenario('an update that fails leaves the old version working', async (world) => {
    const host = await world.host();
    const page = await installed(world, host);
    const oldIndex = host.files.get('index.html');
    host.publishNextVersion();
    const whole = new Map(host.files);
    host.files.delete('app/next-version/weights.bin');
    assert.equal(await lookForUpdate(page), 'redundant');
    host.files = whole.set('index.html', oldIndex);
    assert.equal(await lookForUpdate(page), 'redundant');
    host.close();
    await page.reload();
    assert.match(await playToTheEnd(page), /wins!/);
  });

  scenario("the site's path opens offline without its last slash", async (world) => {
    const host = await world.host();
    const page = await installed(world, host);
    host.close();
    await page.goto(host.url.slice(0, -1));
    await control(page, 'continue').waitFor();
  });

  scenario('damaged settings are set aside with a warning, and a game starts', async (world) => {
    const page = await world.device('/?pace=instant', { serviceWorkers: 'block' });
    const damage = { settings: '{"tipsSeen":7}', quickPlan: '{"seats":null}', rooms: '[nul' };
    await page.evaluate((values) => {
      Object.entries(values).forEach(([key, text]) => localStorage.setItem(`covece.${key}`, text));
    }, damage);
    await page.reload();
    await page.getByRole('alert').filter({ hasText: 'was damaged' }).waitFor();
    await control(page, 'quick-start').tap();
    await act(page);
    assert.equal(await page.evaluate(() => localStorage['covece.damaged.rooms']), '"[nul"');
  });

  scenario('with storage full, a room warns and plays on', async (world) => {
    const room = await Room.againstBot(world.server, 'red=28 green=5 turn=red');
    const page = await world.device('/', { serviceWorkers: 'block' });
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await page.goto(room.path('red'));
    await page.getByRole('alert').filter({ hasText: 'Keep this page open' }).waitFor();
    await act(page);
    await until('the roll', async () => (await room.view()).rolls > 0);
  });
});
