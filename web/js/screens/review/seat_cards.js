// What the dice and its own choices did for each seat.

import { tr } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { byColour } from '../../base/colours.js';
import { html } from '../../base/dom.js';
import { seatFace } from '../../ui/faces.js';
import { choicesInWords, luckInWords, signed } from './review_text.js';

/** @import { Replay, Review, SeatReview } from '../../base/review_types.js' */

/**
 * @param {string} name
 * @param {string} value
 */
const figure = (name, value) => html('div', {}, html('dt', {}, name), html('dd', {}, value));

/** @param {SeatReview} seat */
function figures({ luck, others_luck: others, lost, accuracy }) {
  return html(
    'dl',
    {},
    figure(tr('own rolls'), signed(luck)),
    figure(tr("others' rolls"), signed(others)),
    figure(tr('own choices'), signed(-lost)),
    figure(tr('accuracy'), accuracy === null ? '–' : `${accuracy}/100`),
  );
}

/**
 * @param {Review} review
 * @param {Replay['seats']} seats
 */
export function seatCards(review, seats) {
  const cards = byColour(review.seats).map(([colour, seat]) =>
    html(
      'div',
      { class: `seat-review ${colour}` },
      html('h3', {}, seatFace(seats[colour], colour), html('span', {}, nameAmong(seats, colour))),
      html('p', {}, `${luckInWords(seat)} ${choicesInWords(seat)}`),
      figures(seat),
    ),
  );
  const explanation = tr(
    'Each figure tells how much the chance of winning rose or fell. A roll is lucky if it helps more than an average roll would. Accuracy is 100 for always choosing well, and 0 for always choosing the worst move.',
  );
  const basis = review.exact
    ? tr('The chances are exact, for perfect play on both sides.')
    : tr('The chances are estimates, so a little stays unexplained.');
  return [
    html('h2', {}, tr('Was it luck, or was it me?')),
    html('div', { class: 'seat-reviews' }, ...cards),
    html('p', { class: 'quiet' }, `${explanation} ${basis}`),
  ];
}
