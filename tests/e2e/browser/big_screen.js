import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { axeViolations, overflow } from './harness/checks.js';
import { control, ENDING, ROLL, tap } from './harness/playing.js';
import { Room } from './harness/room.js';
import { scenario } from './harness/scenario.js';

const TELEVISION = { viewport: { width: 1920, height: 1080 }, isMobile: false, hasTouch: false };
const NAMES = ['Ana', 'Baka', 'Đorđe'];
const CHOICE = '[data-choice]';

/** Presses a remote's keys, and checks what then has the focus. */
async function press(television, keys, focused) {
  for (const key of keys.split(' ')) {
    await television.locator('body:not(.deaf)').waitFor({ state: 'attached' });
    await television.keyboard.press(key);
  }
  await television.locator(`${focused}:focus`).waitFor();
}

async function sitDown(world, path, name) {
  const phone = await world.device(path);
  await phone.getByRole('textbox').first().fill(name);
  await control(phone, 'join').click();
  await phone.locator('[data-action="own-seat"]').waitFor();
  return phone;
}

const useAsController = (phone) =>
  phone.locator('.notice').getByRole('button', { name: 'Controller' }).click();

async function playOnController(phone) {
  const next = phone.locator([ROLL, CHOICE, ENDING].join()).filter({ visible: true }).first();
  while ((await next.evaluate(({ tagName }) => tagName)) !== 'H2') {
    await tap(next);
  }
}

const marksOn = (page) =>
  page.locator('[data-mark]').evaluateAll((marks) => marks.map(({ dataset }) => dataset.mark));

describe('a big screen', () => {
  scenario('hosts a game and its rematch for three phones, by remote', async (world) => {
    const television = await world.device('/tv', TELEVISION);
    await television.locator('[data-action="new-room"]:focus').waitFor();
    assert.deepEqual(await axeViolations(television), []);
    await press(television, 'Enter', '[data-action="start"]');
    const id = new URL(television.url()).pathname.split('/')[2];
    const phones = [];
    for (const name of NAMES) {
      phones.push(await sitDown(world, `/r/${id}?pace=instant`, name));
    }
    await press(television, 'ArrowUp ArrowRight', '.big-seat.vacant');
    await press(television, 'Enter', '[data-seat="bot:easy"]');
    await press(television, 'Enter', '.big-seat.yellow:not(.vacant)');
    assert.deepEqual(await overflow(television, ['.qr', '.big-seats', '.page-footer']), []);
    assert.deepEqual(await axeViolations(television), []);

    const { host } = JSON.parse(
      await television.evaluate((room) => localStorage.getItem(`covece.room.${room}`), id),
    );
    const { rev } = await world.server.api(`rooms/${id}`);
    const nearTheEnd = { pieces: 1, position: 'red=40 blue=40 green=40 yellow=40 turn=red' };
    const configure = { rev, action: 'configure', ...nearTheEnd };
    await world.server.api(`rooms/${id}/actions`, configure, host);
    await television.goto(`/r/${id}?tv&pace=instant`);
    await television.locator('[data-action="start"]:focus').waitFor();
    await television.keyboard.press('Enter');
    await Promise.all(phones.map(useAsController));
    assert.deepEqual(await overflow(television, ['.board', '.players', '.prompt']), []);
    assert.deepEqual(await axeViolations(television), []);
    await Promise.all(phones.map(playOnController));

    await television.locator('.ending:not(.arriving) [data-action="rematch"]:focus').waitFor();
    assert.deepEqual(await axeViolations(television), []);
    await press(television, 'Enter', '[data-action="start"]');
    await television.locator('body:not(.deaf)').waitFor({ state: 'attached' });
    await television.keyboard.press('Enter');
    await television.locator('.game:not(.over)').waitFor();
    await phones[0].locator('.game.controller:not(.over)').waitFor();
    assert.equal((await world.server.api(`rooms/${id}`)).game, 2);
  });

  scenario('shows a room by its code, and marks the choices of a controller', async (world) => {
    const seats = { red: 'human', green: 'human' };
    const setup = { seats, dice: 'manual', position: 'red=2,12 green=0,36 turn=red' };
    const room = await Room.started(world.server, setup, { red: 'Ana', green: 'Baka' });
    const phone = await world.device(room.path('red'));
    const television = await world.device('/?tv&pace=instant', TELEVISION);
    await television.locator('.keypad').waitFor();
    await television.keyboard.type((await room.view()).code);
    await useAsController(phone);
    const { presence } = await world.server.api(`rooms/${room.id}?presence=1`);
    assert.deepEqual([presence.big_screen, presence.spectators], [true, 0]);

    await room.act('red', { action: 'roll', die: 4 });
    await phone.locator(CHOICE).first().waitFor();
    await television.locator('.piece-mark').first().waitFor();
    assert.deepEqual(await marksOn(phone), ['Star', 'Heart']);
    assert.deepEqual(await marksOn(television), ['Star', 'Heart']);
    assert.deepEqual(await axeViolations(phone), []);
    await tap(phone.getByRole('button', { name: /^Heart/ }));
    await television.locator('.board[data-position^="red=2,16 green=0,0"]').waitFor();

    await press(television, 'Escape', 'dialog *');
    await press(television, 'Escape', '.game *');
    await phone.getByRole('button', { name: 'Show the board' }).click();
    await phone.locator('.board').waitFor();
    await phone.getByRole('button', { name: 'Use as a controller' }).click();
    await phone.locator('.board').waitFor({ state: 'hidden' });
    await television.close();
    await phone.locator('.board').waitFor();
  });
});
