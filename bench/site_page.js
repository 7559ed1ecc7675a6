// Whether the site answers on a slow phone: COVECE=build/covece node bench/site_page.js [SECONDS]

import { closeChromium } from '../tests/e2e/browser/harness/chromium.js';
import { control, ENDING, MOVE, ROLL } from '../tests/e2e/browser/harness/playing.js';
import { inWorld } from '../tests/e2e/browser/harness/scenario.js';

const SLOWDOWN = 4;
const TARGET_MS = 200;
const seconds = Number(process.argv[2] ?? 30);

/** Runs in the page. It plays for `duration`, and notes how late a frequent timer comes. */
async function playAndTime({ choices, ending, duration }) {
  const TICK_MS = 10;
  const delays = [];
  const end = performance.now() + duration;
  while (performance.now() < end && !document.querySelector(ending)) {
    const due = performance.now() + TICK_MS;
    document.querySelector(choices)?.click();
    await new Promise((done) => setTimeout(done, TICK_MS));
    delays.push(performance.now() - due);
  }
  return delays.sort((a, b) => a - b);
}

async function delaysAgainstExperts(world) {
  const host = await world.host();
  const page = await world.device('./?pace=fast', { baseURL: host.url });
  await control(page, 'setup').click();
  for (const colour of ['blue', 'green', 'yellow']) {
    await page.getByLabel(`Seat (${colour})`).selectOption('bot:expert');
  }
  await page.getByRole('switch', { name: 'Head start' }).check();
  const tools = await page.context().newCDPSession(page);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await control(page, 'start').click();
  await page.locator(ROLL).waitFor();
  const choices = `${ROLL}, ${MOVE}`;
  return page.evaluate(playAndTime, { choices, ending: ENDING, duration: 1000 * seconds });
}

try {
  const delays = await inWorld(delaysAgainstExperts);
  const at = (share) => delays[Math.floor(share * (delays.length - 1))];
  console.log(`Of ${delays.length} delays, the median: ${at(0.5).toFixed(0)} ms`);
  console.log(`99 in 100: ${at(0.99).toFixed(0)} ms`);
  console.log(`Longest: ${at(1).toFixed(0)} ms (at most ${TARGET_MS})`);
  process.exitCode = at(1) > TARGET_MS ? 1 : 0;
} finally {
  await closeChromium();
}
