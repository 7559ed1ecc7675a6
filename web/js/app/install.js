// Adding the game to the home screen. It is offered on the first screen, and never pops up.

import { html } from '../base/dom.js';
import { tr } from './language.js';
import { openSheet } from '../ui/sheet.js';

/** @type {(Event & {prompt?: () => Promise<unknown>}) | undefined} */
let invitation;
const changes = new EventTarget();

/** @param {Event} [event] */
function holdInvitation(event) {
  invitation = event;
  changes.dispatchEvent(new Event('change'));
}

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  holdInvitation(event);
});
addEventListener('appinstalled', () => holdInvitation());

/** An iPhone or iPad can add a page, but only from the browser's own menu. */
const addsByHand = () =>
  'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

export const canInstall = () => invitation !== undefined || addsByHand();

/**
 * @param {() => void} listener
 * @param {AbortSignal} signal Ends the listening.
 */
export function onInstallable(listener, signal) {
  changes.addEventListener('change', listener, { signal });
}

export async function install() {
  if (invitation) {
    // An invitation can be used once.
    await invitation.prompt?.().finally(() => holdInvitation());
    return;
  }
  const how = tr(
    'Tap Share in the browser, and then Add to Home Screen. The game then opens like an app, with or without a network.',
  );
  openSheet(tr('Add to the home screen'), html('p', {}, how));
}
