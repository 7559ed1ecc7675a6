// Teams, as the set-up, the lobby and the rules show them.

import { tr } from '../app/language.js';
import { colourName, nameAmong } from '../app/names.js';
import { byColour } from '../base/colours.js';
import { html } from '../base/dom.js';
import { pawnIcon } from '../ui/art.js';
import { toggle } from '../ui/forms.js';

/** @import { Replay } from '../base/review_types.js' */
/** @import { Colour, View } from '../base/types.js' */

/** The fewest seats that are offered teams. */
export const TWO_TEAMS = 4;

/**
 * @param {boolean} on
 * @param {(on: boolean) => unknown} change
 */
export const teamsSwitch = (on, change) =>
  toggle('teams', tr('Teams'), tr('Those who sit opposite win together.'), on, change);

/**
 * @param {Colour} partner
 * @param {string} name Empty for a free seat.
 */
export function partnerNote(partner, name) {
  const words = tr('Partner: {name}', { name: name || colourName(partner) });
  return html('small', { class: 'partner' }, pawnIcon(partner), words);
}

/**
 * @param {Pick<View, 'seats' | 'partners'>} view
 * @param {Colour} colour
 */
export function partnerNoteIn({ seats, partners }, colour) {
  const partner = partners?.[colour];
  return partner && partnerNote(partner, seats[partner]?.name ? nameAmong(seats, partner) : '');
}

/**
 * Who wins or leads: a seat, or its team.
 * @param {Pick<Replay, 'seats' | 'partners'>} game
 * @param {Colour} colour
 */
export function sideName({ seats, partners }, colour) {
  const [name, partner] = [nameAmong(seats, colour), partners?.[colour]];
  return partner
    ? tr('Team {name} + {partner}', { name, partner: nameAmong(seats, partner) })
    : name;
}

/** @param {Pick<View, 'seats' | 'partners'>} view Empty without teams. */
export function teamsInWords({ seats, partners = {} }) {
  const pairs = byColour(partners);
  const nameOf = (/** @type {Colour} */ colour) =>
    seats[colour]?.name ? nameAmong(seats, colour) : colourName(colour);
  // Partners sit opposite, so the first half of the seats has one of each team.
  const teams = pairs.slice(0, pairs.length / 2).map((pair) => pair.map(nameOf).join(' + '));
  return teams.length > 0 ? tr('Teams: {teams}.', { teams: teams.join('; ') }) : '';
}
