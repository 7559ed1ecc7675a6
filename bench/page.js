// Measures the page against its targets: COVECE=build/covece node bench/page.js

import { closeChromium } from '../tests/e2e/browser/harness/chromium.js';
import { firstRoll, PLACES, secondVisit } from '../tests/e2e/browser/harness/measures.js';
import { inWorld } from '../tests/e2e/browser/harness/scenario.js';

const TARGET_BYTES = 100000;
const TARGET_REQUESTS = 12;
const TARGET_FIRST_ROLL_MS = 4000;
const SLOW = { bitsASecond: 400000, roundTripMs: 400 };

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

try {
  for (const place of PLACES) {
    for (const locale of ['en', 'sr-Latn', 'sr-Cyrl', 'de-AT']) {
      await inWorld((world) => reportFirstRoll(world, place, locale));
    }
  }
} finally {
  await closeChromium();
}
