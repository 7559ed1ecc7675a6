// A save and what the module shows of it, put together as the view that the page reads.

import { tr } from '../../app/language.js';
import { byColour } from '../../base/colours.js';
import { isRefusal, Refusal } from '../refusal.js';
import { setAside } from './saves.js';
import * as wasm from './wasm_calls.js';

/** @import { View } from '../../base/types.js' */
/** @import { Save } from './saves.js' */

/** @param {Save} save */
export const gameOf = ({ record, opening }) => ({ record, opening });

/**
 * @param {Save} save
 * @param {wasm.Outcome} outcome
 * @returns {View}
 */
export function viewOf({ room, rev, earlier, hints, head_start }, { view }) {
  return { ...view, room, code: room, rev, game: earlier.length + 1, hints, head_start };
}

/** @param {View} view */
export const peopleIn = ({ seats }) =>
  byColour(seats).flatMap(([colour, { kind }]) => (kind === 'human' ? [colour] : []));

/** @param {string} message */
const notFound = (message) => Object.assign(new Refusal('not_found'), { message });

export const notSavedHere = () => notFound(tr('This game is not saved at this device.'));

/**
 * A game of a real die has no commitment to be known by, so its record is given an id.
 * @param {Save} save
 * @param {number} game
 */
export function recordIn({ room, earlier, record }, game) {
  const found = [...earlier, record][game - 1];
  if (found === undefined) {
    throw notSavedHere();
  }
  const isKnown = /^(commit|game-id):/m.test(found);
  return isKnown ? found : found.replace(/\n(?=\n|$)/, `\ngame-id: ${room}.${game}\n`);
}

/**
 * A save whose record the module refuses is set aside.
 * @param {Save} save
 */
export async function openSave(save) {
  try {
    return await wasm.open(gameOf(save));
  } catch (error) {
    if (!isRefusal(error, 'malformed')) {
      throw error;
    }
    await setAside(save.room);
    throw notFound(tr('This save is damaged. It is set aside, and the main menu can export it.'));
  }
}
