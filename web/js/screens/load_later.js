// Fetching what the first roll does not need: on demand, and all of it once the line is free.

import { HAS_MODULE } from '../app/environment.js';
import { fetchTexts, language, onLanguage } from '../app/language.js';
import { canBeKept, isKept, keepPage } from '../app/service_worker.js';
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

/** Only those of the language in use. The service worker keeps them, or else the browser's cache. */
function fetchOwnTexts() {
  const code = language();
  const folders = code === 'en' ? ['rulebook'] : ['rulebook', 'lang/first', 'lang/later'];
  return Promise.all(folders.map((folder) => fetchTexts(`${folder}/${code}.json`)));
}

const fetchAgain = () => fetchOwnTexts().catch(() => undefined);

/** A new language needs its texts too, and the first worker has seen none go by. */
function keepOwnTexts() {
  onLanguage(fetchAgain);
  if (canBeKept && !isKept()) {
    navigator.serviceWorker.addEventListener('controllerchange', fetchAgain, { once: true });
  }
  return fetchOwnTexts();
}

/** In the order of need, and one at a time, so that the worker finds each in the browser's cache. */
async function fetchInTurn() {
  await loadLater();
  if (HAS_MODULE) {
    await loadAll();
  }
  await keepOwnTexts();
  if (canBeKept) {
    await keepPage();
  }
}

/** Puts whatever a screen needs at hand. After a failure, the next call tries again. */
export function fetchTheRest() {
  fetchingTheRest ??= fetchInTurn().catch(() => (fetchingTheRest = undefined));
}
