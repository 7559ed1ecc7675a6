// Where games are made, listed and opened: on the server, or at this device where there is none.
// The screens know neither, except through this module.

import * as server from './server/backend.js';

/** @import { Replay, Review, ReviewOptions, Source } from '../base/review_types.js' */
/** @import { Colour, Connection, View } from '../base/types.js' */
/** @import { HttpConnection } from './server/connection.js' */

export { findGame, linkTo, qrCode } from './server/backend.js';

/** @typedef {Pick<HttpConnection, keyof HttpConnection>} Room A Connection, with what a lobby needs. */
/** @typedef {Connection & {view: View}} OpenGame A Room, or a game with no server. */

/**
 * @typedef {object} Setup
 * @property {Partial<Record<Colour, string>>} seats `human`, or `bot:` and a level.
 * @property {string} rules
 * @property {number} pieces
 * @property {boolean} head_start
 * @property {boolean} [hints] Allowed unless false.
 * @property {'manual'} [dice]
 * @property {Colour} [first]
 * @property {string} [position]
 */

/** @typedef {{view: View, mine: Colour[], seen: number}} Listed */

/**
 * @typedef {object} Backend
 * @property {(setup: Setup, names: [Colour, string][]) => Promise<OpenGame>} createGame Also seats
 *   the people at this device.
 * @property {(id: string) => Promise<OpenGame>} openGame
 * @property {(file: File) => Promise<string | null>} [importGame] Saves an unfinished game, to go
 *   on with, and gives its id. Null if the game is over.
 * @property {() => number} countGames
 * @property {(from: number, count: number) => Promise<Listed[]>} listGames The latest first.
 * @property {(id: string, hidden: boolean) => unknown} hideGame Takes it off the list, or puts it
 *   back.
 * @property {() => Promise<string[]>} botLevels
 * @property {(setup: Setup) => Promise<number>} usualRolls
 * @property {(source: Source, options?: ReviewOptions) => Promise<Replay>} replayOf A game's seats
 *   and rolls, without waiting for its review.
 * @property {(source: Source, options?: ReviewOptions) => Promise<Review>} reviewOf It takes a
 *   second or two, so ask for one at a time.
 */

/** @type {Backend} */
export let backend = server;

/** @param {Backend} other Before any screen is shown. */
export function useBackend(other) {
  backend = other;
}

/**
 * Whether other devices can take part.
 * @param {OpenGame} game
 * @returns {game is Room}
 */
export const isRoom = (game) => 'join' in game;
