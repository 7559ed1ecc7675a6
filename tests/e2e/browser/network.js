import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'node:test';
import { act, MOVE, ROLL, wanted } from './harness/playing.js';
import { Room } from './harness/room.js';
import { LOST_REQUEST, scenario } from './harness/scenario.js';

/** Whatever red rolls, there is a choice of pieces. */
const CHOICE = 'red=2,12 green=0,0 turn=red';

const notice = (page, hasText) => page.locator('.notice:not(.passing)', { hasText });

/** Gives a function that stops the server, and starts it again from this backup. */
function backUp(server) {
  const [database, backup] = ['games.db', 'backup.db'].map((name) => join(server.home, name));
  execFileSync('sqlite3', [database, `.backup ${backup}`]);
  return async () => {
    await server.crash();
    ['-wal', '-shm'].forEach((suffix) => rmSync(database + suffix, { force: true }));
    renameSync(backup, database);
    await server.start();
  };
}

describe('the network', { concurrency: true }, () => {
  scenario('behind a proxy that buffers events, the page polls', async (world) => {
    const setup = { seats: { red: 'human', green: 'human' }, position: CHOICE };
    const room = await Room.open(world.server, setup, { green: 'Marko' });
    const relay = await world.relay();
    relay.holdsStreams = true;
    const marko = await world.device(room.path('green'), { baseURL: relay.url });
    await marko.getByText('Free seat').waitFor();
    await world.server.api(`rooms/${room.id}/seats/red`, { name: 'Ana', key: 'ana' });
    await marko.locator('.row.red', { hasText: 'Ana' }).waitFor();
    await room.start();
    await marko.getByText('About to roll…').first().waitFor();
    const { rev } = await room.view();
    await world.server.api(`rooms/${room.id}/actions`, { rev, action: 'roll' }, 'ana');
    await marko.locator('.prompt', { hasText: 'Choosing a piece…' }).waitFor();
    assert.equal(await notice(marko, 'The connection is down').count(), 0);
  });

  scenario('dropped answers are told, and the roll counts once', async (world) => {
    const room = await Room.againstBot(world.server, CHOICE);
    const relay = await world.relay();
    const options = { baseURL: relay.url, expected: LOST_REQUEST };
    const ana = await world.device(room.path('red'), options);
    const watcher = await world.device(room.path(), options);
    await notice(watcher, 'You are watching.').waitFor();
    await wanted(ana);
    relay.dropsAnswers = true;
    await act(ana);
    await notice(ana, 'The connection is down. Your seat is waiting').waitFor();
    await notice(watcher, 'The connection is down. Trying again').waitFor();
    relay.dropsAnswers = false;
    await ana.locator(MOVE).first().waitFor();
    await notice(ana, 'The connection is down').waitFor({ state: 'detached' });
    await watcher.locator('.prompt', { hasText: 'Choosing a piece…' }).waitFor();
    const { phase, rolls } = await room.view();
    assert.deepEqual([phase, rolls], ['move', 0]);
  });

  scenario('after a restored backup the page starts over, and says so', async (world) => {
    const room = await Room.againstBot(world.server, CHOICE);
    const restore = backUp(world.server);
    const page = await world.device(room.path('red'), { expected: LOST_REQUEST });
    await act(page);
    await act(page);
    await page.locator(ROLL).waitFor();
    await restore();
    await page.locator('.log .news', { hasText: 'gone back to a backup' }).waitFor();
    assert.equal(await page.locator('.log li').count(), 1);
    await act(page);
    assert.equal(await wanted(page), 'move');
    assert.equal((await room.view()).rolls, 0);
  });

  scenario('a waiting player is told while the store is away', async (world) => {
    const room = await Room.againstBot(world.server, CHOICE);
    const relay = await world.relay();
    relay.holdsStreams = true;
    const page = await world.device(room.path('red'), { baseURL: relay.url });
    await page.route(/presence=1/, async (route) => {
      const view = await world.server.api(`rooms/${room.id}?since=0&presence=1`);
      await route.fulfill({ json: { ...view, presence: { ...view.presence, store: 'away' } } });
    });
    await notice(page, 'The server cannot get at its games').waitFor();
    await page.unrouteAll({ behavior: 'wait' });
    await notice(page, 'The server cannot get at its games').waitFor({ state: 'detached' });
  });
});
