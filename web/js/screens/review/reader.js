// Whose game the reader most likely wants to see.

import { load } from '../../app/storage.js';
import { seatsHeldIn } from '../../backend/kept_games.js';
import { byColour } from '../../base/colours.js';

/** @import { Replay, Source } from '../../base/review_types.js' */
/** @import { Colour } from '../../base/types.js' */

/**
 * The seats that this device held at the game's end. Failing that, the one with this device's name,
 * or else every person's.
 * @param {Source} source
 * @param {Replay} replay
 * @returns {Promise<Colour[]>} Empty in a game of bots.
 */
export async function readerSeats(source, { seats }) {
  const held = 'room' in source ? await seatsHeldIn(source) : [];
  const people = byColour(seats).filter(([, { kind }]) => kind === 'human');
  const guesses = [
    people.filter(([colour]) => held.includes(colour)),
    people.filter(([, { name }]) => name === load('name', '')),
    people,
  ];
  return (guesses.find((guess) => guess.length > 0) ?? []).map(([colour]) => colour);
}
