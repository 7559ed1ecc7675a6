// What has just been done to a room's people, in words.

import { N_, tr } from '../app/language.js';
import { nameAmong } from '../app/names.js';
import { askedInWords } from './game/proposals.js';

/** @import { News, View } from '../base/types.js' */

/** By kind. `name` is whom it concerns, and `by` who did it. @type {Record<string, string>} */
const WORDS = {
  agreed: N_('It is agreed.'),
  declined: N_('{by} says no.'),
  withdrawn: N_('The request is withdrawn.'),
  played_on: N_('{by} plays on instead.'),
  expired: N_('No answer came in time.'),
  admitted: N_('{by} lets {name} in.'),
  refused: N_('{by} does not let {name} in.'),
  freed: N_('{name} no longer has a seat.'),
  swapped: N_('{name} changes colour.'),
  stood_in: N_('{by} lets a bot stand in for {name}.'),
  reclaimed: N_('{name} is back.'),
  timed_out: N_('{name} is out of time, so a bot plays this turn.'),
  quit: N_('{name} leaves the game.'),
};

/** For what people do to their own seats. @type {Record<string, string>} */
const OWN_WORDS = {
  admitted: N_('{name} moves to another device.'),
  refused: N_('{name} stays at the same device.'),
  stood_in: N_('{name} steps away, and a bot stands in.'),
};

/**
 * @param {News} news
 * @param {View['seats']} seats
 * @returns {string} Empty for a kind that a later server has added.
 */
export function newsInWords({ kind, by, seat, name: known, action }, seats) {
  const name = seat && seats[seat]?.name === known ? nameAmong(seats, seat) : known;
  const words = (by === seat && OWN_WORDS[kind]) || WORDS[kind];
  if (!words) {
    return '';
  }
  const outcome = tr(words, { name, by: by ? nameAmong(seats, by) : '' });
  return action ? `${askedInWords(action, name)} ${outcome}` : outcome;
}
