// Measures the page against its targets: COVECE=build/covece node bench/page.js [TURNS]

import { closeChromium } from '../tests/e2e/browser/harness/chromium.js';
import { bytesToFirstRoll } from '../tests/e2e/browser/harness/measures.js';
import { control, MOVE, ROLL } from '../tests/e2e/browser/harness/playing.js';
import { inWorld } from '../tests/e2e/browser/harness/scenario.js';

const TARGET_BYTES = 100000;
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
  console.log(`${what}: ${(figure / 1000).toFixed(1)} ${unit} (at most ${target / 1000})`);
  if (figure > target) {
    process.exitCode = 1;
  }
}

try {
  for (const locale of ['en', 'sr-Latn', 'sr-Cyrl']) {
    const bytes = await inWorld((world) => bytesToFirstRoll(world, locale));
    report(`To the first roll, ${locale}`, bytes, TARGET_BYTES, 'kB');
  }
  const waits = [];
  while (waits.length < turnsWanted) {
    waits.push(...(await inWorld((world) => waitsInOneGame(world, turnsWanted - waits.length))));
  }
  waits.sort((a, b) => a - b);
  report(`Median of ${waits.length} waits`, waits[waits.length >> 1], TARGET_WAIT_MS, 's');
  console.log(`Longest: ${(waits.at(-1) / 1000).toFixed(1)} s`);
} finally {
  await closeChromium();
}
