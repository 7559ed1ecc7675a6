// What the first screen's tiles about this device say when they are tapped.

import { tr } from '../../app/language.js';
import { html } from '../../base/dom.js';
import { openSheet } from '../../ui/sheet.js';

export function explainUnsaved() {
  const words = tr(
    'The storage of this browser is full or forbidden. You can play, but a game lasts only until the page closes. To keep one, download its record from the menu.',
  );
  openSheet(tr('Games are not saved'), html('p', {}, words));
}

export function explainHttps() {
  const words = tr(
    'You can play here, and your games are saved. Playing with no network and adding the game to the home screen need an address that begins with https.',
  );
  openSheet(tr('Offline play needs HTTPS'), html('p', {}, words));
}

export function explainInstalling() {
  const words = tr(
    'Tap Share in the browser, and then Add to Home Screen. The game then opens like an app, with or without a network.',
  );
  openSheet(tr('Add to the home screen'), html('p', {}, words));
}
