// "Try it again": a new game at this device, from a moment of an old one, with new dice.

import { tr } from '../../app/language.js';
import { backend } from '../../backend/index.js';
import { byColour } from '../../base/colours.js';
import { playSetup } from '../setup/draft.js';

/** @import { Moment, Replay } from '../../base/review_types.js' */
/** @import { Colour } from '../../base/types.js' */

/**
 * People play their seats at this device. A bot that is not on offer here becomes a middling one.
 * Where there were only bots, the player takes the seat whose moment it was.
 * @param {Replay} replay
 * @param {Moment} moment
 */
export async function tryAgain({ seats, rules, pieces }, { retry, colour: mover }) {
  const levels = await backend.botLevels();
  const hasPeople = byColour(seats).some(([, { kind }]) => kind === 'human');
  /** @type {Partial<Record<Colour, string>>} */
  const players = {};
  /** @type {[Colour, string][]} */
  const names = [];
  for (const [colour, { kind, name }] of byColour(seats)) {
    if (hasPeople ? kind === 'human' : colour === mover) {
      players[colour] = 'human';
      names.push([colour, hasPeople ? (name ?? '') : tr('Player')]);
    } else {
      players[colour] = `bot:${levels.find((level) => level === name) ?? 'medium'}`;
    }
  }
  await playSetup({ seats: players, rules, pieces, head_start: false, position: retry }, names);
}
