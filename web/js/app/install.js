// Adding the game to the home screen. It is offered on the first screen, and never pops up.

/** @type {(Event & {prompt?: () => Promise<unknown>}) | undefined} */
let installPrompt;
const changes = new EventTarget();

/** @param {Event} [event] */
function keepPrompt(event) {
  installPrompt = event;
  changes.dispatchEvent(new Event('change'));
}

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  keepPrompt(event);
});
addEventListener('appinstalled', () => keepPrompt());

/** An iPhone or iPad can add a page, but only from the browser's own menu. */
export const addsByHand = () =>
  'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

export const canInstall = () => installPrompt !== undefined || addsByHand();

/**
 * @param {() => void} listener
 * @param {AbortSignal} signal Ends the listening.
 */
export function onInstallable(listener, signal) {
  changes.addEventListener('change', listener, { signal });
}

/** @returns {Promise<boolean>} False where the player has to use the browser's own menu. */
export async function install() {
  if (!installPrompt) {
    return false;
  }
  // A prompt can be used once.
  await installPrompt.prompt?.().finally(() => keepPrompt());
  return true;
}
