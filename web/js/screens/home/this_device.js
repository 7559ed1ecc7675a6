// What the player should know about this device: its storage, installing, and playing offline.

import { onAddress } from '../../app/addresses.js';
import { HAS_MODULE, HAS_SERVER } from '../../app/environment.js';
import { canInstall, install, onInstallable } from '../../app/install.js';
import { N_, tr } from '../../app/language.js';
import { allowUpdate } from '../../app/service_worker.js';
import { countAsUnstored, hasUnstored, onStorageFault } from '../../app/storage.js';
import { loadLater } from '../../backend/later_files.js';
import { listedSaves, localBackend } from '../../backend/local/backend.js';
import { damagedSaves, isStorageFailing, onUnsaved } from '../../backend/local/saves.js';
import { warmUp } from '../../backend/local/wasm_calls.js';
import { Refusal } from '../../backend/refusal.js';
import { tile } from '../../ui/buttons.js';
import { attempt, showError } from '../../ui/errors.js';
import { ICONS } from '../../ui/icons.js';
import { withLater } from '../load_later.js';

const GAMES_LOOKED_OVER = 8;
const WARNING_ICON = 'M12 3l10 18H2zM12 10v4M12 17.5h.01';
const UNSAVED = N_('This game cannot be saved. To keep it, download its record from the menu.');
const FAULTS = {
  unstored: N_('This browser cannot store anything. Keep this page open until the game ends.'),
  damaged: N_('Something that this browser had stored was damaged, and is set aside.'),
};

/** The screen that brought a fault to light is up by then. */
const WARN_AFTER_MS = 500;

/** Once on each screen, and not at every roll. */
function warnOfStorage() {
  /** @type {Set<string>} */
  const warned = new Set();
  /** @param {string} english */
  const warn = (english) => {
    if (!warned.has(english)) {
      warned.add(english);
      showError(Object.assign(new Refusal('not_stored'), { message: tr(english) }));
    }
  };
  onAddress(() => warned.clear());
  onUnsaved(() => warn(UNSAVED));
  onStorageFault((fault) =>
    setTimeout(() => warned.has(UNSAVED) || warn(FAULTS[fault]), WARN_AFTER_MS),
  );
}

/** Before the first screen. */
export async function startDevice() {
  warnOfStorage();
  if (HAS_MODULE) {
    countAsUnstored(isStorageFailing);
    warmUp();
    await listedSaves();
  }
}

const whyUnsaved = withLater(({ explainUnsaved }) => explainUnsaved());
const whyHttps = withLater(({ explainHttps }) => explainHttps());
const installOrExplain = attempt(
  async () => (await install()) || (await loadLater()).explainInstalling(),
);

/**
 * Finds damage in the latest games, and lets a new version in unless the last game is unfinished.
 * @param {AbortSignal} signal
 */
async function lookOverGames(signal) {
  const games = HAS_MODULE ? await localBackend.listGames(0, GAMES_LOOKED_OVER) : [];
  const isPlaying = games.length > 0 && games[0].view.phase !== 'over';
  // A reload would lose what could not be stored.
  if (!isPlaying && !hasUnstored() && !signal.aborted) {
    await allowUpdate();
  }
}

/**
 * The first screen's warnings, or else its offer to install.
 * @param {() => void} changed
 * @param {AbortSignal} signal Ends the screen.
 * @returns {() => HTMLElement[]} Makes them as they are now.
 */
export function deviceTiles(changed, signal) {
  let hasDamage = false;
  async function lookForDamage() {
    const hadDamage = hasDamage;
    hasDamage = (await damagedSaves()).length > 0;
    if (hasDamage !== hadDamage) {
      changed();
    }
  }
  const showDamage = withLater(({ openDamaged }) => openDamaged(lookForDamage));
  onInstallable(changed, signal);
  lookOverGames(signal).finally(lookForDamage).catch(showError);
  // A server on a home network is meant to be plain HTTP.
  const lacksHttps = !HAS_SERVER && !isSecureContext;
  return () => {
    const tiles = [
      hasDamage && tile(WARNING_ICON, tr('A damaged save'), showDamage, 'damaged'),
      hasUnstored() && tile(WARNING_ICON, tr('Games are not saved'), whyUnsaved, 'unsaved'),
      lacksHttps && tile(WARNING_ICON, tr('Offline play needs HTTPS'), whyHttps, 'https'),
    ].filter((made) => made !== false);
    return tiles.length === 0 && canInstall()
      ? [tile(ICONS.phone, tr('Add to the home screen'), installOrExplain, 'install')]
      : tiles;
  };
}
