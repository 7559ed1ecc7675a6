// The hooks by which a script drives the page. It needs Chromium, so the browser stage runs it.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { chromium } from 'playwright-core';

import { Home } from './program.js';

const PATIENCE_MS = 120000;
const PAUSE_MS = 500;
const ROLL = '[data-action="roll"]:visible:not(:disabled, [aria-disabled="true"])';
const MOVE = '[data-move]:visible';
const REMATCH = '[data-action="rematch"]:visible';

function findChromium() {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser'].map((name) => join(folder, name)),
  );
  return process.env.CHROMIUM ?? paths.find(existsSync);
}

async function openPage(t) {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  t.after(() => browser.close());
  const server = await new Home(t).serve();
  const page = await browser.newPage({ baseURL: server.url, locale: 'en-GB' });
  page.setDefaultTimeout(PATIENCE_MS);
  return { server, page };
}

/** Presses whichever of the controls is offered, until `goal` shows. */
async function pressUntil(page, controls, goal) {
  const deadline = Date.now() + PATIENCE_MS;
  while ((await page.locator(goal).count()) === 0) {
    assert.ok(Date.now() < deadline, `${goal} never showed`);
    // A piece that may move never stops hopping, and is gone if its move plays itself.
    const press = page.locator(controls).first().click({ force: true, timeout: PAUSE_MS });
    await press.catch(() => {});
    await page.waitForTimeout(PAUSE_MS);
  }
}

test('a quick start is played, and continued', async (t) => {
  const { page } = await openPage(t);
  await page.goto('/?pace=instant');
  await page.click('[data-action="quick-start"]');
  await page.click(ROLL);
  await page.goto('/?pace=instant');
  await page.click('[data-action="continue"]');
  await page.locator(`${ROLL}, ${MOVE}`).first().waitFor();
});

test("a room's link leads to a seat, a choice of moves and a rematch", async (t) => {
  const { server, page } = await openPage(t);
  const seats = { red: 'human', green: 'bot:greedy' };
  // Whatever red rolls first, both its pieces can move.
  const setup = { seats, position: 'red=27,34 green=39,42 turn=red' };
  const { room, host } = await server.json('/api/rooms', { body: setup }, 201);
  const path = `/api/rooms/${room}`;

  await page.goto(`/r/${room}?pace=instant`);
  await page.getByLabel('Your name').fill('Ana');
  const seated = page.waitForResponse(`**${path}/seats/red`);
  await page.getByLabel('Your name').press('Enter');
  await seated;
  const lobby = await server.json(path);
  assert.equal(lobby.seats.red.name, 'Ana');

  await server.json(`${path}/actions`, { body: { rev: lobby.rev, action: 'start' }, token: host });
  await pressUntil(page, ROLL, MOVE);
  const move = await page.getAttribute(MOVE, 'data-move');
  assert.ok((await server.json(path)).moves.includes(move));

  await pressUntil(page, `${MOVE}, ${ROLL}`, REMATCH);
  const asked = page.waitForResponse(`**${path}/actions`);
  await page.click(REMATCH);
  await asked;
  assert.equal((await server.json(path)).game, 2);
});
