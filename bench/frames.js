// Frames on a slow phone, and the cost of waiting: COVECE=build/covece node bench/frames.js [RUNS]

import { closeChromium } from '../tests/e2e/browser/harness/chromium.js';
import { MOVE, ROLL } from '../tests/e2e/browser/harness/playing.js';
import { Room } from '../tests/e2e/browser/harness/room.js';
import { inWorld } from '../tests/e2e/browser/harness/scenario.js';

const SLOWDOWN = 4;
const TARGET_FRAME_MS = 34;
const TARGET_SHARE = 0.95;
const TARGET_BUSY = 0.01;
const SETTLE_MS = 6000;
const IDLE_MS = 5000;
const ROUNDS = 6;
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

async function open(world, colour) {
  const room = await Room.started(world.server, SETUP, NAMES);
  const page = await world.device(room.path(colour).replace('instant', 'normal'));
  await page.locator('.prompt.blue').waitFor();
  return { room, page, tools: await page.context().newCDPSession(page) };
}

/** Red's page, while blue rolls, walks and captures. */
async function framesOfCapture(world) {
  const { room, page, tools } = await open(world, 'red');
  await page.waitForLoadState('networkidle', { timeout: 1500 }).catch(() => undefined);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.evaluate(timeFrames);
  await room.act('blue', { action: 'roll' });
  const { moves } = await room.view();
  await room.act('blue', { action: 'move', move: moves.find((move) => move.startsWith('11x')) });
  const frames = await page.evaluate(() => globalThis.timed);
  await page.context().close();
  return frames;
}

async function measureFrames(world) {
  const frames = [];
  for (let round = 0; round < ROUNDS; round++) {
    frames.push(...(await framesOfCapture(world)));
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
  const { room, page, tools } = await open(world, 'blue');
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
