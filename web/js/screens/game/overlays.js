// What a setting adds to the board: the winning chances, and the edges of a tablet that lies flat.

import { settings } from '../../app/settings.js';
import { html } from '../../base/dom.js';
import { ChanceTags } from './chances.js';
import { showEdges } from './flat_tablet.js';

/** @import { Connection, View } from '../../base/types.js' */
/** @import { GameParts } from './playback.js' */

export class Overlays {
  #edges = html('div', { class: 'edges', 'aria-hidden': 'true' });
  #screen;
  #parts;
  #chances;

  /**
   * @param {HTMLElement} screen
   * @param {GameParts} parts
   * @param {Connection} connection
   */
  constructor(screen, parts, connection) {
    this.#screen = screen;
    this.#parts = parts;
    this.#chances = new ChanceTags(parts.board, connection);
    parts.prompt.element.before(this.#edges);
  }

  /**
   * @param {View} view
   * @param {string} position The view's own, or one from its log.
   */
  show(view, position) {
    const isFlat = settings.flat && this.#parts.mine().length > 1;
    this.#screen.classList.toggle('flat', isFlat);
    if (isFlat) {
      showEdges(this.#edges, view.seats, this.#parts.log.rolls);
    }
    if (settings.chances && view.hints) {
      this.#chances.show(view, position);
    } else {
      this.#chances.hide();
    }
  }
}
