import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'node:test';
import { axeViolations, overflow } from './harness/checks.js';
import { HOME_HOST } from './harness/chromium.js';
import { act, control, playToTheEnd, wanted } from './harness/playing.js';
import { scenario } from './harness/scenario.js';
import {
  chooseFile,
  downloaded,
  exported,
  fromMenu,
  importGame,
  inTerminal,
  NEARLY_WON,
  rollsIn,
  storedSaves,
  storeSaves,
  visit,
  workerIs,
} from './harness/site.js';
import { until } from './harness/wait.js';

const SMALL = { viewport: { width: 320, height: 568 }, serviceWorkers: 'block' };
const SAMPLE = JSON.parse(readFileSync(new URL('../../samples/saves-1.json', import.meta.url)));
const [SAVE] = Object.values(SAMPLE);

async function assertWellMade(page) {
  assert.deepEqual([...(await axeViolations(page)), ...(await overflow(page))], []);
}

/** The saves are there before the site is first opened. */
async function visitWith(world, saves) {
  const host = await world.host();
  host.files.set('empty.html', '<link rel="icon" href="icon.svg">');
  const page = await world.device('./empty.html', { baseURL: host.url, ...SMALL });
  await storeSaves(page, saves);
  await page.goto('./?pace=instant');
  return page;
}

describe('the site, when things go wrong', { concurrency: 3 }, () => {
  scenario("a wrong record gets the terminal's message, and no save changes", async (world) => {
    const { home } = world.server;
    const page = await visitWith(world, SAMPLE);
    const wrong = [`${NEARLY_WON}\nred 3 28-32\n`, 'covece 9\n', '<b>\xff\0</b>', ''];
    for (const [index, content] of wrong.entries()) {
      const name = `wrong-${index}.covece`;
      writeFileSync(join(home, name), content);
      await chooseFile(page, content, name);
      const message = await page.getByRole('alert').filter({ hasText: name }).textContent();
      const { stderr } = inTerminal(home, ['resume', name]);
      assert.equal(message, stderr.replace(/^covece: /, '').trim());
    }
    assert.deepEqual(await storedSaves(page), [SAVE]);
    await assertWellMade(page);
  });

  scenario('damaged saves are set aside and exported, and the sample plays on', async (world) => {
    const record = `${NEARLY_WON}\nred 7 -\n`;
    const saves = { ...SAMPLE, a: { ...SAVE, room: 'a', record, earlier: [] }, b: { rev: 'x' } };
    const page = await visitWith(world, saves);
    await control(page, 'damaged').waitFor();
    await assertWellMade(page);
    await control(page, 'damaged').click();
    const exports = page.locator('[data-action="export"]');
    assert.deepEqual(JSON.parse(await downloaded(page, () => exports.first().click())), saves.b);
    assert.equal(await downloaded(page, () => exports.last().click()), record);
    await assertWellMade(page);
    await control(page, 'delete').click();
    await page.locator('dialog').waitFor({ state: 'detached' });
    assert.deepEqual(await storedSaves(page), [SAVE]);
    await page.goto('./?pace=instant#r/a');
    await page.getByText('not saved at this device').waitFor();
    await page.goBack();
    await control(page, 'continue').click();
    await wanted(page);
    assert.deepEqual(rollsIn(await exported(page)), rollsIn(SAVE.record));
    await page.goto(`./?pace=instant#r/${SAVE.room}/review=1`);
    await page.locator('.review-seats > *').first().waitFor();
  });

  scenario('with storage full the game goes on, and is saved once there is room', async (world) => {
    const page = await visit(world, await world.host(), SMALL);
    await importGame(page, NEARLY_WON);
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      globalThis.makeRoom = () => (IDBObjectStore.prototype.put = put);
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await act(page);
    await page.getByRole('alert').filter({ hasText: 'cannot be saved' }).waitFor();
    await wanted(page);
    assert.deepEqual(rollsIn((await storedSaves(page))[0].record), []);
    await page.evaluate(() => void globalThis.makeRoom());
    await playToTheEnd(page);
    assert.equal((await storedSaves(page))[0].record, await exported(page));
  });

  scenario('with storage forbidden it warns, and a whole game plays', async (world) => {
    const page = await visit(world, await world.host(), SMALL);
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException('Forbidden', 'SecurityError');
      };
      Object.defineProperties(globalThis, { indexedDB: { get }, localStorage: { get } });
    });
    await page.reload();
    await control(page, 'unsaved').waitFor();
    await importGame(page, NEARLY_WON);
    await act(page);
    await page.getByRole('alert').filter({ hasText: 'cannot be saved' }).waitFor();
    await fromMenu(page, 'home');
    await control(page, 'continue').click();
    assert.match(await playToTheEnd(page), /wins!/);
  });

  scenario('a cache that was cleared fills again at the next visit', async (world) => {
    const host = await world.host();
    const page = await visit(world, host);
    await workerIs(page, 'active');
    await page.evaluate(async () => caches.delete((await caches.keys())[0]));
    await page.reload();
    await until('the cache', () => page.evaluate(async () => Boolean(await caches.match('./'))));
    host.close();
    await page.context().setOffline(true);
    await page.reload();
    await importGame(page, NEARLY_WON);
  });

  for (const where of ['the site', 'a server']) {
    scenario(`a game removed by a slip of the finger is put back, on ${where}`, async (world) => {
      const page = await (where === 'the site'
        ? visit(world, await world.host(), SMALL)
        : world.device('/', SMALL));
      const remove = page.getByRole('button', { name: 'Remove from the list' });
      await control(page, 'quick-start').tap();
      await wanted(page);
      const address = page.url();
      await page.goBack();
      await control(page, 'games').tap();
      await remove.tap();
      await control(page, 'games').waitFor({ state: 'detached' });
      await control(page, 'put-back').tap();
      await remove.waitFor();
      await page.reload();
      await control(page, 'continue').tap();
      await wanted(page);
      assert.equal(page.url(), address);
    });
  }

  scenario('on plain HTTP it plays and saves, and says what needs HTTPS', async (world) => {
    const host = await world.host();
    const baseURL = host.url.replace('127.0.0.1', HOME_HOST);
    const page = await visit(world, host, { viewport: SMALL.viewport, baseURL });
    await control(page, 'https').click();
    await page.getByText(/no network.*begins with https/).waitFor();
    await page.keyboard.press('Escape');
    await importGame(page, NEARLY_WON);
    await page.reload();
    assert.match(await playToTheEnd(page), /wins!/);
  });

  scenario("the browser's offer to install becomes a button, and nothing more", async (world) => {
    const page = await visit(world, await world.host(), SMALL);
    await control(page, 'setup').waitFor();
    const poppedUp = await page.evaluate(() => {
      const offer = new Event('beforeinstallprompt', { cancelable: true });
      offer.prompt = async () => (globalThis.prompted = true);
      return dispatchEvent(offer);
    });
    assert.equal(poppedUp, false);
    await assertWellMade(page);
    await control(page, 'install').click();
    await control(page, 'install').waitFor({ state: 'detached' });
    assert.ok(await page.evaluate(() => globalThis.prompted));
  });
});
