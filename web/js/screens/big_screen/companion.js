// What joins the game screen where there is a big screen: on that screen itself, or on a phone.

import { isBigScreen } from '../../app/environment.js';
import { isRoom } from '../../backend/index.js';
import { Controller } from './controller.js';
import { SharedBoard } from './shared_board.js';

/** @import { OpenGame } from '../../backend/index.js' */
/** @import { Colour, View } from '../../base/types.js' */
/** @import { Notice } from '../../ui/notice.js' */

/**
 * @typedef {object} Stage The parts of the game screen that a companion works on.
 * @property {HTMLElement} screen
 * @property {HTMLElement} headerSlot
 * @property {import('../../board/board.js').Board} board
 * @property {() => void} redraw
 */

/**
 * @typedef {object} Companion
 * @property {(view: View, colour: Colour) => void} [showOwnChoices] The board offers them.
 * @property {(view: View, colour: Colour) => void} [showOthersChoices] Another device is to choose.
 * @property {() => void} update Something in the room may have changed.
 * @property {Notice} [notice]
 */

/**
 * @param {OpenGame} game
 * @param {Stage} stage
 * @returns {Companion | undefined}
 */
export function companionOf(game, stage) {
  if (isBigScreen()) {
    return new SharedBoard(game, stage);
  }
  return isRoom(game) ? new Controller(game, stage) : undefined;
}
