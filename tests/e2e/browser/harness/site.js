// Playing on the site that has no server.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { control, wanted } from './playing.js';
import { environmentIn, PROGRAM } from './server.js';
import { until } from './wait.js';

/** The dice are those of a secret of zeros. */
export const recordFrom = (position, bot = 'greedy') => `covece 1
red: Ana
green: bot:${bot}
position: ${position} turn=red
dice: hmac1
commit: 66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925
secret: ${'0'.repeat(64)}
`;

/** Ana is a few rolls from winning, and never has a choice. */
export const NEARLY_WON = recordFrom('red=28 green=5');

/** Whatever Ana rolls, she has a choice. */
export const OPEN_GAME = recordFrom('red=5,25 green=3,0');

export const visit = (world, host, options) =>
  world.device('./?pace=instant', { baseURL: host.url, reducedMotion: 'reduce', ...options });

/** From the first screen, or from the one that asks for a record. */
export async function chooseFile(page, content, name = 'game.covece') {
  if (!page.url().endsWith('#review')) {
    await control(page, 'open-record').click();
  }
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  await page.locator('input[type="file"]').setInputFiles(file);
}

export async function importGame(page, record) {
  await chooseFile(page, record);
  await wanted(page);
}

export async function fromMenu(page, action) {
  await control(page, 'menu').click();
  await page.locator(`dialog [data-action="${action}"]`).click();
}

/** The text of the file that `press` hands over. */
export async function downloaded(page, press) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return readFileSync(await download.path(), 'utf8');
}

export const exported = (page) => downloaded(page, () => fromMenu(page, 'record'));

export const rollsIn = (record) => record.match(/^(red|blue|green|yellow) \d.*/gm) ?? [];

/** Runs in the page, and works on the database as version 1 of the site made it. */
async function inDatabase(saves) {
  const answerTo = (request) => new Promise((done) => (request.onsuccess = done));
  const opening = indexedDB.open('covece', 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore('games');
    opening.result.createObjectStore('damaged', { autoIncrement: true });
  };
  await answerTo(opening);
  const games = opening.result.transaction('games', 'readwrite').objectStore('games');
  Object.entries(saves).forEach(([room, save]) => games.put(save, room));
  const reading = games.getAll();
  await new Promise((done) => (games.transaction.oncomplete = done));
  opening.result.close();
  return reading.result;
}

export const storedSaves = (page) => page.evaluate(inDatabase, {});

/** `saves` is by room. */
export const storeSaves = (page, saves) => page.evaluate(inDatabase, saves);

/** Waits until the site's service worker is in `state`: `active` or `waiting`. */
export function workerIs(page, state) {
  const look = async (state) => (await navigator.serviceWorker.getRegistration())?.[state]?.state;
  const wanted = state === 'active' ? 'activated' : 'installed';
  return until(
    `a worker that is ${state}`,
    async () => (await page.evaluate(look, state)) === wanted,
  );
}

/** The catalogues and rulebooks that the worker has, such as rulebook/de. */
export function keptTexts(page) {
  return page.evaluate(async () => {
    const [name] = await caches.keys();
    const requests = await (await caches.open(name)).keys();
    return requests.flatMap(({ url }) => url.match(/(?:lang|rulebook)\/.*(?=\.json)/) ?? []).sort();
  });
}

/** Runs the program in `home`, in plain mode, with `input` as its keys. */
export function inTerminal(home, words, input = '') {
  const options = { cwd: home, env: environmentIn(home), input, encoding: 'utf8', timeout: 60000 };
  return spawnSync(PROGRAM, [...words, '--plain'], options);
}
