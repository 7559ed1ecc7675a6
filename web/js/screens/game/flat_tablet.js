// A tablet that lies flat on the table: each seat has an edge, with a card that faces it. The card
// of the seat to play is the prompt itself, which css/flat.css turns to that edge.

import { seatName } from '../../app/names.js';
import { byColour } from '../../base/colours.js';
import { fill, html } from '../../base/dom.js';
import { dieFace, pawnIcon } from '../../ui/art.js';

/** @import { Roll, View } from '../../base/types.js' */

/**
 * Shows each seat's name and last roll at its edge. The log says the same to a screen reader.
 * @param {HTMLElement} edges
 * @param {View['seats']} seats
 * @param {Roll[]} rolls
 */
export function showEdges(edges, seats, rolls) {
  const cards = byColour(seats).map(([colour, seat]) => {
    const last = rolls.filter((roll) => roll.colour === colour).at(-1);
    const name = html('span', {}, seatName(seat));
    return html(
      'div',
      { class: `edge ${colour}` },
      pawnIcon(colour),
      name,
      last && dieFace(last.die),
    );
  });
  fill(edges, ...cards);
}
