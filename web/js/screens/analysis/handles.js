// Putting pieces on squares: by dragging, by two taps, or with the arrow keys. Each piece has a
// handle with a slider in it, which is what a keyboard and a screen reader find.

import { tr } from '../../app/language.js';
import { colourName } from '../../app/names.js';
import { byColour } from '../../base/colours.js';
import { fill, html, set, svg } from '../../base/dom.js';
import { range } from '../../base/range.js';
import { circle } from '../../board/drawing.js';
import { BASE, distance, piecesOf, START } from '../../board/geometry.js';
import { pawn } from '../../board/pawn.js';
import { stepInWords } from './words.js';

/** @import { Colour } from '../../base/types.js' */
/** @import { Board } from '../../board/board.js' */
/** @import { Pieces, Point } from '../../board/geometry.js' */

/** @typedef {{colour: Colour, step: number, element: HTMLElement, slider: HTMLInputElement}} Handle */

/**
 * @typedef {object} Shift
 * @property {Colour} colour
 * @property {number} from
 * @property {number} to
 * @property {Pieces} pieces All of them, afterwards.
 * @property {'pointer' | 'key' | 'further key'} by A further key moves the same piece again.
 */

/** A pointer this near a piece or a square means it. */
const REACH = 85;
/** Before this, a press is still a tap. */
const DRAG_FROM = 35;

/**
 * @template T
 * @param {T[]} items Of those equally near, the first is taken.
 * @param {(item: T) => Point} pointOf
 * @param {Point} point
 */
function nearest(items, pointOf, point) {
  const gap = (/** @type {T} */ item) => distance(pointOf(item), point);
  return items
    .filter((item) => gap(item) <= REACH)
    .sort((a, b) => gap(a) - gap(b))
    .at(0);
}

export class Handles {
  #board;
  #onShift;
  #layer = svg('svg', { class: 'in-hand', 'aria-hidden': 'true' });
  #count = 0;
  /** @type {Handle[]} */
  #handles = [];
  /** Picked up by a tap, to be put down by the next. @type {Handle | undefined} */
  #held;
  /** @type {{handle: Handle, start: Point, isDrag: boolean} | undefined} */
  #press;
  /** @type {Handle | undefined} */
  #lastMoved;
  #lastKeyed = false;

  /**
   * @param {Board} board
   * @param {(shift: Shift) => unknown} onShift
   */
  constructor(board, onShift) {
    this.#board = board;
    this.#onShift = onShift;
    board.element.append(this.#layer);
    set(board.element, {
      onpointerdown: (event) => this.#begin(event),
      onpointermove: (event) => this.#drag(event),
      onpointerup: (event) => this.#end(event),
      onpointercancel: () => this.#hold(undefined),
    });
  }

  /**
   * A handle stays with its piece, although the notation sorts them, and so the focus does too.
   * @param {{position: string, pieces: number}} shown What the board shows.
   */
  show({ position, pieces }) {
    const wanted = byColour(piecesOf(position));
    const colours = wanted.flatMap(([colour, steps]) => steps.map(() => colour));
    if (String(colours) !== String(this.#handles.map(({ colour }) => colour))) {
      this.#handles.forEach(({ element }) => element.remove());
      this.#handles = colours.map((colour, index) => this.#create(colour, (index % pieces) + 1));
    }
    this.#count = pieces;
    wanted.forEach(([colour, steps]) => this.#follow(colour, steps));
    this.#handles.forEach((handle) => this.#lay(handle));
    set(this.#layer, { viewBox: this.#board.geometry.viewBox });
    if (!this.#press) {
      this.#hold(this.#held?.element.isConnected ? this.#held : undefined);
    }
  }

  /**
   * @param {Colour} colour
   * @param {number} number
   */
  #create(colour, number) {
    const slider = html('input', {
      type: 'range',
      min: BASE,
      'aria-label': tr('Piece {number}, {colour}', { number, colour: colourName(colour) }),
      oninput: () => this.#slide(handle),
      onblur: () => (this.#lastKeyed = false),
    });
    const element = html('div', { class: 'handle', 'data-colour': colour }, slider);
    /** @type {Handle} */
    const handle = { colour, step: BASE, element, slider };
    return handle;
  }

  /**
   * @param {Colour} colour
   * @param {number[]} steps
   */
  #follow(colour, steps) {
    const free = [...steps];
    const moved = [];
    for (const handle of this.#of(colour)) {
      if (free.includes(handle.step)) {
        free.splice(free.indexOf(handle.step), 1);
      } else {
        moved.push(handle);
      }
    }
    moved.forEach((handle, index) => (handle.step = free[index]));
    this.#lastKeyed &&= moved.length === 0;
  }

  /** @param {Handle} handle */
  #lay(handle) {
    const { lastTrack } = this.#board.geometry;
    const { element, slider, step } = handle;
    set(slider, { max: lastTrack + this.#count, 'aria-valuetext': stepInWords(step, lastTrack) });
    slider.value = String(step);
    set(element, { 'data-step': step });
    this.#board.lay(element, this.#pointOf(handle));
  }

  /** @param {Colour} colour */
  #of(colour) {
    return this.#handles.filter((handle) => handle.colour === colour);
  }

  /** @param {Handle} handle */
  #pointOf(handle) {
    const waiting = this.#of(handle.colour).filter(({ step }) => step === BASE);
    return this.#board.geometry.place(handle.colour, handle.step, waiting.indexOf(handle));
  }

  /** @param {PointerEvent} event */
  #pointAt({ clientX, clientY }) {
    const { left, top, width, height } = this.#board.element.getBoundingClientRect();
    const { half } = this.#board.geometry;
    return {
      x: ((2 * (clientX - left)) / width - 1) * half,
      y: ((2 * (clientY - top)) / height - 1) * half,
    };
  }

  /**
   * Of two on one square, it is the one that came last.
   * @param {Point} point
   */
  #handleAt(point) {
    const isLast = (/** @type {Handle} */ handle) => Number(handle === this.#lastMoved);
    const handles = [...this.#handles].sort((a, b) => isLast(b) - isLast(a));
    return nearest(handles, (handle) => this.#pointOf(handle), point);
  }

  /**
   * @param {Colour} colour
   * @param {Point} point
   */
  #squareAt(colour, point) {
    const { place, lastTrack } = this.#board.geometry;
    const squares = [
      ...range(0, this.#count - 1).map((slot) => ({ step: BASE, at: place(colour, BASE, slot) })),
      ...range(START, lastTrack + this.#count).map((step) => ({ step, at: place(colour, step) })),
    ];
    return nearest(squares, ({ at }) => at, point);
  }

  /** @param {Handle | undefined} handle */
  #hold(handle) {
    this.#held = handle;
    this.#press = undefined;
    fill(this.#layer, handle && circle('held', this.#pointOf(handle), 56));
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    const start = this.#pointAt(event);
    const handle = event.isPrimary && event.button === 0 ? this.#handleAt(start) : undefined;
    this.#press = handle && { handle, start, isDrag: false };
    if (handle) {
      this.#board.element.setPointerCapture(event.pointerId);
    }
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const press = this.#press;
    const point = this.#pointAt(event);
    if (!press || (!press.isDrag && distance(press.start, point) < DRAG_FROM)) {
      return;
    }
    press.isDrag = true;
    const { colour } = press.handle;
    const square = this.#squareAt(colour, point);
    fill(
      this.#layer,
      circle('left-behind', this.#pointOf(press.handle), 56),
      square && circle('held', square.at, 56),
      svg('g', { transform: `translate(${point.x} ${point.y}) scale(1.3)` }, pawn(colour)),
    );
  }

  /** @param {PointerEvent} event */
  #end(event) {
    if (!event.isPrimary || event.button !== 0) {
      return;
    }
    const point = this.#pointAt(event);
    const touched = this.#press?.isDrag ? undefined : this.#press?.handle;
    const handle = this.#press?.isDrag ? this.#press.handle : this.#held;
    const to = handle && this.#squareAt(handle.colour, point)?.step;
    // A tap on another piece of the same colour picks that up instead, except in the base.
    const picksOther = touched?.colour === handle?.colour && to !== BASE;
    if (!handle || to === undefined || to === handle.step || picksOther) {
      this.#hold(touched === handle ? undefined : touched);
      return;
    }
    this.#hold(undefined);
    this.#shift(handle, to, 'pointer');
  }

  /** @param {Handle} handle */
  #slide(handle) {
    const isFurther = this.#lastKeyed && this.#lastMoved === handle;
    this.#shift(handle, handle.slider.valueAsNumber, isFurther ? 'further key' : 'key');
  }

  /**
   * @param {Handle} handle
   * @param {number} to
   * @param {Shift['by']} by
   */
  #shift(handle, to, by) {
    const { colour, step: from } = handle;
    handle.step = to;
    this.#lay(handle);
    this.#lastMoved = handle;
    this.#lastKeyed = by !== 'pointer';
    /** @type {Pieces} */
    const pieces = {};
    this.#handles.forEach((each) => (pieces[each.colour] ??= []).push(each.step));
    this.#onShift({ colour, from, to, pieces, by });
  }
}
