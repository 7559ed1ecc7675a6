// Frames on a slow phone, and the cost of waiting: COVECE=build/covece node bench/frames.js [RUNS]

import { closeChromium } from '../tests/e2e/browser/harness/chromium.js';
import { MOVE, ROLL } from '../tests/e2e/browser/harness/playing.js';
import { Room } from '../tests/e2e/browser/harness/room.js';
import { inWorld } from '../tests/e2e/browser/harness/scenario.js';
import { workerIs } from '../tests/e2e/browser/harness/site.js';

const SLOWDOWN = 4;
const TARGET_FRAME_MS = 34;
const TARGET_SHARE = 0.95;
const TARGET_BUSY = 0.01;
const LOADING_MS = 1000;
const SETTLE_MS = 6000;
const IDLE_MS = 5000;
const ROUNDS = 4;
const runs = Number(process.argv[2] ?? 3);

/** Blue's piece on step 11 has another's on each of the next six squares, so any roll captures. */
const SETUP = {
  seats: { red: 'human', blue: 'human', green: 'human', yellow: 'human' },
  position: 'red=0,22,23,24 blue=0,0,5,11 green=0,0,5,6 yellow=0,0,3,37 turn=blue',
};
const NAMES = { red: 'Ana', blue: 'Boris', green: 'Baka', yellow: 'Mila' };

/** Runs in the page. It gives the frames from the die's throw until the capture has faded. */
function timeFrames() {
  const frames = [];
  let [last, hasShouted] = [null, false];
  globalThis.timed = new Promise((done) => {
    const frame = (now) => {
      if (last !== null && document.querySelector('.die-spot:not([hidden]), .shout')) {
        frames.push(now - last);
      }
      last = now;
      const isShouting = document.querySelector('.shout') !== null;
      if (hasShouted && !isShouting) {
        done(frames);
      } else {
        hasShouted = isShouting;
        requestAnimationFrame(frame);
      }
    };
    requestAnimationFrame(frame);
  });
}

/** A phone that has fetched the whole page, so that no download falls among the frames. */
async function openPhone(world) {
  const page = await world.device('/');
  await workerIs(page, 'active');
  return { page, tools: await page.context().newCDPSession(page) };
}

async function enterGame(world, page, colour) {
  const room = await Room.started(world.server, SETUP, NAMES);
  await page.goto(room.path(colour).replace('instant', 'normal'));
  await page.locator('.prompt.blue').waitFor();
  return room;
}

/** Red's page, while blue rolls, walks and captures. */
async function framesOfCapture(world, { page, tools }) {
  const room = await enterGame(world, page, 'red');
  await page.waitForTimeout(LOADING_MS);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.evaluate(timeFrames);
  await room.act('blue', { action: 'roll' });
  const { moves } = await room.view();
  await room.act('blue', { action: 'move', move: moves.find((move) => move.startsWith('11x')) });
  const frames = await page.evaluate(() => globalThis.timed);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return frames;
}

async function measureFrames(world) {
  const phone = await openPhone(world);
  const frames = [];
  for (let round = 0; round < ROUNDS; round++) {
    frames.push(...(await framesOfCapture(world, phone)));
  }
  const share = frames.filter((ms) => ms < TARGET_FRAME_MS).length / frames.length;
  const longest = Math.max(...frames).toFixed(0);
  console.log(`${(100 * share).toFixed(1)}% of ${frames.length} frames; the longest ${longest} ms`);
  return share;
}

/** The share of the time that the page's process works while `wanted` is on offer. */
async function busyWhileWaiting(page, tools, wanted) {
  const seconds = async () =>
    (await tools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ProcessTime')
      .value;
  await page.locator(wanted).first().waitFor();
  await page.waitForTimeout(SETTLE_MS);
  const before = await seconds();
  await page.waitForTimeout(IDLE_MS);
  return (1000 * ((await seconds()) - before)) / IDLE_MS;
}

async function measureWaiting(world) {
  const { page, tools } = await openPhone(world);
  const room = await enterGame(world, page, 'blue');
  await tools.send('Performance.enable');
  const toRoll = await busyWhileWaiting(page, tools, ROLL);
  await room.act('blue', { action: 'roll' });
  const toMove = await busyWhileWaiting(page, tools, MOVE);
  console.log(`Busy before a roll: ${(100 * toRoll).toFixed(1)}% of a core`);
  console.log(`Busy before a move: ${(100 * toMove).toFixed(1)}% (at most ${100 * TARGET_BUSY})`);
  return Math.max(toRoll, toMove);
}

try {
  console.log(`Frames under ${TARGET_FRAME_MS} ms (the best run needs ${100 * TARGET_SHARE}%)`);
  let best = 0;
  for (let run = 0; run < runs; run++) {
    best = Math.max(best, await inWorld(measureFrames));
  }
  const busy = await inWorld(measureWaiting);
  process.exitCode = best < TARGET_SHARE || busy > TARGET_BUSY ? 1 : 0;
} finally {
  await closeChromium();
}
