// The board. It is given pieces, names and legal moves, and reports a choice; it decides nothing.

import { animate, isStill } from '../base/animation.js';
import { byColour, isForSix } from '../base/colours.js';
import { html, svg } from '../base/dom.js';
import { drawBoard, drawCapture, drawPath, drawThreat } from './drawing.js';
import { distance, geometry, piecesOf } from './geometry.js';
import { hand, MarkLayers } from './marks.js';
import { PieceLayer } from './pieces.js';

/** @import { Block, Choice, Colour, Option, Roll } from '../base/types.js' */
/** @import { Point, Spot } from './geometry.js' */
/** @import { Effects } from './pieces.js' */

/**
 * @typedef {object} Picture
 * @property {string} position
 * @property {string} rules
 * @property {number} pieces
 * @property {Partial<Record<Colour, string>>} names
 * @property {Colour} [nearest] The colour that sits nearest the player.
 */

/**
 * @typedef {object} Offer
 * @property {Colour} colour
 * @property {Option[]} options
 * @property {(choice: Choice) => string} describe
 * @property {(option: Option, event: MouseEvent) => void} choose
 */

/** @type {Effects} */
const NO_EFFECTS = { timing: () => ({ step: 0, read: 0 }), playSound: () => undefined };

/** A tap this near a piece is on it, even if it cannot move. */
const HIT = 52;
/** A tap this near a piece that can move, or its target, means that piece. */
const REACH = 260;

export class Board {
  #drawing = svg('svg', { 'aria-hidden': 'true' });
  #paths = svg('g');
  #threats = svg('g');
  #names = html('div', { class: 'board-names' });
  /** Holds the buttons of the moves on offer. */
  moveGroup = html('div');
  #geometry = geometry({ rules: '', pieces: 1 });
  marks = new MarkLayers(this.#geometry);
  #pieces;
  #effects;
  #drawnFor = '';
  /** @type {Offer | null} */
  #offer = null;
  #offerLife = new AbortController();
  /** @type {Partial<Record<Colour, HTMLElement>>} */
  #labels = {};

  element = html(
    'div',
    { class: 'board', onclick: (event) => this.#tap(event) },
    this.#drawing,
    this.#names,
    this.moveGroup,
  );

  /** @param {Effects} [effects] */
  constructor(effects = NO_EFFECTS) {
    this.#effects = effects;
    this.#pieces = new PieceLayer(this.#geometry, effects);
    // What lies on the board is sized by this, since container units are newer than some phones.
    new ResizeObserver(([{ contentRect }]) =>
      this.element.style.setProperty('--unit', `${contentRect.width / 100}px`),
    ).observe(this.element);
  }

  /** @param {Picture} picture */
  show({ position: notation, rules, pieces, names, nearest }) {
    if (this.#drawnFor !== `${rules} ${pieces} ${nearest}`) {
      this.#drawnFor = `${rules} ${pieces} ${nearest}`;
      this.#geometry = geometry({ rules, pieces }, nearest);
      this.element.classList.toggle('six', isForSix(rules));
      this.#drawing.setAttribute('viewBox', this.#geometry.viewBox);
      this.marks = new MarkLayers(this.#geometry);
      this.#pieces = new PieceLayer(this.#geometry, this.#effects);
      this.#drawing.replaceChildren(
        drawBoard(this.#geometry, pieces),
        this.marks.ways,
        this.#paths,
        this.#pieces.element,
        this.marks.signs,
        this.#threats,
      );
    }
    this.offer(null);
    this.element.dataset.position = notation;
    this.#pieces.show(piecesOf(notation));
    const labels = byColour(names).map(([colour, name]) => {
      const label = (this.#labels[colour] ??= html('div', { class: `board-name ${colour}` }));
      label.replaceChildren(html('span', {}, name));
      return this.#position(label, this.#geometry.spots(colour).name);
    });
    this.#names.replaceChildren(...labels);
  }

  /** @param {Colour | null} active */
  light(active) {
    this.#effects.lit?.(active);
    for (const colour of this.#geometry.colours) {
      this.#drawing.querySelector(`.corner.${colour}`)?.classList.toggle('lit', colour === active);
    }
  }

  /**
   * Lays `element` by a colour's base.
   * @param {Colour} colour
   * @param {HTMLElement} element
   * @param {Spot} spot
   */
  pin(colour, element, spot) {
    this.lay(element, this.#geometry.spots(colour)[spot]);
  }

  /**
   * @param {HTMLElement} element
   * @param {Point} point
   */
  #position(element, { x, y }) {
    const { half, percent } = this.#geometry;
    element.style.left = percent(half + x);
    element.style.top = percent(half + y);
    return element;
  }

  /**
   * Lays `element` on the board, or moves it there.
   * @param {HTMLElement} element
   * @param {Point} point
   */
  lay(element, point) {
    this.#position(element, point);
    // Putting it in again would end its animations.
    if (element.parentNode !== this.element) {
      this.element.append(element);
    }
  }

  get geometry() {
    return this.#geometry;
  }

  /** @param {Offer | null} offer */
  offer(offer) {
    this.#offer = offer;
    this.moveGroup.removeAttribute('aria-label');
    this.#offerLife.abort();
    this.#offerLife = new AbortController();
    for (const layer of [this.#paths, this.#threats, this.moveGroup]) {
      layer.replaceChildren();
    }
    for (const piece of this.#pieces.element.children) {
      piece.classList.remove('ready');
    }
    for (const option of offer?.options ?? []) {
      if (offer && 'move' in option) {
        this.#mark(offer, option);
      }
    }
  }

  /**
   * @param {Offer} offer
   * @param {Choice} choice
   */
  #mark({ colour, describe, choose }, choice) {
    const [piece] = this.#pieces.on(colour, choice.from);
    piece.element.classList.add('ready');
    const path = drawPath(this.#geometry, colour, choice, piece.at);
    this.#paths.append(path);
    if (choice.victim) {
      this.#threats.append(drawThreat(this.#geometry.place(colour, choice.to)));
    }
    const button = html('button', {
      type: 'button',
      class: 'move-button',
      'data-move': choice.move,
      'aria-label': describe(choice),
      // A finger's tap goes on to the board, which knows the nearest piece where buttons overlap.
      onclick: (event) => (event.detail === 0 || !event.isTrusted) && choose(choice, event),
      onpointerenter: () => path.classList.add('pointed'),
      onfocus: () => path.classList.add('pointed'),
      onpointerleave: () => path.classList.remove('pointed'),
      onblur: () => path.classList.remove('pointed'),
    });
    button.append(hand());
    this.moveGroup.append(this.#position(button, piece.at));
  }

  /** Aborts when the moves that are on offer now no longer are. */
  get offerEnds() {
    return this.#offerLife.signal;
  }

  /** The buttons of the moves on offer. */
  get moveButtons() {
    return [...this.moveGroup.querySelectorAll('button')];
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const offer = this.#offer;
    if (!offer || event.detail === 0 || !event.isTrusted) {
      return;
    }
    const box = this.element.getBoundingClientRect();
    const tap = {
      x: ((2 * (event.clientX - box.left)) / box.width - 1) * this.#geometry.half,
      y: ((2 * (event.clientY - box.top)) / box.height - 1) * this.#geometry.half,
    };
    const touched = this.#pieces.drawnAt(offer.colour, tap);
    const option = touched
      ? offer.options.find(({ from }) => from === touched.step)
      : this.#nearestOption(offer, tap);
    if (option) {
      offer.choose(option, event);
    }
  }

  /**
   * @param {Offer} offer
   * @param {Point} tap
   */
  #nearestOption(offer, tap) {
    const candidates = offer.options.flatMap((option) => {
      const points = this.#pieces.on(offer.colour, option.from).map((piece) => piece.at);
      const movable = 'move' in option;
      if (movable) {
        points.push(this.#geometry.place(offer.colour, option.to));
      }
      const gap = Math.min(...points.map((point) => distance(point, tap)));
      return gap <= (movable ? REACH : HIT) ? [{ option, gap }] : [];
    });
    return candidates.sort((a, b) => a.gap - b.gap).at(0)?.option;
  }

  /**
   * Shakes the pieces that cannot move, and draws why.
   * @param {Colour} colour
   * @param {Block[]} blocks
   */
  refuse(colour, blocks) {
    for (const { from } of blocks) {
      this.#pieces.on(colour, from).forEach((piece) => this.#pieces.refuse(piece));
    }
    this.marks.showBlocks(colour, blocks);
  }

  /** @param {Roll} roll */
  walk(roll) {
    this.offer(null);
    return this.#pieces.walk(roll, (at) => this.#showCapture(roll, at));
  }

  /**
   * @param {Roll} roll
   * @param {Point} at
   */
  #showCapture(roll, at) {
    this.#effects.playSound('capture');
    this.#effects.captured?.(roll, at);
    if (isStill()) {
      return;
    }
    this.#threats.append(drawCapture(at));
    const jolt = [0, 1, -0.8, 0.5, -0.2, 0].map((by) => ({
      transform: `translate(${by}%, ${by / 2}%)`,
    }));
    void animate(this.element, jolt, 300);
  }
}
