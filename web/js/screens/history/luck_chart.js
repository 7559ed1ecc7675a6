// Luck over time: for each person, a bar a game, up where the dice helped and down where they hurt.

import { tr, trCount } from '../../app/language.js';
import { html, svg } from '../../base/dom.js';
import { signedPercent } from '../../ui/percent.js';
import { verdictOn } from '../review/luck.js';
import { tally } from './tally.js';
import { contestantName } from './wins.js';

/** @import { Merge } from './edits.js' */
/** @import { PastGame, Tally } from './tally.js' */

export const GAMES_CHARTED = 20;
const FEWEST_COLUMNS = 8;
const WIDTH = 240;
/** Of the tallest bar. */
const REACH = 26;
const BAR_CLASSES = { lucky: 'green', even: '', unlucky: 'red' };

/**
 * @param {{column: number, luck: number}[]} bars The oldest first.
 * @param {number} columns
 * @param {number} scale The luck that the tallest bar stands for.
 */
function chart(bars, columns, scale) {
  const pitch = WIDTH / columns;
  const shapes = bars.map(({ column, luck }) => {
    const height = Math.max(1.5, (REACH * Math.abs(luck)) / scale);
    const box = { x: (column + 0.15) * pitch, y: luck > 0 ? -height : 0, width: 0.7 * pitch };
    return svg(
      'rect',
      { class: BAR_CLASSES[verdictOn(luck)], ...box, height, rx: 1.5 },
      svg('title', {}, signedPercent(luck)),
    );
  });
  const label = tr('Winning chance that the dice gave or took, from the oldest game: {figures}', {
    figures: bars.map(({ luck }) => signedPercent(luck)).join(', '),
  });
  const viewBox = `0 ${-REACH} ${WIDTH} ${2 * REACH}`;
  return svg(
    'svg',
    { class: 'luck-chart', viewBox, role: 'img', 'aria-label': label },
    ...shapes,
    svg('path', { d: `M0 0H${WIDTH}` }),
  );
}

/**
 * All the charts have one scale, and a game has the same column in each.
 * @param {PastGame[]} counted The latest first.
 * @param {Merge[]} merges
 */
export function luckRows(counted, merges) {
  const charted = counted.slice(0, GAMES_CHARTED);
  const columns = Math.max(FEWEST_COLUMNS, charted.length);
  const barsOf = (/** @type {Tally} */ { games }) =>
    games
      .flatMap(({ past, luck }) =>
        typeof luck === 'number' ? { column: columns - 1 - charted.indexOf(past), luck } : [],
      )
      .reverse();
  const people = tally(charted, merges)
    .map((entry) => ({ ...entry, bars: barsOf(entry) }))
    .filter(({ who, bars }) => who.kind === 'human' && bars.length > 0);
  const scale = Math.max(
    0.5,
    ...people.flatMap(({ bars }) => bars.map(({ luck }) => Math.abs(luck))),
  );
  const rows = people.map(({ who, bars }) => {
    const lucky = bars.filter(({ luck }) => verdictOn(luck) === 'lucky').length;
    const summary = trCount(
      'lucky in {lucky} of {count} game',
      'lucky in {lucky} of {count} games',
      bars.length,
      { lucky },
    );
    return html(
      'li',
      {},
      html(
        'span',
        { class: 'tally-words' },
        html('b', {}, contestantName(who)),
        ' ',
        html('small', {}, summary),
      ),
      chart(bars, columns, scale),
    );
  });
  const key = tr(
    'Each bar is a game, the newest on the right. Green: the dice helped. Red: they were unkind. Grey: they took no side.',
  );
  return [
    html('p', { class: 'quiet' }, key),
    rows.length > 0 && html('ul', { class: 'rows history-luck' }, ...rows),
  ];
}
