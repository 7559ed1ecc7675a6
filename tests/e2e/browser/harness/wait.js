import { setTimeout as sleep } from 'node:timers/promises';

/** Long, since it only ever ends a test that has failed. */
export const PATIENCE_MS = 60000;

const POLL_MS = 40;

/** Gives the first truthy result of `look`. */
export async function until(what, look) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const found = await look();
    if (found) {
      return found;
    }
    await sleep(POLL_MS);
  }
  throw new Error(`Waited in vain for ${what}.`);
}
