// What the page does differently on a site with no server. The served page never runs this.

import { goToOpenRecord, goToSetup, onAddress } from '../../app/addresses.js';
import { HAS_SERVER } from '../../app/environment.js';
import { canInstall, install, onInstallable } from '../../app/install.js';
import { N_, onLanguage, tr } from '../../app/language.js';
import { allowUpdate, keepSite } from '../../app/service_worker.js';
import { listedSaves, localBackend } from '../../backend/local/backend.js';
import { damagedSaves, isStorageFailing, onUnsaved } from '../../backend/local/saves.js';
import { warmUp } from '../../backend/local/wasm_calls.js';
import { Refusal } from '../../backend/refusal.js';
import { html } from '../../base/dom.js';
import { tile } from '../../ui/buttons.js';
import { attempt, showError } from '../../ui/errors.js';
import { ICONS } from '../../ui/icons.js';
import { refill } from '../../ui/screen.js';
import { openSheet } from '../../ui/sheet.js';
import { openDamaged } from './damaged_saves.js';

const GAMES_LOOKED_OVER = 8;
const WARNING_ICON = 'M12 3l10 18H2zM12 10v4M12 17.5h.01';
const UNSAVED = N_('This game cannot be saved. To keep it, download its record from the menu.');
const WHY_UNSAVED = N_(
  'The storage of this browser is full or forbidden. You can play, but a game lasts only until the page closes. To keep one, download its record from the menu.',
);
const NEEDS_HTTPS = N_(
  'You can play here, and your games are saved. Playing with no network, adding the game to the home screen and checking the dice need an address that begins with https.',
);

/** Once on each screen, and not at every roll. */
function warnOfUnsavedGames() {
  let warned = false;
  onAddress(() => (warned = false));
  onUnsaved(() => {
    if (!warned) {
      warned = true;
      showError(Object.assign(new Refusal('not_stored'), { message: tr(UNSAVED) }));
    }
  });
}

export async function startSite() {
  warmUp();
  warnOfUnsavedGames();
  if (!HAS_SERVER) {
    void keepSite();
  }
  await listedSaves();
}

/**
 * @param {string} label
 * @param {string} explanation
 * @param {string} action
 */
function warningTile(label, explanation, action) {
  return tile(WARNING_ICON, label, () => openSheet(label, html('p', {}, explanation)), action);
}

async function installOrExplain() {
  if (await install()) {
    return;
  }
  const how = tr(
    'Tap Share in the browser, and then Add to Home Screen. The game then opens like an app, with or without a network.',
  );
  openSheet(tr('Add to the home screen'), html('p', {}, how));
}

/**
 * Finds damage in the latest games, and lets a new version in unless the last game is unfinished.
 * @param {AbortSignal} signal
 */
async function lookOverGames(signal) {
  const games = await localBackend.listGames(0, GAMES_LOOKED_OVER);
  const isPlaying = games.length > 0 && games[0].view.phase !== 'over';
  // A reload would lose what could not be stored.
  if (!isPlaying && !isStorageFailing() && !signal.aborted) {
    await allowUpdate();
  }
}

/**
 * The first screen's buttons for a game, and what the player should know about this device.
 * @param {AbortSignal} signal Ends the screen.
 */
export function siteButtons(signal) {
  const buttons = html('div', { class: 'home-ways' });
  let hasDamage = false;
  const showDamage = attempt(() => openDamaged(lookForDamage));
  const draw = () => {
    const warnings = [
      hasDamage && tile(WARNING_ICON, tr('A damaged save'), showDamage, 'damaged'),
      isStorageFailing() && warningTile(tr('Games are not saved'), tr(WHY_UNSAVED), 'unsaved'),
      !isSecureContext && warningTile(tr('Offline play needs HTTPS'), tr(NEEDS_HTTPS), 'https'),
    ].filter(Boolean);
    const mayOffer = warnings.length === 0 && canInstall();
    refill(
      buttons,
      tile(ICONS.pawn, tr('Set up a game'), goToSetup, 'setup'),
      tile(ICONS.folder, tr('Open a record'), goToOpenRecord, 'open-record'),
      ...warnings,
      mayOffer &&
        tile(ICONS.phone, tr('Add to the home screen'), attempt(installOrExplain), 'install'),
    );
  };
  async function lookForDamage() {
    hasDamage = (await damagedSaves()).length > 0;
    draw();
  }
  draw();
  onLanguage(draw, signal);
  onInstallable(draw, signal);
  lookOverGames(signal).finally(lookForDamage).catch(showError);
  return buttons;
}
