// Changing a draft's seats, with all that follows from it.

import { USUAL_COLOURS } from '../../base/colours.js';
import { TWO_TEAMS } from '../teams.js';
import { setupOf } from './draft.js';
import { coloursIn, missingPartners, pieceFitter } from './seating.js';

/** @import { Colour } from '../../base/types.js' */
/** @import { Draft } from './draft.js' */

/** @param {Draft} draft */
export const countPlayers = (draft) => coloursIn(setupOf(draft).seats).length;

/** @param {Draft} draft In teams, a bot joins whoever has no partner. */
export function seatPartners(draft) {
  for (const colour of draft.teams ? missingPartners(setupOf(draft).seats) : []) {
    draft.seats[colour] = 'bot:easy';
  }
}

/**
 * A fifth or sixth seat has a row only while someone is in it. Breaking up a team ends the teams.
 * @param {Draft} draft
 * @param {Colour} colour
 * @param {string} who
 */
export function changeSeat(draft, colour, who) {
  draft.seats[colour] = who;
  if (who === 'empty') {
    if (!USUAL_COLOURS.includes(colour)) {
      delete draft.seats[colour];
    }
    draft.teams &&=
      countPlayers(draft) >= TWO_TEAMS && missingPartners(setupOf(draft).seats).length === 0;
  }
  seatPartners(draft);
}

/**
 * @param {Draft} draft
 * @param {Draft['seats']} seatsBefore
 */
export async function fitPieces(draft, seatsBefore) {
  const before = setupOf({ ...draft, seats: seatsBefore });
  const fit = await pieceFitter(before.seats, setupOf(draft).seats);
  draft.terms.pieces = fit(draft.terms.pieces);
}
