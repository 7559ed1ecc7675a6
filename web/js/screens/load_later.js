// Fetching what the first roll does not need: on demand, and all of it once the line is free.

import { HAS_MODULE } from '../app/environment.js';
import { fetchTexts, languages } from '../app/language.js';
import { canBeKept, keepPage } from '../app/service_worker.js';
import { loadAll } from '../backend/index.js';
import { loadLater } from '../backend/later_files.js';
import { attempt } from '../ui/errors.js';

/** @import { Later } from '../backend/later_files.js' */

/** @type {Promise<unknown> | undefined} */
let fetchingTheRest;

/**
 * Makes a handler, as `attempt` does, for work that needs the later screens.
 * @param {(later: Later) => unknown} work
 */
export const withLater = (work) => attempt(async () => work(await loadLater()));

/** Where there can be no service worker, the browser's own cache holds them. */
function fetchAllTexts() {
  const paths = languages().flatMap(({ code }) => [
    `rulebook/${code}.json`,
    ...(code === 'en' ? [] : [`lang/first/${code}.json`, `lang/later/${code}.json`]),
  ]);
  return Promise.all(paths.map(fetchTexts));
}

/** In the order of need, and one at a time, so that the worker finds each in the browser's cache. */
async function fetchInTurn() {
  await loadLater();
  if (HAS_MODULE) {
    await loadAll();
  }
  await (canBeKept ? keepPage() : fetchAllTexts());
}

/** Puts whatever a screen needs at hand. After a failure, the next call tries again. */
export function fetchTheRest() {
  fetchingTheRest ??= fetchInTurn().catch(() => (fetchingTheRest = undefined));
}
