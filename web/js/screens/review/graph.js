// The winning chances as bands, one above the other. The graph is also the replay's scrubber.

import { tr } from '../../app/language.js';
import { byColour } from '../../base/colours.js';
import { fill, html, set, svg } from '../../base/dom.js';
import { EMBLEMS } from '../../board/pawn.js';
import { momentSign } from './moments.js';

/** @import { Moment, Replay, Review } from '../../base/review_types.js' */
/** @import { Colour } from '../../base/types.js' */

/** More would be finer than a screen. */
const POINTS = 400;

/**
 * A seat's band has its pieces' emblem, for those who cannot tell the colours apart.
 * @param {Colour} colour
 * @param {number[][]} edge The band's lower edge, as points of the unit square. It reaches up to
 *   the top, and the bands before it are drawn over it.
 */
function band(colour, edge) {
  const points = edge.join(' ');
  const emblem = svg('path', { d: EMBLEMS[colour], transform: 'translate(8 7) scale(0.3)' });
  const whole = { width: '100%', height: '100%', 'clip-path': `url(#band-${colour})` };
  return svg(
    'g',
    { class: `band ${colour}` },
    svg(
      'clipPath',
      { id: `band-${colour}`, clipPathUnits: 'objectBoundingBox' },
      svg('polygon', { points: `0,0 ${points} 1,0` }),
    ),
    svg(
      'pattern',
      { id: `emblem-${colour}`, width: 16, height: 16, patternUnits: 'userSpaceOnUse' },
      emblem,
    ),
    svg('rect', { ...whole, class: 'band-ground' }),
    svg('rect', { ...whole, fill: `url(#emblem-${colour})` }),
    svg('svg', { viewBox: '0 0 1 1', preserveAspectRatio: 'none' }, svg('polyline', { points })),
  );
}

/**
 * Partners have one chance, so they lie together and share its band.
 * @param {Review['graph']} graph
 * @param {Replay['partners']} partners
 */
function bands(graph, partners) {
  const order = new Set(byColour(graph).flatMap(([one]) => [one, partners?.[one] ?? one]));
  const share = partners ? 1 / 2 : 1;
  const edge = Array.from({ length: POINTS }, (_, index) => [index / (POINTS - 1), 0]);
  const drawn = [...order].map((colour) => {
    const chances = graph[colour] ?? [];
    for (const point of edge) {
      point[1] += share * chances[Math.round(point[0] * (chances.length - 1))];
    }
    return band(colour, edge);
  });
  return drawn.reverse();
}

export class Graph {
  #rolls;
  #drawing = svg('svg', { 'aria-hidden': 'true' });
  #cursor = html('div', { class: 'graph-cursor' });
  #marks = html('div', { 'aria-hidden': 'true' });
  /** @type {HTMLInputElement} */
  #slider;
  element;

  /**
   * @param {number} rolls
   * @param {(at: number) => void} seek
   */
  constructor(rolls, seek) {
    this.#rolls = rolls;
    this.#slider = html('input', {
      type: 'range',
      max: rolls,
      'aria-label': tr('Place in the game'),
      oninput: () => seek(this.#slider.valueAsNumber),
    });
    // A finger can drag a slider only by its thumb in some browsers, so the graph follows it itself.
    const follow = (/** @type {PointerEvent} */ event) => {
      const { left, width } = this.element.getBoundingClientRect();
      if (this.element.hasPointerCapture(event.pointerId)) {
        seek(Math.round((rolls * (event.clientX - left)) / width));
      }
    };
    const grab = (/** @type {PointerEvent} */ event) => {
      this.element.setPointerCapture(event.pointerId);
      follow(event);
    };
    this.element = html(
      'div',
      { class: 'graph', onpointerdown: grab, onpointermove: follow },
      this.#drawing,
      this.#cursor,
      this.#marks,
      this.#slider,
    );
  }

  /** @param {number} at */
  #across(at) {
    return `${(100 * at) / Math.max(1, this.#rolls)}%`;
  }

  /**
   * @param {Review['graph']} graph
   * @param {Replay['partners']} partners
   */
  draw(graph, partners) {
    fill(this.#drawing, ...bands(graph, partners));
  }

  /** @param {Moment[]} moments */
  mark(moments) {
    const inOrder = [...moments].sort((a, b) => a.roll - b.roll);
    const marks = inOrder.map((moment, index) => {
      const mark = momentSign(moment);
      // It gives way to the later ones, where they would cover it.
      const limits = inOrder
        .slice(index)
        .map(({ roll }, later) => `${this.#across(roll - 1)} - ${1.5 * later}em`);
      mark.style.left = `max(${1.5 * index}em, min(${limits.join()}))`;
      return mark;
    });
    fill(this.#marks, ...marks);
  }

  /**
   * @param {number} at
   * @param {string} words What the graph shows there.
   */
  point(at, words) {
    this.#slider.valueAsNumber = at;
    set(this.#slider, { 'aria-valuetext': words });
    this.#cursor.style.left = this.#across(at);
  }
}
