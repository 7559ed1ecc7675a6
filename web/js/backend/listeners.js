// Those who follow a game, at this device or in a room.

/** @import { Message } from '../base/types.js' */

/** @extends {Set<(message: Message) => void>} */
export class Listeners extends Set {
  /** @param {Message} message */
  tell(message) {
    // Whoever subscribes on hearing this has been given it already.
    for (const listener of [...this]) {
      if (this.has(listener)) {
        listener(message);
      }
    }
  }
}
