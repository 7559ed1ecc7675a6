// A summary of each game that was finished at this device. tests/samples has its stored form.

import { load, save } from '../../app/storage.js';
import { storedRoom, updateStoredRoom } from '../../backend/room_storage.js';
import { byColour } from '../../base/colours.js';

/** @import { Colour, Seat, View } from '../../base/types.js' */

/** The format's version is in the key, so that no page can overwrite a later format. */
const KEY = 'history.1';
const GAMES_KEPT = 500;

/**
 * @typedef {object} Player
 * @property {Seat['kind']} kind
 * @property {string} name A bot's level.
 * @property {number} [luck] The winning chance that the dice gave or took, once it is known.
 */

/**
 * @typedef {object} Result
 * @property {string} room
 * @property {number} game
 * @property {number} at When it ended, or was last seen: milliseconds since 1970.
 * @property {Partial<Record<Colour, Player>>} seats
 * @property {Colour | null} winner
 * @property {boolean} [gone] It can no longer be opened.
 */

/** @param {any} result */
function isSound(result) {
  const players = byColour(result?.seats ?? {});
  return (
    players.length > 0 &&
    players.every(([, player]) => typeof player?.name === 'string') &&
    typeof result.room === 'string' &&
    [result.game, result.at].every(Number.isFinite) &&
    (result.winner === null || players.some(([colour]) => colour === result.winner))
  );
}

/** @returns {Result[]} The latest first. */
export const keptResults = () => load(KEY, []).filter(isSound);

/** @param {Result} result Takes the place of any earlier summary of its game. */
export function keepResult(result) {
  const others = keptResults().filter(
    ({ room, game }) => room !== result.room || game !== result.game,
  );
  const results = [result, ...others].sort((a, b) => b.at - a.at || b.game - a.game);
  save(KEY, results.slice(0, GAMES_KEPT));
}

/**
 * @param {string} room
 * @param {number} game
 */
export const isRecorded = (room, game) => storedRoom(room).settled?.includes(game) ?? false;

/**
 * Marks a game as dealt with, so that it is neither asked for nor added again.
 * @param {string} room
 * @param {number} game
 */
export function markRecorded(room, game) {
  updateStoredRoom(room, (stored) => (stored.settled = [...(stored.settled ?? []), game]));
}

/**
 * @param {Pick<View, 'room' | 'game' | 'rolls' | 'winner'>
 *   & {seats: Partial<Record<Colour, Pick<Seat, 'kind' | 'name'>>>}} ended
 * @param {number} at
 */
export function noteResult({ room, game, rolls, seats, winner }, at) {
  if (isRecorded(room, game)) {
    return;
  }
  markRecorded(room, game);
  if (rolls > 0) {
    const players = byColour(seats).map(([colour, { kind, name }]) => [colour, { kind, name }]);
    keepResult({ room, game, at, seats: Object.fromEntries(players), winner });
  }
}
