// The lobby, the way from one game to the next, and the league.

import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { axeViolations, overflow } from './harness/checks.js';
import { seated, sitDown } from './harness/forms.js';
import { control, playToTheEnd, ROLL } from './harness/playing.js';
import { scenario } from './harness/scenario.js';
import { until } from './harness/wait.js';

const SMALL = { viewport: { width: 320, height: 568 } };

/** A room whose host, Ana, plays red at a small phone. */
async function hostedRoom(world, setup) {
  const { server } = world;
  const { room, host } = await server.api('rooms', setup);
  await server.api(`rooms/${room}/seats/red`, { name: 'Ana', key: 'ana' }, host);
  const link = `/r/${room}?pace=instant`;
  const get = (path = '') => server.api(`rooms/${room}${path}`);
  return {
    get,
    ana: await world.device(`${link}#key=ana`, SMALL),
    guest: () => world.device(link, SMALL),
    sit: (colour, name) => server.api(`rooms/${room}/seats/${colour}`, { name, key: name }),
    act: async (key, action) =>
      server.api(`rooms/${room}/actions`, { action, rev: (await get()).rev }, key),
  };
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function assertSound(page) {
  assert.deepEqual([...(await overflow(page)), ...(await axeViolations(page))], []);
}

async function giveName(page, name) {
  await page.getByLabel('Your name').last().fill(name);
  await page.keyboard.press('Enter');
}

describe('a room', { concurrency: true }, () => {
  scenario('lasts three games while people come, go and change browsers', async (world) => {
    const seats = { red: 'human', blue: 'bot:easy', green: 'human' };
    const position = 'red=38 blue=0 green=38 turn=red';
    const { ana, guest, get } = await hostedRoom(world, { seats, pieces: 1, position });
    const winners = [];
    const play = async (game, ...pages) => {
      await Promise.all(pages.map((page) => page.locator('.game:not(.over)').waitFor()));
      await Promise.all(pages.map((page) => playToTheEnd(page)));
      const { seats: played, winner, game: number } = await get();
      assert.equal(number, game);
      winners.push(played[winner].name);
    };

    const marko = await guest();
    await sitDown(marko, 'Marko');
    await control(ana, 'start').click();
    await play(1, ana, marko);

    await control(ana, 'rematch').click();
    await marko.getByText('Ready: Ana').waitFor();
    const ending = await marko.locator('.ending').innerText();
    await marko.reload();
    assert.equal(await marko.locator('.ending').innerText(), ending);
    await assertSound(marko);
    await control(marko, 'check-dice').click();
    await marko.getByText('Nobody changed the dice').waitFor();
    await press(marko, 'Close');
    await control(marko, 'review').click();
    await press(marko, 'Close');

    const baka = await guest();
    await baka.locator('label:has([data-key="colour-blue"])').click();
    await giveName(baka, 'Baka');
    await press(marko, 'Let in');
    await control(baka, 'ready').click();
    await marko.getByText('Ready: Ana, Baka').waitFor();
    await control(marko, 'rematch').click();
    await play(2, ana, marko, baka);

    await control(baka, 'menu').click();
    await control(baka, 'quit').click();
    await control(baka, 'confirm-leaving').click();
    await until('Baka to leave', async () => (await get()).seats.blue.quit);
    await marko.close();
    await control(ana, 'rematch').click();
    const newPhone = await guest();
    await giveName(newPhone, 'МАРКО');
    await newPhone.getByRole('dialog', { name: 'Is that you?' }).waitFor();
    await assertSound(newPhone);
    await control(newPhone, 'that-is-me').click();
    await press(ana, 'Let in');
    await press(ana, 'Change (blue)');
    await ana.locator('[data-seat="bot:easy"]').click();
    await control(ana, 'ready').click();
    await control(newPhone, 'ready').click();
    await play(3, ana, newPhone);

    await control(ana, 'league').click();
    await control(ana, 'name-room').click();
    await ana.getByLabel('Name of the room').fill('Nedelja');
    await control(ana, 'save-name').click();
    await ana.getByRole('heading', { name: 'Nedelja' }).waitFor();
    await newPhone.goto('/');
    await press(newPhone, 'Nedelja');
    for (const [name, games] of Object.entries({ Ana: 3, Marko: 3, Baka: 1 })) {
      const row = newPhone.locator('summary').filter({ hasText: name });
      const wins = winners.filter((winner) => winner === name).length;
      assert.match(await row.innerText(), new RegExp(`${games} game[^]*\\b${wins}\\s+win`));
    }
    assert.equal(await newPhone.locator('.league-games li').count(), 3);
    await assertSound(newPhone);
    await control(newPhone, 'review').click();
    await newPhone.locator('.review-story p').waitFor();
    await press(newPhone, 'Close');
    await newPhone.getByRole('heading', { name: 'Nedelja' }).waitFor();
  });

  scenario('lets names, colours and seats be put right before the start', async (world) => {
    const seats = { red: 'human', blue: 'human', green: 'human' };
    const { ana, guest, get } = await hostedRoom(world, { seats });
    const other = await guest();
    await giveName(other, 'ana');
    await control(other, 'keep-name').click();
    await ana.getByText('At the table: Ana (red), ana (green).').waitFor();

    await control(other, 'own-seat').click();
    await other.locator('dialog label:has([data-key="colour-red"])').click();
    await giveName(other, 'Mila');
    await ana.getByText('Mila would like to swap colours with you.').waitFor();
    await assertSound(ana);
    await press(ana, 'Swap');
    await seated(ana, 'Mila (red)');

    await control(ana, 'change-rules').click();
    await ana.locator('label:has([data-key="clock-30"])').click();
    await control(ana, 'save-rules').click();
    await other.getByText('Time for a turn: 30 s').waitFor();

    await control(ana, 'held-seat').click();
    await control(ana, 'free').click();
    await other.getByText('The host has freed your seat.').waitFor();
    await other.reload();
    await other.getByText('The host has freed your seat.').waitFor();
    await sitDown(other, 'Mila');

    const late = await guest();
    await late.getByLabel('Your name').fill('De');
    await ana.getByText('Someone is still typing a name.').waitFor();
    await control(ana, 'start').click();
    await control(ana, 'wait').click();
    await sitDown(late, 'Deda');
    await ana.getByText('At the table: Mila, Deda, Ana.').waitFor();
    await control(ana, 'start').click();
    await late.locator('.game').waitFor();
    assert.equal((await get()).clock, 30);
  });

  scenario('starts without someone who has gone, and pages its games', async (world) => {
    const seats = { red: 'human', green: 'human' };
    const { ana, get, sit, act } = await hostedRoom(world, { seats, first: 'red' });
    await sit('green', 'Pera');
    await act('ana', 'start');
    await ana.locator(ROLL).waitFor();
    await act('ana', 'end');
    await act('Pera', 'end');
    await control(ana, 'rematch').click();
    await press(ana, 'Start without: Pera');
    await ana.locator('.game').waitFor();
    assert.equal((await get()).seats.green.kind, 'bot');

    await control(ana, 'menu').click();
    await control(ana, 'league').click();
    await ana.getByText('1 game so far').waitFor();
    await ana.goto('about:blank');
    const { room } = await get();
    for (let game = 2; game <= 21; game++) {
      for (const action of ['end', 'rematch', 'ready']) {
        await act('ana', action);
      }
    }
    await ana.goto(`/r/${room}#league`);
    await control(ana, 'older').click();
    await control(ana, 'older').waitFor({ state: 'hidden' });
    assert.equal(await ana.locator('.league-games li').count(), 21);
  });
});
