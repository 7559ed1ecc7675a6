// The server's backend as the first download has it. Its work is among the later files.

import { loadLater } from '../later_files.js';
import { listedRooms } from '../room_storage.js';

/** @typedef {typeof import('./backend.js')} Server */

export { unlistRoom as hideGame } from '../room_storage.js';
export { restoreKeys } from './keys.js';

export const countGames = () => listedRooms().length;

/**
 * @template {keyof Server} Name
 * @param {Name} name Of a function that returns a promise.
 * @returns {Server[Name]}
 */
function onDemand(name) {
  /** @type {any} */
  const call = async (/** @type {unknown[]} */ ...given) =>
    Reflect.apply((await loadLater()).server[name], undefined, given);
  return call;
}

export const botLevels = onDemand('botLevels');
export const checkRecord = onDemand('checkRecord');
export const createGame = onDemand('createGame');
export const estimate = onDemand('estimate');
export const listGames = onDemand('listGames');
export const makeRoom = onDemand('makeRoom');
export const openGame = onDemand('openGame');
export const recordOf = onDemand('recordOf');
export const replayOf = onDemand('replayOf');
export const reviewOf = onDemand('reviewOf');
export const startChances = onDemand('startChances');
