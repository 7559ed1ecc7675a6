// Taps and waits against three bots at the normal pace: COVECE=build/covece node bench/taps.js [GAMES]

import { closeChromium } from '../tests/e2e/browser/harness/chromium.js';
import { control, ENDING, MOVE, ROLL } from '../tests/e2e/browser/harness/playing.js';
import { inWorld } from '../tests/e2e/browser/harness/scenario.js';

const TARGET_EXTRA_TAPS = 3;
const TARGET_WAIT_MS = 3500;
const TARGET_HURRY_MS = 1000;
const HURRIED_WAITS = 20;
const games = Number(process.argv[2] ?? 2);

/** Runs in the page. Its short delays pass at once, in order, and its clock is their sum. */
function sumDelays() {
  const LONGEST_DELAY_MS = 2500;
  const realTimeout = setTimeout;
  const timers = [];
  const { port1, port2 } = new MessageChannel();
  let now = 0;
  port1.onmessage = () => {
    const { due, work } = timers.sort((a, b) => a.due - b.due).shift();
    now = due;
    work();
  };
  globalThis.setTimeout = (work, delay = 0) => {
    if (delay > LONGEST_DELAY_MS) {
      return realTimeout(work, delay);
    }
    timers.push({ due: now + delay, work });
    port2.postMessage(null);
    return 0;
  };
  performance.now = () => now;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
  Element.prototype.animate = () => ({ cancel() {} });
}

/**
 * Runs in the page, and plays red. A wait lasts from the first sign of a bot's turn until the die is
 * offered. `auto` takes "roll for me" from the menu, and `hurry` taps at some time in each wait.
 */
function playInPage({ selectors, auto, hurry, mostWaits }) {
  const find = (selector) => document.querySelector(selector);
  const found = { taps: 0, choices: 0, waits: [], hurries: [] };
  let [began, tapped] = [null, null];
  const tap = (element) => {
    found.taps++;
    element.dispatchEvent(new MouseEvent('click', { bubbles: true }));
  };
  const isBotsTurn = () => find('.prompt:is(.blue, .green, .yellow)');
  function tapIfWaiting() {
    if (began !== null && isBotsTurn()) {
      tapped = performance.now();
      tap(find('.roll-button'));
    }
  }
  function timeWait() {
    if (began === null && isBotsTurn() && found.taps > 0) {
      began = performance.now();
      if (hurry) {
        setTimeout(tapIfWaiting, Math.random() * 1000);
      }
    } else if (began !== null && find(selectors.ROLL)) {
      found.waits.push(performance.now() - began);
      if (tapped !== null) {
        found.hurries.push(performance.now() - tapped);
      }
      [began, tapped] = [null, null];
    }
  }
  function play() {
    const moves = document.querySelectorAll(selectors.MOVE);
    if (moves.length > 1) {
      found.choices++;
      tap(moves[Math.floor(Math.random() * moves.length)]);
    } else if (!auto && find(selectors.ROLL)) {
      tap(find(selectors.ROLL));
    }
  }
  return new Promise((done) => {
    const look = () => {
      timeWait();
      return find(selectors.ENDING) || found.hurries.length >= mostWaits ? done(found) : play();
    };
    new MutationObserver(look).observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ['class', 'aria-disabled'],
    });
    look();
  });
}

/** @returns {Promise<number>} The taps that it took. */
async function turnAutoOn(page) {
  const taps = ['[data-action="menu"]', '[data-key="auto-red"]'];
  for (const selector of taps) {
    await page.locator(selector).tap();
  }
  return taps.length;
}

async function playGame(world, { auto = false, hurry = false }) {
  const page = await world.device('/#setup', { serviceWorkers: 'block' });
  await control(page, 'start').waitFor();
  if (!hurry) {
    await page.evaluate(sumDelays);
  }
  await control(page, 'start').tap();
  await page.locator(ROLL).waitFor();
  const tapsBefore = auto ? await turnAutoOn(page) : 0;
  const selectors = { ROLL, MOVE, ENDING };
  const found = await page.evaluate(playInPage, {
    selectors,
    auto,
    hurry,
    mostWaits: HURRIED_WAITS,
  });
  return { ...found, taps: found.taps + tapsBefore };
}

function report(what, times, share, target = Infinity) {
  const sorted = [...times].sort((a, b) => a - b);
  const time = sorted[Math.floor((sorted.length - 1) * share)];
  console.log(`${what} of ${times.length}: ${(time / 1000).toFixed(2)} s`);
  if (time > target) {
    process.exitCode = 1;
  }
}

try {
  const waits = [];
  for (let game = 0; game < games; game++) {
    const byHand = await inWorld((world) => playGame(world, {}));
    waits.push(...byHand.waits);
    console.log(`By hand: ${byHand.taps} taps, ${byHand.choices} choices`);
  }
  report('Median wait', waits, 0.5, TARGET_WAIT_MS);
  report('Longest wait', waits, 1);
  const { taps, choices } = await inWorld((world) => playGame(world, { auto: true }));
  console.log(`With "roll for me": ${taps} taps, ${choices} choices`);
  if (taps > choices + TARGET_EXTRA_TAPS) {
    process.exitCode = 1;
  }
  const { hurries } = await inWorld((world) => playGame(world, { hurry: true }));
  report('From a tap to your turn, the median', hurries, 0.5);
  report('From a tap to your turn, the longest', hurries, 1, TARGET_HURRY_MS);
} finally {
  await closeChromium();
}
