// The sheet of a finished game's figures.

import { tr } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { html } from '../../base/dom.js';
import { pawnIcon } from '../../ui/art.js';
import { openSheet } from '../../ui/sheet.js';
import { byPlace } from './podium.js';

/** @import { Colour, Standing, View } from '../../base/types.js' */

/**
 * @param {View['seats']} seats
 * @param {Colour} colour
 * @param {Standing} standing
 */
function seatFigures(seats, colour, { rolls, faces, captures }) {
  /** @type {(heading: string, count: number) => HTMLElement} */
  const figure = (heading, count) =>
    html('div', {}, html('dt', {}, heading), html('dd', {}, String(count)));
  return html(
    'div',
    { class: `dice-seat ${colour}` },
    html('h3', {}, pawnIcon(colour), nameAmong(seats, colour)),
    html(
      'dl',
      {},
      figure(tr('rolls'), rolls),
      figure(tr('sixes'), faces[5]),
      figure(tr('captures'), captures),
      figure(tr('wins'), seats[colour]?.wins ?? 0),
    ),
  );
}

/** @param {View} view */
export function openFigures({ seats, standings }) {
  const cards = byPlace(standings).map(([colour, standing]) =>
    seatFigures(seats, colour, standing),
  );
  openSheet(tr('Figures'), html('div', { class: 'standings' }, ...cards));
}
