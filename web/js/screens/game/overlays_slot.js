// The overlays are among the later screens, and are fetched once a setting asks for one.

import { onSettings, settings } from '../../app/settings.js';
import { loadLater } from '../../backend/later_files.js';

/** @import { Connection, View } from '../../base/types.js' */

/**
 * @param {HTMLElement} screen
 * @param {import('./playback.js').GameParts} parts
 * @param {Connection} connection
 * @param {AbortSignal} signal Ends the screen.
 * @returns {(view: View, position: string) => void} Is told what the board shows.
 */
export function overlaysOnDemand(screen, parts, connection, signal) {
  /** @type {import('./overlays.js').Overlays | undefined} */
  let overlays;
  /** @type {[View, string] | undefined} */
  let placed;

  async function refresh() {
    if (placed && !overlays && (settings.flat || settings.chances)) {
      // The game goes on without them, and the next position brings another try.
      const later = await loadLater().catch(() => undefined);
      overlays ??= later && new later.Overlays(screen, parts, connection);
    }
    if (placed && !signal.aborted) {
      overlays?.show(...placed);
    }
  }

  onSettings(refresh, signal);
  return (view, position) => {
    placed = [view, position];
    void refresh();
  };
}
