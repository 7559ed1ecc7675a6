// Fetching the script, the styles, the texts and the boards that the first roll does not need.

import { FILES } from '../app/environment.js';
import { fetchTexts, useWholeCatalogue } from '../app/language.js';
import { html } from '../base/dom.js';
import { Refusal } from './refusal.js';

/** @typedef {typeof import('../screens/later.js')} Later */

const SCRIPT = new URL('js/later.js', FILES);
const STYLES = new URL('css/later.css', FILES);

/** @type {Promise<Later> | undefined} */
let loading;
/** @type {Promise<unknown> | undefined} */
let styling;
let failures = 0;

/** For what is better left out than late. @type {Later | undefined} */
export let laterAtHand;

function addStyles() {
  const link = html('link', { rel: 'stylesheet', href: STYLES.href });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.addEventListener('load', resolve);
    link.addEventListener('error', () => {
      link.remove();
      styling = undefined;
      reject(new Error('The styles did not arrive.'));
    });
  });
}

/** @returns {Promise<Later>} */
async function importLater() {
  try {
    // A browser remembers for good that an import failed, so each new try has its own address.
    const address = failures === 0 ? SCRIPT.href : `${SCRIPT}?try=${failures}`;
    styling ??= addStyles();
    const [later, plans] = await Promise.all([
      import(address),
      fetchTexts('boards.json'),
      styling,
      useWholeCatalogue(),
    ]);
    later.usePlans(plans);
    laterAtHand = later;
    return later;
  } catch {
    failures++;
    loading = undefined;
    const answer = await fetch(SCRIPT, { method: 'HEAD' }).catch(() => undefined);
    throw new Refusal(answer?.status === 404 ? 'other_version' : 'unreachable');
  }
}

export const loadLater = () => (loading ??= importLater());
