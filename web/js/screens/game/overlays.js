// What a setting adds to the board: the winning chances, and the edges of a tablet that lies flat.
// Each is downloaded when first wanted, and the game goes on if it does not come.

import { html } from '../../base/dom.js';
import { settings } from '../../app/settings.js';

/** @import { Connection, View } from '../../base/types.js' */
/** @import { Stage } from './playback.js' */

export class Extras {
  edges = html('div', { class: 'edges', 'aria-hidden': 'true' });
  #screen;
  #stage;
  #connection;
  /** What the board shows. @type {[View, string] | undefined} */
  #placed;
  /** @type {import('./chances.js').ChanceTags | undefined} */
  #chances;

  /**
   * @param {HTMLElement} screen
   * @param {Stage} stage
   * @param {Connection} connection
   */
  constructor(screen, stage, connection) {
    this.#screen = screen;
    this.#stage = stage;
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
    const wanted = settings.flat && this.#stage.mine().length > 1;
    const flat = wanted && (await import('./flat_tablet.js').catch(() => null));
    this.#screen.classList.toggle('flat', Boolean(flat));
    if (flat && this.#placed) {
      flat.showEdges(this.edges, this.#placed[0].seats, this.#stage.log.rolls);
    }
  }

  async #showChances() {
    if (settings.chances && !this.#chances) {
      const module = await import('./chances.js').catch(() => null);
      this.#chances ??= module
        ? new module.ChanceTags(this.#stage.board, this.#connection)
        : undefined;
    }
    if (settings.chances && this.#placed?.[0].hints) {
      this.#chances?.show(...this.#placed);
    } else {
      this.#chances?.hide();
    }
  }
}
