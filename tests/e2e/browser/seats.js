import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { axeViolations, overflow } from './harness/checks.js';
import { act, control, ROLL } from './harness/playing.js';
import { Room } from './harness/room.js';
import { scenario } from './harness/scenario.js';
import { until } from './harness/wait.js';

const SMALL = { viewport: { width: 320, height: 568 } };
const TWO = { red: 'human', green: 'human' };
const NAMES = { red: 'Ana', green: 'Marko' };
/** Whatever is rolled, there is a choice of pieces. */
const CHOICE = 'red=2,12 green=2,12 turn=red';

const twoPlayers = (world, setup) =>
  Room.started(world.server, { seats: TWO, position: CHOICE, ...setup }, NAMES);

const notice = (page, hasText) => page.locator('.notice:not(.passing)', { hasText });
const logged = (page, hasText) => page.locator('.log .news', { hasText }).waitFor();

async function press(page, name) {
  await page.locator('body:not(.deaf)').waitFor({ state: 'attached' });
  await page.getByRole('button', { name }).last().click();
}

async function fromMenu(page, name) {
  await press(page, 'Menu');
  await page.getByRole('dialog').waitFor();
  await press(page, name);
}

/** Rolls and moves. A six is followed by another roll, so the turn may or may not have passed. */
async function playOnce(room) {
  const { turn } = await room.view();
  const { moves } = await room.act(turn, { action: 'roll' });
  return room.act(turn, { action: 'move', move: moves[0] });
}

function forbidStorage() {
  const get = () => {
    throw new DOMException('Forbidden', 'SecurityError');
  };
  Object.defineProperty(globalThis, 'localStorage', { get });
}

describe('seats', { concurrency: true }, () => {
  scenario('a seat and its room outlast the loss of storage, or of the cookie', async (world) => {
    const room = await twoPlayers(world);
    const page = await world.device(room.path('red'));
    const hasCookie = async () => (await page.context().cookies()).length > 0;
    await until('the cookie', hasCookie);
    await page.context().clearCookies();
    await page.reload();
    await page.locator(ROLL).waitFor();
    await until('the cookie to be set again', hasCookie);

    await page.context().addInitScript(forbidStorage);
    await page.goto('/');
    await page.locator('.saved-games', { hasText: 'Marko' }).waitFor();
    await page.goto(room.path());
    await page.locator(ROLL).waitFor();
  });

  scenario('a host without a seat gets one back when every player has gone', async (world) => {
    const room = await twoPlayers(world);
    const stored = (await room.releasedStorage())[`room.${room.id}`];
    // A server that has just started has seen nobody.
    await world.server.crash();
    await world.server.start();
    const page = await world.device('/');
    const store = ([key, value]) => localStorage.setItem(key, JSON.stringify(value));
    await page.evaluate(store, [`covece.room.${room.id}`, stored]);
    await page.goto(room.path());
    await press(page, 'Take a seat');
    await press(page, 'That is me: Ana');
    await press(page, 'Let in');
    await page.locator(ROLL).waitFor();
  });

  scenario('an own link brings the seat, and a cut-off one says so', async (world) => {
    const room = await twoPlayers(world);
    const first = await world.device(room.path('red'));
    await fromMenu(first, 'Move to another device');
    const [fragment] = /#key=\w+/.exec(await first.locator('.invitation input').inputValue());
    const second = await world.device(room.path() + fragment.slice(0, -4));
    await second.getByText('This personal link is cut off').waitFor();
    await notice(second, 'You are watching.').waitFor();
    await second.goto(room.path() + fragment);
    await second.locator(ROLL).waitFor();
    assert.equal(new URL(second.url()).hash, '');
  });

  scenario(
    "the released page's storage keeps its two keys and the host's rights",
    async (world) => {
      const room = await Room.open(world.server, { seats: TWO, position: CHOICE }, NAMES);
      const page = await world.device('/');
      const store = (items) =>
        items.forEach(([key, value]) =>
          localStorage.setItem(`covece.${key}`, JSON.stringify(value)),
        );
      await page.evaluate(store, Object.entries(await room.releasedStorage('red', 'green')));
      await page.reload();
      await page.locator('.saved-games').waitFor();
      await page.goto(room.path());
      await until('the salts', async () => (await room.view()).salts.length === 2);
      await press(page, 'Start the game');
      await until('both seats to play', async () => {
        await act(page);
        return (await room.view()).standings.green.rolls > 0;
      });
    },
  );

  scenario('"That is me" moves a seat, and signs the old device out', async (world) => {
    const room = await twoPlayers(world);
    const old = await world.device(room.path('red'));
    const marko = await world.device(room.path('green'));
    await old.locator(ROLL).waitFor();
    await old.goto('/');
    const fresh = await world.device(room.path(), SMALL);
    await press(fresh, 'Take a seat');
    await fresh.getByRole('dialog').waitFor();
    assert.deepEqual(await axeViolations(fresh), []);
    await press(fresh, 'That is me: Ana');
    await notice(fresh, 'Waiting for one of the players').waitFor();
    await notice(marko, 'I am Ana').waitFor();
    await press(marko, 'Let in');
    await fresh.locator(ROLL).waitFor();
    await logged(fresh, 'Marko lets Ana in.');

    await old.goto(room.path());
    await notice(old, 'This device was signed out').waitFor();
    assert.equal(await old.locator(`${ROLL}, [data-action="undo"]`).count(), 0);
    await press(old, 'Play here again');
    await notice(old, 'Ana is connected at another device').waitFor();
    await notice(fresh, 'This one would be signed out').waitFor();
    assert.equal(await notice(marko, 'I am Ana').count(), 0);
    await press(fresh, 'Let in');
    await old.locator(ROLL).waitFor();
    await logged(marko, 'Ana moves to another device.');
    await notice(fresh, 'This device was signed out').waitFor();
    assert.equal(await fresh.locator(ROLL).count(), 0);
  });

  scenario("a spectator reacts, and gets a bot's seat that another is refused", async (world) => {
    const room = await Room.againstBot(world.server, CHOICE);
    const ana = await world.device(room.path('red'));
    const pera = await world.device(room.path());
    await press(pera, 'Take a seat');
    await pera.getByLabel('Your name').fill('Bot: Pera');
    assert.equal(await pera.locator('input:invalid').count(), 1);
    await pera.getByLabel('Your name').fill('Pera');
    await press(pera, "Ask for a bot's seat");
    await press(ana, 'Refuse');
    await notice(pera, 'The answer is no').waitFor();
    assert.equal(await pera.locator(ROLL).count(), 0);

    const baka = await world.device(room.path());
    await press(baka, 'Say something');
    await baka.getByLabel('Your name').fill('Baka');
    await press(baka, 'Done');
    await press(baka, 'Well played!');
    await ana.locator('[role="log"]', { hasText: 'Baka (watching): Well played!' }).waitFor();
    await press(baka, 'Take a seat');
    await press(baka, "Ask for a bot's seat");
    await notice(ana, "Baka asks for a bot's seat (green)").waitFor();
    await press(ana, 'Let in');
    await control(baka, 'undo').waitFor();
    await logged(pera, 'Ana lets Baka in.');
  });

  scenario('a request to undo says what would go, and all learn the answer', async (world) => {
    const room = await twoPlayers(world);
    await until('green to move', async () => (await playOnce(room)).standings.green.rolls > 0);
    const marko = await world.device(room.path('green'), SMALL);
    const watcher = await world.device(room.path());
    await marko.locator('[data-action="undo"]:enabled').waitFor();
    await room.act('red', { action: 'undo' });
    await notice(marko, /Back to roll \d+: Ana.*1 later roll.*go too: Marko/).waitFor();
    assert.ok(await control(marko, 'undo').isDisabled());
    assert.deepEqual(await overflow(marko, ['.notice:not(.passing)']), []);
    await notice(watcher, 'Ana asks to take a move back. Waiting for an answer: Marko').waitFor();
    await press(marko, 'Refuse');
    await logged(watcher, 'Ana asks to take a move back. Marko says no.');

    await room.act('red', { action: 'end' });
    await playOnce(room);
    await logged(watcher, /Ana asks to end the game. \w+ plays on instead/);
    await room.act('red', { action: 'undo' });
    await press(marko, 'Agree');
    await logged(watcher, 'It is agreed.');
    await logged(watcher, 'Marko says no.');
  });

  scenario('a player is timed out, steps away, comes back, and leaves', async (world) => {
    const room = await twoPlayers(world, { clock: 5 });
    const ana = await world.device(room.path('red'));
    await ana.locator('.tag.red', { hasText: /\d sec/ }).waitFor();
    const marko = await world.device(room.path('green'));
    await notice(ana, 'Your time ran out').waitFor();
    await fromMenu(marko, 'Step away');
    await logged(ana, 'Marko steps away');
    await press(marko, 'Take my seat back');
    await logged(ana, 'Marko is back.');
    await fromMenu(marko, 'Leave for good');
    await press(marko, 'Yes, leave');
    await logged(ana, 'Marko leaves the game.');
    await notice(marko, 'You are watching.').waitFor();
  });

  scenario('a stand-in is offered for a player who is connected but idle', async (world) => {
    const room = await twoPlayers(world);
    const ana = await world.device(room.path('red'));
    const marko = await world.device(room.path('green'));
    await notice(marko, 'Ana has not played for a while.').waitFor();
    await press(marko, 'Let a bot stand in');
    await notice(ana, 'A bot is playing for you.').waitFor();
    await logged(ana, 'Marko lets a bot stand in for Ana.');
  });
});
