// What a setting adds to the board: the winning chances, and the edges of a tablet that lies flat.
// Each is downloaded when first wanted, and the game goes on if it does not come.

import { settings } from '../../app/settings.js';
import { html } from '../../base/dom.js';

/** @import { Connection, View } from '../../base/types.js' */
/** @import { GameParts } from './playback.js' */

export class Overlays {
  edges = html('div', { class: 'edges', 'aria-hidden': 'true' });
  #screen;
  #parts;
  #connection;
  /** What the board shows. @type {[View, string] | undefined} */
  #placed;
  /** @type {import('./chances.js').ChanceTags | undefined} */
  #chances;

  /**
   * @param {HTMLElement} screen
   * @param {GameParts} parts
   * @param {Connection} connection
   */
  constructor(screen, parts, connection) {
    this.#screen = screen;
    this.#parts = parts;
    this.#connection = connection;
  }

  /**
   * @param {View} view
   * @param {string} position The view's own, or one from its log.
   */
  show(view, position) {
    this.#placed = [view, position];
    this.refresh();
  }

  refresh() {
    void this.#showChances();
    void this.#showFlat();
  }

  async #showFlat() {
    const wanted = settings.flat && this.#parts.mine().length > 1;
    const flat = wanted && (await import('./flat_tablet.js').catch(() => null));
    this.#screen.classList.toggle('flat', Boolean(flat));
    if (flat && this.#placed) {
      flat.showEdges(this.edges, this.#placed[0].seats, this.#parts.log.rolls);
    }
  }

  async #showChances() {
    if (settings.chances && !this.#chances) {
      const module = await import('./chances.js').catch(() => null);
      this.#chances ??= module
        ? new module.ChanceTags(this.#parts.board, this.#connection)
        : undefined;
    }
    if (settings.chances && this.#placed?.[0].hints) {
      this.#chances?.show(...this.#placed);
    } else {
      this.#chances?.hide();
    }
  }
}
