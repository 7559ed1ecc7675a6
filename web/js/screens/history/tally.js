// The history, name by name.

import { byColour } from '../../base/colours.js';

/** @import { Colour } from '../../base/types.js' */
/** @import { Player, Result } from './results.js' */

/**
 * @typedef {object} Tally
 * @property {Player} player
 * @property {Colour} colour In the latest game.
 * @property {{result: Result, luck?: number}[]} games The latest first.
 * @property {number} wins
 */

/**
 * Seats of one name, such as three easy bots, count as one player who has played one game.
 * @param {Result[]} results The latest first.
 * @returns {Tally[]} By wins, then people before bots.
 */
export function tally(results) {
  /** @type {Map<string, Tally>} */
  const byName = new Map();
  for (const result of results) {
    for (const [colour, player] of byColour(result.seats)) {
      const key = `${player.kind}:${player.name}`;
      const entry = byName.get(key) ?? { player, colour, games: [], wins: 0 };
      byName.set(key, entry);
      if (entry.games.at(-1)?.result !== result) {
        entry.games.push({ result, luck: player.luck });
      }
      entry.wins += Number(result.winner === colour);
    }
  }
  const isBot = (/** @type {Tally} */ { player }) => Number(player.kind === 'bot');
  return [...byName.values()].sort((a, b) => b.wins - a.wins || isBot(a) - isBot(b));
}
