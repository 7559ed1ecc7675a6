// Handing the player a file.

import { html } from '../base/dom.js';

/**
 * @param {string} name
 * @param {string} text
 */
export function offerDownload(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  html('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
