import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { DESKTOP } from './harness/chromium.js';
import { seated, sitDown } from './harness/forms.js';
import { playToTheEnd, winnerIn } from './harness/playing.js';
import { Room } from './harness/room.js';
import { scenario } from './harness/scenario.js';

/** Slow enough for the terminal not to take two presses for a held key. */
const KEY_GAP_MS = 450;

async function playInTerminal(terminal, room, colour) {
  for (let view = await room.view(); view.phase !== 'over'; view = await room.view()) {
    assert.doesNotMatch(terminal.text, /^status \d/m);
    if (view.turn === colour) {
      terminal.press('Enter');
    }
    await sleep(KEY_GAP_MS);
  }
  const [heading] = await terminal.shows(/\S+ wins!/);
  return heading;
}

describe('browsers with a terminal', () => {
  scenario('two browsers and a terminal play a game in one room', async (world) => {
    const seats = { red: 'human', blue: 'human', green: 'human' };
    const position = 'red=31 blue=31 green=31 turn=blue';
    const room = await Room.open(world.server, { seats, position }, { red: 'Ana' });
    const link = `${world.server.url}/r/${room.id}`;
    const words = ['join', link, '--name', 'Baka', '--seat', 'blue', '--pace', 'instant'];
    const terminal = world.terminal(words);
    const ana = await world.device(room.path('red'));
    await seated(ana, 'Baka');
    const marko = await world.device(room.path(), DESKTOP);
    await sitDown(marko, 'Marko');
    await terminal.shows(/Marko/);

    await room.start();
    const headings = await Promise.all([
      playToTheEnd(ana),
      playToTheEnd(marko),
      playInTerminal(terminal, room, 'blue'),
    ]);
    const winner = winnerIn(await room.view());
    headings.forEach((heading) => assert.match(heading, winner));
  });
});
