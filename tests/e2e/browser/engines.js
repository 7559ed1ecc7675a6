// Whole games in Firefox and in WebKit: one in a room, and one at the device, with its review.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { FIREFOX, openFirefox } from './harness/firefox.js';
import { ENDING, MOVE, ROLL, winnerIn } from './harness/playing.js';
import { Room } from './harness/room.js';
import { inWorld } from './harness/scenario.js';
import { until } from './harness/wait.js';
import { openWebKit, WEBKIT } from './harness/webkit.js';

const MENU = '[data-action="menu"]';
const SHEET = 'dialog[open]';

const NEAR_THE_END = 'red=33,37 green=30,36 turn=red';

const RECORD = `covece 1
red: Ana
green: bot:expert
position: red=38 green=38 turn=red
`;

// The next functions run in the page.

/** WebKit has no console to read. */
function collectFaults() {
  const faults = (globalThis.faults = []);
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => faults.push(blockedURI));
}

function find(selector) {
  const element = document.querySelector('body:not(.deaf)')?.querySelector(selector);
  const box = element?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2, text: element.textContent };
}

/** Notes how far pieces are from any square, in squares: as they stand, and as each hop ends. */
function measurePieces() {
  const centre = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const gapOf = (piece) => {
    const size = document.querySelector('.board').getBoundingClientRect().width / 11.8;
    const [x, y] = centre(piece.querySelector('.piece-shadow'));
    const squares = [...document.querySelectorAll('.board circle[class$="square"]')].map(centre);
    // A shadow lies a little right of its square's centre, and below it.
    return Math.min(
      ...squares.map(([a, b]) => Math.hypot((x - a) / size - 0.05, (y - b) / size - 0.23)),
    );
  };
  const standing = [...document.querySelectorAll('.piece')].map(gapOf);
  const hopping = [];
  globalThis.gaps = { standing, hopping };
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, timing) {
    const animation = animate.call(this, frames, timing);
    if (this.matches('.piece')) {
      animation.currentTime = 0.999 * timing.duration;
      hopping.push(gapOf(this));
    }
    return animation;
  };
}

function picturesWithoutFrame() {
  const pictures = [...document.querySelectorAll('svg[viewBox]')];
  return pictures.filter(({ viewBox }) => !viewBox.baseVal?.width).map((svg) => svg.outerHTML);
}

function drop(text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], 'game.covece'));
  const event = Object.assign(new Event('drop', { bubbles: true }), { dataTransfer });
  document.body.dispatchEvent(event);
}

const waitFor = (page, selector) => until(selector, () => page.evaluate(find, selector));

async function click(page, selector) {
  const { x, y } = await waitFor(page, selector);
  await page.click(x, y);
}

async function playToTheEnd(page) {
  for (;;) {
    const { x, y } = await waitFor(page, [ROLL, MOVE, ENDING].join());
    const ending = await page.evaluate(find, ENDING);
    if (ending) {
      return ending.text;
    }
    await page.click(x, y);
  }
}

/** Firefox remembers that it failed to fetch a script, and the menu's may not have come yet. */
async function openMenuAcrossDrop(page, relay) {
  relay.cut();
  await click(page, MENU);
  await waitFor(page, `.complaint, ${SHEET}`);
  relay.restore();
  if (!(await page.evaluate((sheet) => document.querySelector(sheet) !== null, SHEET))) {
    await click(page, MENU);
  }
  await waitFor(page, SHEET);
}

async function playInRoom(page, world) {
  const room = await Room.againstBot(world.server, NEAR_THE_END);
  const relay = await world.relay();
  await page.goto(relay.url + room.path('red'));
  await page.evaluate(collectFaults);
  await waitFor(page, ROLL);
  await openMenuAcrossDrop(page, relay);
  await page.evaluate(() => history.back());
  await until('Back to close the menu', () =>
    page.evaluate(() => !document.querySelector('dialog')),
  );
  assert.match(await playToTheEnd(page), winnerIn(await room.view()));
  await waitFor(page, '.pawn-icon');
  assert.deepEqual(await page.evaluate(picturesWithoutFrame), []);
}

async function playAtDevice(page, { server }) {
  await page.goto(`${server.url}/?pace=fast`);
  await page.evaluate(collectFaults);
  await waitFor(page, '.home');
  await page.evaluate(drop, RECORD);
  await until('a game at the device', () => page.evaluate(() => location.hash.startsWith('#r/')));
  await waitFor(page, ROLL);
  await page.evaluate(measurePieces);
  assert.match(await playToTheEnd(page), /wins!$/);
  for (const [kind, gaps] of Object.entries(await page.evaluate(() => globalThis.gaps))) {
    assert.ok(gaps.length > 0 && Math.max(...gaps) < 0.1, `${kind}: ${gaps}`);
  }
  await click(page, '.ending:not(.arriving) [data-action="review"]');
  assert.match((await waitFor(page, '.review-story p')).text, /wins/);
}

function engine(name, program, open) {
  it(`${name} plays whole games`, { skip: !program, timeout: 240000 }, () =>
    inWorld(async (world) => {
      const page = await open(world.server.home);
      try {
        for (const play of [playInRoom, playAtDevice]) {
          await play(page, world);
          assert.deepEqual(await page.evaluate(() => globalThis.faults), []);
        }
      } finally {
        await page.close();
      }
    }),
  );
}

engine('Firefox', FIREFOX, openFirefox);
engine('WebKit, at a zoom of 125%,', WEBKIT, (home) => openWebKit(home, 1.25));
