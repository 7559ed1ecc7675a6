import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { act, MOVE, ROLL, tap, wanted } from './harness/playing.js';
import { Room } from './harness/room.js';
import { LOST_REQUEST, scenario } from './harness/scenario.js';
import { until } from './harness/wait.js';

/** Whatever red rolls, there is a choice of pieces, so the game stops in the phase `move`. */
const CHOICE = 'red=2,12 green=0,0 turn=red';

const banner = (page) => page.locator('.notice', { hasText: 'The connection is down' });

async function assertOffersTheMoves(page, room) {
  assert.equal(await wanted(page), 'move');
  const moves = await page.locator(MOVE).evaluateAll((all) => all.map((one) => one.dataset.move));
  assert.deepEqual(moves.sort(), (await room.view()).moves.sort());
}

/** Makes the pending move, and sees the game go on to red's next roll. */
async function assertGoesOn(page, room) {
  await assertOffersTheMoves(page, room);
  await act(page);
  assert.equal(await wanted(page), 'roll');
  assert.equal((await room.view()).standings.red.rolls, 1);
}

/** Counts the actions that a page sends from now on. */
function actionsOf(page) {
  const actions = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/actions')) {
      actions.push(request.postDataJSON().action);
    }
  });
  return actions;
}

describe('mishaps', { concurrency: true }, () => {
  scenario('a reload keeps the seat, and the roll whose move is pending', async (world) => {
    const room = await Room.againstBot(world.server, CHOICE);
    const page = await world.device(room.path('red'));
    await wanted(page);
    assert.equal(new URL(page.url()).hash, '');
    await page.reload();
    await act(page);
    await assertOffersTheMoves(page, room);
    const before = await room.view();
    await page.reload();
    await wanted(page);
    assert.deepEqual(await room.view(), before);
    await assertGoesOn(page, room);
  });

  scenario('the game goes on by itself after the server is killed', async (world) => {
    const room = await Room.againstBot(world.server, CHOICE);
    const page = await world.device(room.path('red'), { expected: LOST_REQUEST });
    await act(page);
    await assertOffersTheMoves(page, room);
    await world.server.crash();
    await banner(page).waitFor();
    await world.server.start();
    await banner(page).waitFor({ state: 'detached' });
    await assertGoesOn(page, room);
  });

  scenario('a link that is opened while the store is away waits for it', async (world) => {
    const room = await Room.againstBot(world.server, CHOICE);
    const page = await world.device('/', { expected: /^Failed to load resource: .* 503/ });
    await page.route('**/api/rooms/**', (route) =>
      route.fulfill({ status: 503, json: { error: 'not_stored' } }),
    );
    await page.goto(room.path('red'));
    await page.getByText('The server cannot get at its games').waitFor();
    await page.unroute('**/api/rooms/**');
    await act(page);
    await assertGoesOn(page, room);
  });

  scenario('a roll whose answer is lost counts once', async (world) => {
    const room = await Room.againstBot(world.server, CHOICE);
    const relay = await world.relay();
    // A repeat of the request is refused as stale.
    const expected = LOST_REQUEST;
    const page = await world.device(room.path('red'), { baseURL: relay.url, expected });
    await wanted(page);
    const loseAnswer = (route) => {
      relay.cutAtNextAnswer();
      return route.continue();
    };
    await page.route('**/actions', loseAnswer, { times: 1 });
    await act(page);
    await banner(page).waitFor();
    relay.restore();
    await banner(page).waitFor({ state: 'detached' });
    await assertGoesOn(page, room);
  });

  scenario('a device that was cut off catches up with the other', async (world) => {
    const seats = { red: 'human', green: 'human' };
    const names = { red: 'Ana', green: 'Marko' };
    const room = await Room.started(world.server, { seats, position: CHOICE }, names);
    const relay = await world.relay();
    const ana = await world.device(room.path('red'));
    const marko = await world.device(room.path('green'), {
      baseURL: relay.url,
      expected: LOST_REQUEST,
    });
    await marko.locator('.game').waitFor();
    relay.cut();
    await banner(marko).waitFor();
    await act(ana);
    await act(ana);
    relay.restore();
    await marko.locator('.log li', { hasText: 'Ana' }).waitFor();
    await banner(marko).waitFor({ state: 'detached' });
  });

  scenario('a seat that is moved to a fellow player still counts as here', async (world) => {
    const seats = { red: 'human', blue: 'human', green: 'human' };
    const room = await Room.started(
      world.server,
      { seats },
      { red: 'Ana', blue: 'Baka', green: 'Marko' },
    );
    const marko = await world.device(room.path('green'));
    const ana = await world.device(room.path('red'));
    await marko.locator('.tag.blue').waitFor();
    await marko.locator('.tag.red').waitFor({ state: 'detached' });
    await ana.goto('/');
    await ana.goto(room.path('blue'));
    await until('both to be here', async () => (await marko.locator('.tag').count()) === 0);
    await ana.goBack();
    await until('both to have left', async () => (await marko.locator('.tag').count()) === 2);
  });

  scenario('a double tap and a held key each act once', async (world) => {
    const room = await Room.againstBot(world.server, CHOICE);
    const page = await world.device(room.path('red'));
    await wanted(page);
    const actions = actionsOf(page);
    await page.locator(ROLL).dblclick({ force: true });
    await assertOffersTheMoves(page, room);
    assert.deepEqual(actions, ['roll']);

    await page.locator(MOVE).first().focus();
    await page.keyboard.down('Enter');
    await until('the move', () => actions.length > 1);
    assert.equal(await wanted(page), 'roll');
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await sleep(200);
    assert.deepEqual(actions, ['roll', 'move']);
    await tap(page.locator(ROLL));
    await until('the next roll', () => actions.length === 3);
  });
});
