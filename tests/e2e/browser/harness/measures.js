// What both the tests and bench/page.js measure.

import { control, ROLL, tap, wanted } from './playing.js';

/** Opens the page as a newcomer, and makes the two taps. Gives the bytes until the roll is shown. */
export async function bytesToFirstRoll(world, locale) {
  const relay = await world.relay();
  const page = await world.device('/', { baseURL: relay.url, locale });
  await control(page, 'quick-start').tap();
  await wanted(page);
  const answered = page.waitForResponse(
    (response) => response.request().postDataJSON()?.action === 'roll' && response.ok(),
  );
  await tap(page.locator(ROLL));
  await (await answered).finished();
  return relay.bytes;
}
