// Steps, scrubs and plays through a game's rolls on the board.

import { seatNames } from '../../app/names.js';
import { timing } from '../../app/pace.js';
import { pause } from '../../base/animation.js';

/** @import { Replay } from '../../base/review_types.js' */
/** @import { Colour } from '../../base/types.js' */
/** @import { Board } from '../../board/board.js' */

/** Even at the instant pace, a replay that plays must be seen. */
const LEAST_REST_MS = 60;

export class Player {
  #replay;
  #board;
  #changed;
  /** Rises with each command, so that a walk that was overtaken changes nothing. */
  #command = 0;
  /** How many rolls have been played. */
  at = 0;
  playing = false;
  /** The colour that the board is turned to. @type {Colour | undefined} */
  nearest;

  /**
   * @param {Replay} replay
   * @param {Board} board
   * @param {() => void} changed
   */
  constructor(replay, board, changed) {
    this.#replay = replay;
    this.#board = board;
    this.#changed = changed;
  }

  get position() {
    return this.#replay.log[this.at - 1]?.position ?? this.#replay.start;
  }

  #place() {
    const { rules, pieces, seats } = this.#replay;
    this.#board.show({
      position: this.position,
      rules,
      pieces,
      names: seatNames(seats),
      nearest: this.nearest,
    });
  }

  /** @param {number} at */
  seek(at) {
    this.#command++;
    this.playing = false;
    this.at = Math.max(0, Math.min(at, this.#replay.log.length));
    this.#place();
    this.#changed();
  }

  stop() {
    this.seek(this.at);
  }

  /** @returns {Promise<boolean>} False at the end, and if another command came meanwhile. */
  async #walk() {
    const command = ++this.#command;
    const roll = this.#replay.log[this.at];
    if (!roll) {
      this.stop();
      return false;
    }
    this.#place();
    this.at++;
    this.#changed();
    if (roll.move !== '-') {
      await this.#board.walk(roll);
    }
    if (command === this.#command) {
      this.#place();
    }
    await pause(Math.max(LEAST_REST_MS, timing().read));
    return command === this.#command;
  }

  step() {
    this.playing = false;
    void this.#walk();
  }

  async toggle() {
    if (this.playing) {
      this.stop();
      return;
    }
    if (this.at === this.#replay.log.length) {
      this.seek(0);
    }
    this.playing = true;
    let goesOn = true;
    while (goesOn) {
      goesOn = await this.#walk();
    }
  }
}
