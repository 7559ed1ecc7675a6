// Starts the page, and shows the screen that the address names.

import './base/polyfills.js';
import { currentAddress, onAddress } from './app/addresses.js';
import { isBigScreen } from './app/environment.js';
import { tr, useLanguage } from './app/language.js';
import { provideScreenHeight } from './app/screen_height.js';
import { isKept } from './app/service_worker.js';
import { onSettings, settings } from './app/settings.js';
import { followTextSize } from './app/text_size.js';
import { loadLater } from './backend/later_files.js';
import { showHome } from './screens/home/home.js';
import { startDevice } from './screens/home/this_device.js';
import { fetchTheRest, withLater } from './screens/load_later.js';
import { showRoom } from './screens/room.js';
import { showErrorScreen } from './ui/errors.js';
import { closeSheets } from './ui/open_sheets.js';
import { wakeSoundsOnTaps } from './ui/sounds.js';

/** Where no roll comes sooner, the rest of the page is fetched this long after the first screen. */
const QUIET_MS = 4000;

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
let visit = new AbortController();

function applyTheme() {
  const root = document.documentElement;
  const system = systemIsDark.matches ? 'dark' : 'light';
  root.dataset.theme = settings.theme === 'auto' ? system : settings.theme;
  const paper = getComputedStyle(root).getPropertyValue('--paper');
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', paper);
}

/** @param {AbortSignal} signal The player may have gone elsewhere by the time they arrive. */
async function laterFor(signal) {
  const later = await loadLater();
  signal.throwIfAborted();
  return later;
}

async function showAddress() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const { room, page } = currentAddress();
  closeSheets();
  document.title = tr('Čoveče, ne ljuti se!');
  try {
    const television = isBigScreen() ? await laterFor(signal) : undefined;
    television?.beBigScreen(signal);
    const game = Number(/^(?:league\/)?review=(\d+)$/.exec(page)?.[1]);
    if (room && game) {
      await (await laterFor(signal)).showReview({ room, game }, signal);
    } else if (room && page === 'league') {
      await (await laterFor(signal)).showLeague(room, signal);
    } else if (room) {
      await showRoom(room, signal);
    } else if (page === 'review') {
      await (await laterFor(signal)).showRecord(signal);
    } else if (page === 'setup') {
      await (await laterFor(signal)).showSetup(signal);
    } else if (page === 'history') {
      await (await laterFor(signal)).showHistory(signal);
    } else if (page.startsWith('analysis')) {
      await (await laterFor(signal)).showAnalysis(signal);
    } else if (television) {
      television.showBigHome(signal);
    } else {
      showHome(signal);
    }
  } catch (error) {
    if (!signal.aborted) {
      showErrorScreen(error);
    }
  }
}

/** @param {DragEvent} event A record may be dropped on any screen. */
function takeFile(event) {
  if (event.dataTransfer?.types.includes('Files')) {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file && event.type === 'drop') {
      void withLater(({ openRecord }) => openRecord(file))();
    }
  }
}

async function begin() {
  // English needs no download, so it serves when a catalogue does not arrive.
  const spoken = useLanguage(settings.language).catch(() => useLanguage('en'));
  await Promise.all([spoken, startDevice()]);
  setTimeout(fetchTheRest, isKept() ? 0 : QUIET_MS);
  await showAddress();
}

// A browser looks an icon up anew at each address, where a relative link would miss.
for (const link of document.querySelectorAll('link')) {
  if (link.rel.includes('icon')) {
    link.setAttribute('href', link.href);
  }
}
provideScreenHeight();
followTextSize();
applyTheme();
onSettings(applyTheme);
systemIsDark.addEventListener('change', applyTheme);
onAddress(showAddress);
wakeSoundsOnTaps();
addEventListener('online', fetchTheRest);
addEventListener('dragover', takeFile);
addEventListener('drop', takeFile);
begin().catch(showErrorScreen);
