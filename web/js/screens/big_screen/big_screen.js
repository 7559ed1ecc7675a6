// What makes a browser a big screen, whatever it shows: large type, a remote, and no sleep.

import { keepAwake } from '../../app/wake_lock.js';
import { html } from '../../base/dom.js';
import { listenToRemote } from './remote.js';

/** Only once, so that whoever leaves the full screen is not pulled back by the next key. */
let hasAskedForFullScreen = false;

// eslint-disable-next-line compat/compat -- Where these are missing, the answer is no.
export const canFillScreen = () => document.fullscreenEnabled && !document.fullscreenElement;

export function fillScreen() {
  if (canFillScreen()) {
    // It is refused without a fresh press, and the window serves as well.
    document.documentElement.requestFullscreen().catch(() => (hasAskedForFullScreen = false));
  }
}

function fillScreenOnce() {
  if (!hasAskedForFullScreen) {
    hasAskedForFullScreen = true;
    fillScreen();
  }
}

/**
 * A server at home speaks plain HTTP, where there is no wake lock. But Chromium, which most
 * televisions run, also stays awake while a stream plays in view, however small.
 * @param {AbortSignal} signal
 */
function playBlankFilm(signal) {
  const canvas = html('canvas', { width: 2, height: 2 });
  const film = html('video', { class: 'blank-film', playsinline: true, 'aria-hidden': 'true' });
  const context = canvas.getContext('2d');
  film.muted = true;
  film.srcObject = canvas.captureStream();
  context?.fillRect(0, 0, 1, 1);
  document.body.append(film);
  film.play().catch(() => film.remove());
  signal.addEventListener('abort', () => film.remove());
}

/** @param {AbortSignal} signal Ends it. */
export function beBigScreen(signal) {
  const { classList } = document.documentElement;
  classList.add('big-screen');
  signal.addEventListener('abort', () => classList.remove('big-screen'));
  for (const type of ['click', 'keyup']) {
    addEventListener(type, fillScreenOnce, { signal, capture: true });
  }
  listenToRemote(signal);
  if ('wakeLock' in navigator) {
    keepAwake(signal);
  } else {
    playBlankFilm(signal);
  }
}

/** @param {boolean} on Shows the same address again, on a big screen or not. */
export function switchBigScreen(on) {
  const query = new URLSearchParams(location.search);
  if (on) {
    query.set('tv', '');
    fillScreen();
  } else {
    query.delete('tv');
  }
  if (!on && document.fullscreenElement) {
    void document.exitFullscreen();
  }
  const address = new URL(location.href);
  address.search = String(query);
  history.replaceState(null, '', address);
  dispatchEvent(new PopStateEvent('popstate'));
}
