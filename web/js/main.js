// Starts the page, and shows the screen that the address names.

import './base/polyfills.js';
import { currentAddress, onAddress } from './app/addresses.js';
import { HAS_MODULE, HAS_SERVER } from './app/environment.js';
import { tr, useLanguage } from './app/language.js';
import { provideScreenHeight } from './app/screen_height.js';
import { onSettings, settings } from './app/settings.js';
import { showHistory } from './screens/history/history.js';
import { showHome } from './screens/home/home.js';
import { openRecord } from './screens/review/open_record.js';
import { showRecord, showReview } from './screens/review/review.js';
import { showRoom } from './screens/room.js';
import { showSetup } from './screens/setup/setup.js';
import { showErrorScreen } from './ui/errors.js';
import { closeSheets } from './ui/sheet.js';
import { wakeSoundsOnTaps } from './ui/sounds.js';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
let visit = new AbortController();
/** @type {typeof import('./screens/home/static_site.js') | undefined} */
let site;

function applyTheme() {
  const root = document.documentElement;
  const system = systemIsDark.matches ? 'dark' : 'light';
  root.dataset.theme = settings.theme === 'auto' ? system : settings.theme;
  const paper = getComputedStyle(root).getPropertyValue('--paper');
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', paper);
}

async function showAddress() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const { room, page } = currentAddress();
  closeSheets();
  document.title = tr('Čoveče, ne ljuti se!');
  try {
    const game = Number(/^review=(\d+)$/.exec(page)?.[1]);
    if (room && game) {
      await showReview({ room, game }, signal);
    } else if (room) {
      await showRoom(room, signal);
    } else if (page === 'review') {
      await showRecord(signal);
    } else if (page === 'setup') {
      await showSetup(signal);
    } else if (page === 'history') {
      await showHistory(signal);
    } else {
      showHome(signal, HAS_SERVER ? undefined : site?.siteButtons(signal));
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
      openRecord(file);
    }
  }
}

async function begin() {
  // English needs no download, so it serves when a catalogue does not arrive.
  const spoken = useLanguage(settings.language).catch(() => useLanguage('en'));
  if (HAS_MODULE) {
    site = await import('./screens/home/static_site.js');
    await site.startSite();
  }
  await spoken;
  await showAddress();
}

// A browser looks an icon up anew at each address, where a relative link would miss.
for (const link of document.querySelectorAll('link')) {
  if (link.rel.includes('icon')) {
    link.setAttribute('href', link.href);
  }
}
provideScreenHeight();
applyTheme();
onSettings(applyTheme);
systemIsDark.addEventListener('change', applyTheme);
onAddress(showAddress);
wakeSoundsOnTaps();
addEventListener('dragover', takeFile);
addEventListener('drop', takeFile);
begin().catch(showErrorScreen);
