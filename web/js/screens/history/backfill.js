// Fills the gaps in the history, one request at a time.

import { backend } from '../../backend/index.js';
import { isRefusal } from '../../backend/refusal.js';
import { byColour } from '../../base/colours.js';
import { isRecorded, keepResult, keptResults, markRecorded, noteResult } from './results.js';

const ROOMS_ASKED = 12;
const GAMES_ASKED = 20;

/**
 * @template T
 * @param {Promise<T>} answer
 * @returns {Promise<T | null>} Null for a game that is no longer kept.
 */
async function unlessGone(answer) {
  try {
    return await answer;
  } catch (error) {
    if (isRefusal(error, 'not_found')) {
      return null;
    }
    throw error;
  }
}

/**
 * Adds the games of our latest rooms that ended while this device was away.
 * @param {AbortSignal} signal
 * @param {() => unknown} changed
 */
export async function addMissedGames(signal, changed) {
  for (const { view, mine, seen } of await backend.listGames(0, ROOMS_ASKED)) {
    const { room } = view;
    const last = view.phase === 'over' ? view.game : view.game - 1;
    for (let game = Math.max(1, last - GAMES_ASKED + 1); game <= last; game++) {
      if (mine.length === 0 || isRecorded(room, game)) {
        continue;
      }
      const replay = await unlessGone(backend.replayOf({ room, game }, { signal }));
      if (
        replay &&
        mine.some((colour) => replay.seats[colour]?.name === view.seats[colour]?.name)
      ) {
        noteResult({ ...replay, room, game, rolls: replay.log.length }, seen);
        changed();
      } else {
        markRecorded(room, game);
      }
    }
  }
}

/**
 * @param {number} count Of the latest games.
 * @param {AbortSignal} signal
 * @param {() => unknown} changed
 */
export async function addMissingLuck(count, signal, changed) {
  for (const result of keptResults().slice(0, count)) {
    const { room, game, gone } = result;
    const players = byColour(result.seats);
    if (gone || players.every(([, { luck }]) => luck !== undefined)) {
      continue;
    }
    const review = await unlessGone(backend.reviewOf({ room, game }, { signal }));
    for (const [colour, player] of players) {
      const seat = review?.seats[colour];
      player.luck = seat && seat.luck + seat.others_luck;
    }
    keepResult(review ? result : { ...result, gone: true });
    changed();
  }
}
