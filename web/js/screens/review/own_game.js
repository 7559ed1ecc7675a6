// The game as one seat played it: where it turned, its best move, and its slips.

import { tr } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { byColour } from '../../base/colours.js';
import { button, html } from '../../base/dom.js';
import { choice } from '../../ui/choice.js';
import { seatFace } from '../../ui/faces.js';
import { momentSign } from './moments.js';
import { choicesInWords, costOf, momentInBrief } from './review_text.js';

/** @import { Child } from '../../base/dom.js' */
/** @import { Moment, Replay, SeatReview } from '../../base/review_types.js' */
/** @import { Colour } from '../../base/types.js' */

/** @typedef {(moment: Moment) => void} ShowMoment */

/**
 * @param {Replay['seats']} seats
 * @param {Colour} chosen
 * @param {(colour: Colour) => void} choose
 */
export function seatChoice(seats, chosen, choose) {
  /** @type {[Colour, Child][]} */
  const options = byColour(seats).map(([colour, seat]) => [
    colour,
    html(
      'span',
      { class: 'whose' },
      seatFace(seat, colour),
      html('span', {}, nameAmong(seats, colour)),
    ),
  ]);
  return choice('whose', tr('Whose game'), options, chosen, choose);
}

/**
 * @param {string} label
 * @param {Moment} moment
 * @param {Replay['seats']} seats
 * @param {ShowMoment} show
 */
function momentButton(label, moment, seats, show) {
  return html(
    'button',
    {
      type: 'button',
      class: 'button moment',
      'data-action': 'moment',
      'data-kind': moment.kind,
      onclick: () => show(moment),
    },
    momentSign(moment),
    html('span', {}, label, ' ', html('small', {}, momentInBrief(moment, seats))),
  );
}

/**
 * @param {Moment[]} faults
 * @param {ShowMoment} show
 */
function faultButtons(faults, show) {
  const buttons = faults.map((fault) =>
    html(
      'button',
      { type: 'button', class: 'button', 'data-action': 'slip', onclick: () => show(fault) },
      html('small', {}, tr('Roll {roll}', { roll: fault.roll })),
      ` −${costOf(fault.lost)}`,
    ),
  );
  return html('div', { class: 'slips' }, ...buttons);
}

/**
 * @param {SeatReview} seat
 * @param {Replay['seats']} seats
 * @param {{isOwn: boolean, show: ShowMoment, learn: () => void}} actions
 */
export function ownGame(seat, seats, { isOwn, show, learn }) {
  const { turn, best, faults } = seat;
  const [costliest, ...others] = faults;
  const invitation = isOwn ? tr('Learn from my mistakes') : tr('Learn from these mistakes');
  return [
    turn && momentButton(tr('Where the game turned'), turn, seats, show),
    best && momentButton(tr('The best move'), best, seats, show),
    costliest
      ? momentButton(choicesInWords(seat), costliest, seats, show)
      : html('p', { class: 'no-slips' }, choicesInWords(seat)),
    others.length > 0 && faultButtons(others, show),
    costliest && button(invitation, learn, { class: 'button primary', 'data-action': 'learn' }),
  ];
}
