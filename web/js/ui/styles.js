// Style sheets that are fetched when first wanted.

import { html } from '../base/dom.js';

/** @type {Record<string, Promise<unknown>>} */
const asked = {};

/**
 * Settles once the styles are there, or have failed to come.
 * @param {string} name Of a file in css/.
 */
export function loadStyles(name) {
  const href = new URL(`../../css/${name}.css`, import.meta.url).href;
  asked[name] ??= new Promise((done) => {
    document.head.append(html('link', { rel: 'stylesheet', href, onload: done, onerror: done }));
  });
  return asked[name];
}
