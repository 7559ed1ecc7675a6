// A record from the player's own files: dropped anywhere on the page, or chosen with a button.

import { goToOpenRecord } from '../../app/addresses.js';
import { HAS_MODULE } from '../../app/environment.js';
import { tr } from '../../app/language.js';
import { button, html, icon } from '../../base/dom.js';
import { ICONS } from '../../ui/icons.js';
import { pageHeader, showScreen } from '../../ui/screen.js';
import { readBookmark } from './bookmark.js';

/** On its way to the review screen. @type {{file?: File, onlyReview?: boolean}} */
let waiting = {};
/** @type {File | undefined} */
let lastFile;

/**
 * @param {File} file
 * @param {boolean} [onlyReview] Even if its game could go on.
 */
export function openRecord(file, onlyReview) {
  waiting = { file, onlyReview };
  goToOpenRecord();
}

/** No address leads to a file, so Back to a bookmark takes the last one. */
export function takeRecord() {
  const taken = readBookmark() ? { file: lastFile, onlyReview: true } : waiting;
  lastFile = taken.file;
  waiting = {};
  return taken;
}

/** @param {string} [problem] With the file that was tried last. */
export function askForRecord(problem) {
  let onlyReview = false;
  // Without `accept`: a phone greys out the files of a kind that it does not know.
  /** @type {HTMLInputElement} */
  const input = html('input', {
    type: 'file',
    hidden: true,
    onchange: () => input.files?.[0] && openRecord(input.files[0], onlyReview),
  });
  /** @param {boolean} forReview */
  const choose = (forReview) => () => {
    onlyReview = forReview;
    input.click();
  };
  const place = html(
    'div',
    { class: 'drop-place' },
    icon(ICONS.graph),
    html('p', {}, tr('Drop a .covece file here to replay and review its game.')),
    HAS_MODULE && html('p', {}, tr('An unfinished game goes on here.')),
    button(tr('Choose a file'), choose(false), { class: 'button primary large' }),
    HAS_MODULE && button(tr('Only review a file'), choose(true), { 'data-action': 'only-review' }),
    input,
    problem && html('p', { class: 'problem', role: 'alert' }, problem),
  );
  const heading = html('h1', {}, tr('Open a record'));
  showScreen(html('main', { class: 'page' }, pageHeader(heading), place));
}
