// Times how the page copes with a bad line: COVECE=build/covece node bench/bad_line.js [RUNS]

import { setTimeout as sleep } from 'node:timers/promises';
import { closeChromium } from '../tests/e2e/browser/harness/chromium.js';
import { act, MOVE, ROLL } from '../tests/e2e/browser/harness/playing.js';
import { Room } from '../tests/e2e/browser/harness/room.js';
import { inWorld } from '../tests/e2e/browser/harness/scenario.js';
import { until } from '../tests/e2e/browser/harness/wait.js';

/** Whatever red rolls, there is a choice of pieces. */
const CHOICE = 'red=2,12 green=0,0 turn=red';
/** Each run lets the line stay bad for this much longer, to meet the retries at another point. */
const OUTAGE_STEP_MS = 1700;
const runs = Number(process.argv[2] ?? 3);

async function secondsUntil(locator) {
  const began = performance.now();
  await until(String(locator), () => locator.count());
  return (performance.now() - began) / 1000;
}

async function heldEvents(world) {
  const room = await Room.againstBot(world.server, CHOICE);
  const relay = await world.relay();
  relay.holdsStreams = true;
  const page = await world.device(room.path('red'), { baseURL: relay.url });
  await until('the die', () => page.locator(ROLL).count());
  const { moves } = await room.act('red', { action: 'roll' });
  const first = await secondsUntil(page.locator(MOVE));
  await room.act('red', { action: 'move', move: moves[0] });
  return { 'first change': first, 'later change': await secondsUntil(page.locator(ROLL)) };
}

async function droppedAnswers(world, run) {
  const room = await Room.againstBot(world.server, CHOICE);
  const relay = await world.relay();
  const options = { baseURL: relay.url, expected: /^Failed to load resource/ };
  const player = await world.device(room.path('red'), options);
  const watcher = await world.device(room.path(), options);
  await watcher.locator('.game').waitFor();
  relay.dropsAnswers = true;
  await act(player);
  const notice = (page) => page.locator('.notice', { hasText: 'The connection is down' });
  const told = await Promise.all([player, watcher].map((page) => secondsUntil(notice(page))));
  await sleep(run * OUTAGE_STEP_MS);
  relay.dropsAnswers = false;
  const back = await secondsUntil(player.locator(MOVE));
  return { 'player told': told[0], 'watcher told': told[1], 'play again': back };
}

for (let run = 0; run < runs; run++) {
  const found = {
    ...(await inWorld(heldEvents)),
    ...(await inWorld((world) => droppedAnswers(world, run))),
  };
  const figures = Object.entries(found).map(([what, seconds]) => `${what} ${seconds.toFixed(1)} s`);
  console.log(figures.join(', '));
}
await closeChromium();
