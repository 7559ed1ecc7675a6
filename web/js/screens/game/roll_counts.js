// The sheet of what everyone has rolled.

import { language, tr, trCount } from '../../app/language.js';
import { seatName } from '../../app/names.js';
import { byColour } from '../../base/colours.js';
import { html } from '../../base/dom.js';
import { dieFace, pawnIcon } from '../../ui/art.js';
import { openSheet } from '../../ui/sheet.js';

/** @import { Colour, Standing, View } from '../../base/types.js' */

/** @param {number} rolls */
export function waitInWords(rolls) {
  const oneIn = (6 / 5) ** rolls;
  let odds = tr('A fair die does that 1 time in {odds}.', {
    odds: Math.round(oneIn).toLocaleString(language()),
  });
  if (oneIn < 3) {
    odds = tr('A fair die often does that.');
  } else if (oneIn >= 1e9) {
    odds = tr('A fair die almost never does that.');
  }
  return `${trCount('No six in {count} roll.', 'No six in {count} rolls.', rolls)} ${odds}`;
}

/** @param {Pick<Standing, 'faces'>} standing */
export function faceCounts({ faces }) {
  const most = Math.max(1, ...faces);
  const columns = faces.map((count, index) => {
    const bar = html('span', { class: 'face-bar' });
    bar.style.height = `${(2 * count) / most}rem`;
    return html(
      'li',
      {},
      html('span', { class: 'unseen' }, `${index + 1}: `),
      String(count),
      bar,
      dieFace(index + 1),
    );
  });
  return html('ul', { class: 'face-counts' }, ...columns);
}

/**
 * @param {import('../../base/review_types.js').Replay['seats']} seats
 * @param {Colour} colour
 * @param {Standing} standing
 * @param {string | false} remark
 */
export function seatDice(seats, colour, standing, remark) {
  return html(
    'div',
    { class: `dice-seat ${colour}` },
    html(
      'h3',
      {},
      pawnIcon(colour),
      `${seatName(seats[colour])}: ${trCount('{count} roll', '{count} rolls', standing.rolls)}`,
    ),
    faceCounts(standing),
    remark && html('p', {}, remark),
  );
}

/** @param {View} view */
export function openDice({ seats, standings }) {
  const sections = byColour(standings).map(([colour, standing]) =>
    seatDice(seats, colour, standing, standing.since_six > 1 && waitInWords(standing.since_six)),
  );
  const fairness = tr(
    'Bots throw the same die as people, and cannot see a roll ahead. A fair die shows a six 1 time in 6.',
  );
  openSheet(tr('What everyone has rolled'), ...sections, html('p', { class: 'quiet' }, fairness));
}
