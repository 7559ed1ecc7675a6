// A seat's way from its first chance to its last, as bars that each begin where the one above ends.

import { tr } from '../../app/language.js';
import { html } from '../../base/dom.js';
import { percent, signedPercent } from '../../ui/percent.js';
import { luckInWords } from './review_text.js';

/** @import { Balance, SeatReview } from '../../base/review_types.js' */

/** @typedef {{label: string, kind: 'total' | 'gain' | 'loss', from: number, to: number}} Bar */

/**
 * @param {Balance} balance
 * @returns {Bar[]}
 */
function barsOf(balance) {
  let reached = balance.start;
  /**
   * @param {string} label
   * @param {number} points
   * @returns {Bar}
   */
  const change = (label, points) => {
    reached += points;
    return { label, kind: points < 0 ? 'loss' : 'gain', from: reached - points, to: reached };
  };
  return [
    { label: tr('At the start'), kind: 'total', from: 0, to: balance.start },
    change(tr('The dice'), balance.dice),
    change(tr('Own choices'), balance.own_choices),
    change(tr("Others' choices"), balance.others_choices),
    ...(balance.unexplained === 0 ? [] : [change(tr('Unexplained'), balance.unexplained)]),
    { label: tr('At the end'), kind: 'total', from: 0, to: balance.end },
  ];
}

/** @param {Bar} bar */
const figureOf = ({ kind, from, to }) =>
  kind === 'total' ? percent(to / 100, 0) : signedPercent((to - from) / 100);

/** @param {Bar[]} bars */
function picture(bars) {
  // The dice can give more than the whole chance, where choices have thrown some away.
  const least = Math.min(0, ...bars.map(({ to }) => to));
  const span = Math.max(100, ...bars.map(({ to }) => to)) - least;
  const rows = bars.map((bar) => {
    const drawn = html('span');
    drawn.style.marginLeft = `${(100 * (Math.min(bar.from, bar.to) - least)) / span}%`;
    drawn.style.width = `${(100 * Math.abs(bar.to - bar.from)) / span}%`;
    return html(
      'tr',
      { class: bar.kind },
      html('th', { scope: 'row' }, bar.label),
      html('td', { class: 'balance-bar', 'aria-hidden': 'true' }, drawn),
      html('td', { class: 'balance-figure' }, figureOf(bar)),
    );
  });
  return html('table', { class: 'balance' }, html('tbody', {}, ...rows));
}

/** @param {boolean} exact */
function explanation(exact) {
  const figures = tr(
    'Each figure tells how much the chance of winning rose or fell. A roll is lucky if it helps more than an average roll would. Accuracy is 100 for always choosing well, and 0 for always choosing the worst move.',
  );
  const basis = exact
    ? tr('The chances are exact, for perfect play on both sides.')
    : tr('The chances are estimates, so a little stays unexplained.');
  return html(
    'details',
    {},
    html('summary', {}, tr('What do the figures mean?')),
    html('p', {}, `${figures} ${basis}`),
  );
}

/**
 * @param {SeatReview} seat
 * @param {string} name
 * @param {boolean} exact
 */
export function balanceCard(seat, name, exact) {
  const { accuracy } = seat;
  const words = [
    luckInWords(seat),
    accuracy === null ? '' : tr('Accuracy: {accuracy}.', { accuracy: `${accuracy}/100` }),
  ];
  return [
    html('h2', {}, tr('Was it luck, or was it me?')),
    html('p', {}, html('b', {}, `${name}: `), words.join(' ')),
    picture(barsOf(seat.balance)),
    explanation(exact),
  ];
}
