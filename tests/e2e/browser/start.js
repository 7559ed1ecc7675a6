import assert from 'node:assert/strict';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'node:test';
import { firstRoll, PLACES } from './harness/measures.js';
import { control } from './harness/playing.js';
import { scenario } from './harness/scenario.js';
import { until } from './harness/wait.js';

const BYTES_ALLOWED = 100000;
const REQUESTS_ALLOWED = 12;

/** A desktop whose xdg-open only notes the address. */
function mockDesktop(folder) {
  const note = join(folder, 'opened');
  writeFileSync(join(folder, 'xdg-open'), `#!/bin/sh\necho "$1" >"${note}"\n`);
  chmodSync(join(folder, 'xdg-open'), 0o755);
  return {
    environment: { DISPLAY: 'mock', PATH: `${folder}:${process.env.PATH}` },
    opened: () => until('xdg-open', () => existsSync(note) && readFileSync(note, 'utf8').trim()),
  };
}

describe('getting started', { concurrency: true }, () => {
  // Cyrillic has the largest catalogue.
  const visits = [
    ...PLACES.map((place) => ({ place, locale: 'sr-Cyrl-RS', tag: 'sr-Cyrl' })),
    { place: 'served', locale: 'de-AT', tag: 'de' },
  ];
  for (const { place, locale, tag } of visits) {
    scenario(`two taps and 100 kB lead to the first roll, ${place}, ${locale}`, async (world) => {
      const { bytes, requests, page } = await firstRoll(world, { place, locale });
      assert.equal(await page.locator('html').getAttribute('lang'), tag);
      assert.ok(bytes <= BYTES_ALLOWED, `It took ${bytes} bytes.`);
      assert.ok(requests <= REQUESTS_ALLOWED, `It took ${requests} requests.`);
    });
  }

  scenario('the full-screen menu starts a server and opens its page', async (world) => {
    const desktop = mockDesktop(world.server.home);
    const terminal = world.terminal(['--listen', '127.0.0.1:0'], desktop.environment);
    await terminal.shows(/Play in the browser/);
    terminal.press('Down', 'Down', 'Down', 'Enter');
    const [, url] = await terminal.shows(/^listening on (\S+)/m);
    assert.equal(await desktop.opened(), url);
    const page = await world.device('/', { baseURL: url });
    await control(page, 'quick-start').waitFor();
    await page.close();
    terminal.press('C-c');
    await terminal.shows(/status 0/);
  });

  scenario('the plain menu opens the page of a server that is already there', async (world) => {
    const { home, port, url } = world.server;
    const desktop = mockDesktop(home);
    const words = ['--plain', '--listen', `127.0.0.1:${port}`];
    const terminal = world.terminal(words, desktop.environment);
    await terminal.shows(/8\W+Play in the browser/);
    terminal.press('8', 'Enter');
    await terminal.shows(/already running[^]*status 0/);
    assert.equal(await desktop.opened(), url);
  });
});
