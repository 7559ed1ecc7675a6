// What both the tests and bench/page.js measure.

import { control, ROLL, tap } from './playing.js';
import { storedSaves, workerIs } from './site.js';
import { until } from './wait.js';

export const PLACES = ['served', 'static'];

async function rollOnce(page) {
  const changes = async () => (await storedSaves(page)).reduce((sum, { rev }) => sum + rev, 0);
  const before = await changes();
  await tap(page.locator(ROLL));
  await until('the roll', async () => (await changes()) > before);
}

/** It looks at every frame, where a locator would look ever more seldom, and so add to the time. */
const shown = (page, selector) =>
  page.waitForFunction((wanted) => document.querySelector(wanted), selector);

async function quickStart(page) {
  await shown(page, '[data-action="quick-start"]');
  await control(page, 'quick-start').tap();
  await shown(page, ROLL);
}

/**
 * Opens the page as a newcomer, through a relay that may be `slow`, and makes the two taps. The
 * line is cut before the roll, so the figures have all that it needs.
 */
export async function firstRoll(world, { place, locale, slow }) {
  const origin = place === 'static' ? await world.host() : world.server;
  const relay = await world.relay(origin);
  relay.slow = slow;
  const baseURL = relay.url + new URL(origin.url).pathname;
  const page = await world.device('./', { baseURL, locale, expected: /Failed to (load|fetch)/ });
  await quickStart(page);
  const { bytes, requests, firstAskedAt } = relay;
  const figures = { bytes, requests, ms: performance.now() - firstAskedAt };
  relay.cut();
  await rollOnce(page);
  return { ...figures, page, relay };
}

/** After firstRoll: lets the page be kept, then opens it and rolls with the line cut. */
export async function secondVisit({ page, relay }) {
  relay.slow = undefined;
  relay.restore();
  await page.reload();
  await workerIs(page, 'active');
  relay.cut();
  await page.goto('./');
  await quickStart(page);
  await rollOnce(page);
}
