// Fetching what the first roll does not need: on demand, and all of it once the line is free.

import { FILES, HAS_MODULE } from '../app/environment.js';
import { fetchTexts, languages, useWholeCatalogue } from '../app/language.js';
import { canBeKept, keepPage } from '../app/service_worker.js';
import { loadAll } from '../backend/index.js';
import { Refusal } from '../backend/refusal.js';
import { attempt } from '../ui/errors.js';

/** @typedef {typeof import('./later.js')} Later */

const SCRIPT = new URL('js/later.js', FILES);

/** @type {Promise<Later> | undefined} */
let loading;
let failures = 0;
/** @type {Promise<unknown> | undefined} */
let fetchingTheRest;

/** @returns {Promise<Later>} */
async function importLater() {
  try {
    // A browser remembers for good that an import failed, so each new try has its own address.
    const address = failures === 0 ? SCRIPT.href : `${SCRIPT}?try=${failures}`;
    const [later] = await Promise.all([import(address), useWholeCatalogue()]);
    return later;
  } catch {
    failures++;
    loading = undefined;
    const answer = await fetch(SCRIPT, { method: 'HEAD' }).catch(() => undefined);
    throw new Refusal(answer?.status === 404 ? 'other_version' : 'unreachable');
  }
}

export const loadLater = () => (loading ??= importLater());

/**
 * Makes a handler, as `attempt` does, for work that needs the later screens.
 * @param {(later: Later) => unknown} work
 */
export const withLater = (work) => attempt(async () => work(await loadLater()));

/** Where there can be no service worker, the browser's own cache holds them. */
function fetchAllTexts() {
  const paths = languages().flatMap(({ code }) => [
    `rulebook/${code}.json`,
    ...(code === 'en' ? [] : [`lang/${code}.json`]),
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
