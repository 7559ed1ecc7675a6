// Where games are made, listed and opened: at this device, or on the server if someone is invited.
// The screens know neither, except through this module.

import { HAS_MODULE, HAS_SERVER, isLocalId } from '../app/environment.js';
import { byColour } from '../base/colours.js';
import { keptGame } from './kept_games.js';
import { localBackend, savedRecords } from './local/backend.js';
import { isRefusal, isTemporary, Refusal } from './refusal.js';
import * as server from './server/on_demand.js';

/** @import { Check, Witness } from '../base/check_types.js' */
/** @import { Replay, Review, ReviewOptions, Source } from '../base/review_types.js' */
/** @import { Colour, Connection, Me, View } from '../base/types.js' */
/** @import { LocalConnection } from './local/connection.js' */
/** @import { HttpConnection } from './server/connection.js' */

export { loadAll } from './local/wasm_calls.js';

/** @typedef {Pick<HttpConnection, keyof HttpConnection>} Room A Connection, with what a lobby needs. */
/** @typedef {Pick<LocalConnection, keyof LocalConnection>} LocalGame */
/** @typedef {Connection & {view: View}} OpenGame A Room, or a game with no server. */

/**
 * @typedef {object} Setup
 * @property {Partial<Record<Colour, string>>} seats `human`, or `bot:` and a level.
 * @property {string} rules
 * @property {number} pieces
 * @property {boolean} head_start
 * @property {string} [handicap] As in `red=home blue=out`.
 * @property {boolean} [hints] Allowed unless false.
 * @property {boolean} [days] A game over days.
 * @property {number} [clock] The seconds for a turn, or 0.
 * @property {'manual'} [dice]
 * @property {Colour} [first]
 * @property {string} [position]
 */

/**
 * @typedef {{view: View, mine: Colour[], me?: Me, seen: number, remembered?: boolean}} Listed A
 *   view is `remembered` while its server is out of reach.
 */

/**
 * @typedef {object} Backend
 * @property {(setup: Setup, names: [Colour, string][]) => Promise<OpenGame>} createGame Also seats
 *   the people at this device.
 * @property {(id: string) => Promise<OpenGame>} openGame
 * @property {(file: File) => Promise<string | null>} [importGame] Saves an unfinished game, to go
 *   on with, and gives its id. Null for a finished game that is no news here.
 * @property {() => number} countGames
 * @property {(from: number, count: number) => Promise<Listed[]>} listGames The latest first.
 * @property {(id: string, hidden: boolean) => unknown} hideGame Takes it off the list, or puts it
 *   back.
 * @property {(source: {room: string, game: number}) => Promise<BlobPart>} recordOf
 * @property {(record: Blob, witness?: Witness) => Promise<Check>} checkRecord
 * @property {() => Promise<string[]>} botLevels
 * @property {(setup: Setup) => Promise<import('../base/types.js').Estimate>} estimate
 * @property {(setup: Setup) => Promise<Partial<Record<Colour, number>>>} startChances
 * @property {(source: Source, options?: ReviewOptions) => Promise<Replay>} replayOf A game's seats
 *   and rolls, without waiting for its review.
 * @property {(source: Source, options?: ReviewOptions) => Promise<Review>} reviewOf It takes a
 *   second or two, so ask for one at a time.
 */

/** For whatever needs no other device. @type {Backend} */
const nearest = HAS_MODULE ? localBackend : server;

/** @type {Backend[]} */
const available = [...(HAS_MODULE ? [localBackend] : []), ...(HAS_SERVER ? [server] : [])];

/**
 * @param {string} id
 * @returns {Backend}
 */
const backendOf = (id) => (isLocalId(id) ? localBackend : server);

/**
 * A finished game whose room is gone or out of reach is read from the record that was kept.
 * @template T
 * @param {Source} source
 * @param {(reviewer: Backend, source: Source) => Promise<T>} ask
 */
async function askAbout(source, ask) {
  if ('bytes' in source) {
    return ask(nearest, source);
  }
  try {
    return await ask(backendOf(source.room), source);
  } catch (error) {
    const isLost = isRefusal(error, 'not_found') || isTemporary(error);
    const record = isLost && (await keptGame(source))?.record;
    if (!record) {
      throw error;
    }
    return ask(nearest, { bytes: new Blob([record]) });
  }
}

/**
 * @param {Setup} setup
 * @param {[Colour, string][]} names Of the people at this device.
 */
const invitesAnyone = ({ seats }, names) =>
  byColour(seats).filter(([, who]) => who === 'human').length > names.length;

/** @type {Backend['listGames']} */
async function listGames(from, count) {
  const lists = await Promise.all(available.map((one) => one.listGames(0, from + count)));
  const latestFirst = lists.flat().sort((a, b) => b.seen - a.seen);
  return latestFirst.slice(from, from + count);
}

/** Hands each call to the backend that its game belongs to. @type {Backend} */
export const backend = {
  createGame: (setup, names) =>
    (invitesAnyone(setup, names) ? server : nearest).createGame(setup, names),
  openGame: (id) => backendOf(id).openGame(id),
  importGame: nearest.importGame,
  countGames: () => available.reduce((sum, one) => sum + one.countGames(), 0),
  listGames,
  hideGame: (id, hidden) => backendOf(id).hideGame(id, hidden),
  recordOf: (source) =>
    askAbout(source, async (one, found) => ('bytes' in found ? found.bytes : one.recordOf(found))),
  checkRecord: nearest.checkRecord,
  botLevels: nearest.botLevels,
  estimate: nearest.estimate,
  startChances: nearest.startChances,
  replayOf: (source, options) => askAbout(source, (one, found) => one.replayOf(found, options)),
  reviewOf: (source, options) => askAbout(source, (one, found) => one.reviewOf(found, options)),
};

/** Lists again the rooms that storage has lost. */
export const restoreRooms = async () => HAS_SERVER && server.restoreKeys();

/** For the history. @type {typeof savedRecords} */
export const recordsHere = HAS_MODULE ? savedRecords : async () => [];

/**
 * Whether other devices can take part.
 * @param {OpenGame} game
 * @returns {game is Room}
 */
export const isRoom = (game) => 'join' in game;

/**
 * @param {OpenGame} game
 * @returns {game is LocalGame}
 */
export const canBecomeRoom = (game) => HAS_SERVER && !isRoom(game) && game.view.phase !== 'over';

/**
 * Moves a game from this device to the server. Its save then only leads there.
 * @param {LocalGame} game
 * @returns {Promise<string>} The room's id.
 */
export async function turnIntoRoom(game) {
  let made = '';
  const room = await game.moveTo(async (begun) => (made = await server.makeRoom(begun)));
  if (!room) {
    server.hideGame(made, true);
    throw new Refusal('against_rules');
  }
  return room;
}
