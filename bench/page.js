// Measures the page against its targets: COVECE=build/covece node bench/page.js [TURNS]

import { closeChromium } from '../tests/e2e/browser/harness/chromium.js';
import { firstRoll, PLACES, secondVisit } from '../tests/e2e/browser/harness/measures.js';
import { control, MOVE, ROLL } from '../tests/e2e/browser/harness/playing.js';
import { inWorld } from '../tests/e2e/browser/harness/scenario.js';

const TARGET_BYTES = 100000;
const TARGET_REQUESTS = 12;
const TARGET_FIRST_ROLL_MS = 4000;
const SLOW = { bitsASecond: 400000, roundTripMs: 400 };
const TARGET_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 90000;
const turnsWanted = Number(process.argv[2] ?? 60);

/** Runs in the page. A wait lasts from the first sign of a bot's turn until the die is offered. */
function timeWaits(roll) {
  let began = null;
  globalThis.waits = [];
  new MutationObserver(() => {
    if (began === null && document.querySelector('.prompt:is(.blue, .green, .yellow)')) {
      began = performance.now();
    } else if (began !== null && document.querySelector(roll)) {
      globalThis.waits.push(performance.now() - began);
      began = null;
    }
  }).observe(document.body, { subtree: true, attributeFilter: ['class', 'aria-disabled'] });
}

/** Plays the quick start's game, at the normal pace, for at most `turns` turns. */
async function waitsInOneGame(world, turns) {
  const page = await world.device('/');
  await page.evaluate(timeWaits, ROLL);
  await control(page, 'quick-start').tap();
  const offered = page.locator(`${ROLL}, ${MOVE}, .ending`).first();
  let waits = [];
  while (waits.length < turns && (await page.locator('.ending').count()) === 0) {
    await offered.waitFor({ timeout: LONGEST_WAIT_MS });
    // A forced move plays itself, and may be gone by now.
    await page.evaluate((choices) => document.querySelector(choices)?.click(), `${ROLL}, ${MOVE}`);
    waits = await page.evaluate(() => globalThis.waits);
  }
  return waits;
}

function report(what, figure, target, unit) {
  console.log(`${what}: ${Number(figure.toFixed(1))}${unit} (at most ${target})`);
  if (figure > target) {
    process.exitCode = 1;
  }
}

async function reportFirstRoll(world, place, locale) {
  const first = await firstRoll(world, { place, locale, slow: SLOW });
  console.log(`To the first roll, ${place}, ${locale}`);
  report('  Time', first.ms / 1000, TARGET_FIRST_ROLL_MS / 1000, ' s');
  report('  Requests', first.requests, TARGET_REQUESTS, '');
  report('  Transferred', first.bytes / 1000, TARGET_BYTES / 1000, ' kB');
  await secondVisit(first);
  console.log('  The roll and a second visit needed no network.');
}

async function reportWaits() {
  const waits = [];
  while (waits.length < turnsWanted) {
    waits.push(...(await inWorld((world) => waitsInOneGame(world, turnsWanted - waits.length))));
  }
  waits.sort((a, b) => a - b);
  const median = waits[waits.length >> 1];
  report(`Median of ${waits.length} waits`, median / 1000, TARGET_WAIT_MS / 1000, ' s');
  console.log(`Longest: ${(waits.at(-1) / 1000).toFixed(1)} s`);
}

try {
  for (const place of PLACES) {
    for (const locale of ['en', 'sr-Latn', 'sr-Cyrl']) {
      await inWorld((world) => reportFirstRoll(world, place, locale));
    }
  }
  if (turnsWanted > 0) {
    await reportWaits();
  }
} finally {
  await closeChromium();
}
