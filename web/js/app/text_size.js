// The size of all text: the system's, and larger by the setting.

import { html } from '../base/dom.js';
import { onSettings, settings } from './settings.js';

const LARGE = 1.3;
/** The most that the usual layout has room for, in pixels. */
const USUAL = 17;
/** What -apple-system-body is on iOS until its owner changes it, in pixels. */
const APPLE_BODY = 17;

/** Other systems put their size into the browser's default font, or into its zoom. */
function appleScale() {
  const probe = html('span');
  probe.style.font = '-apple-system-body';
  if (!probe.style.font) {
    return 1;
  }
  document.body.append(probe);
  const size = parseFloat(getComputedStyle(probe).fontSize);
  probe.remove();
  return Math.max(1, size / APPLE_BODY);
}

function apply() {
  const scale = appleScale() * (settings.largeText ? LARGE : 1);
  const root = document.documentElement;
  root.style.setProperty('--text-scale', String(scale));
  root.classList.toggle('large-text', parseFloat(getComputedStyle(root).fontSize) > USUAL);
}

export function followTextSize() {
  apply();
  onSettings(apply);
  // No event tells of a change, but its owner has to leave the page to make one.
  document.addEventListener('visibilitychange', apply);
}
