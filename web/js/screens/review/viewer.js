// The board, the graph and the controls of a replay, and what is said of the roll on show.

import { tr } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { timing } from '../../app/pace.js';
import { isStill } from '../../base/animation.js';
import { byColour, USUAL_COLOURS } from '../../base/colours.js';
import { fill, html, set } from '../../base/dom.js';
import { Board } from '../../board/board.js';
import { dieFace, pawnIcon } from '../../ui/art.js';
import { attempt } from '../../ui/errors.js';
import { percent } from '../../ui/percent.js';
import { playSound } from '../../ui/sounds.js';
import { rollInWords } from '../game/game_text.js';
import { positionInWords } from '../game/position_text.js';
import { Graph } from './graph.js';
import { drawMoment, momentCaption } from './moments.js';
import { createControls } from './replay_controls.js';
import { Player } from './replay_player.js';
import { tryAgain } from './try_again.js';

/** @import { Moment, Replay, Review } from '../../base/review_types.js' */
/** @import { Colour } from '../../base/types.js' */

export class Viewer {
  #replay;
  /** The board is turned as it is for someone who plays alone. @type {Colour | undefined} */
  #nearest;
  #board = new Board({ timing, playSound });
  #arrows = html('div', { class: 'move-ways' });
  #legend = html('ul', { class: 'graph-legend' });
  #caption = html('div', { class: 'caption', tabindex: -1 });
  #player;
  #graph;
  #controls;
  /** @type {Review['graph']} */
  #chances = {};
  boardPlace;
  panel;

  /**
   * @param {Replay} replay
   * @param {AbortSignal} signal
   */
  constructor(replay, signal) {
    const people = byColour(replay.seats).filter(([, { kind }]) => kind === 'human');
    this.#replay = replay;
    this.#nearest = people.length === 1 ? people[0][0] : undefined;
    this.#player = new Player(replay, this.#board, this.#nearest, () => this.#showRoll());
    this.#graph = new Graph(replay.log.length, (at) => this.#player.seek(at));
    this.#controls = createControls(this.#player, signal);
    this.#board.element.append(this.#arrows);
    this.boardPlace = html('div', { class: 'review-board', role: 'img' }, this.#board.element);
    this.panel = html(
      'section',
      { class: 'review-replay', 'aria-label': tr('Replay') },
      this.#legend,
      this.#graph.element,
      this.#controls.element,
      this.#caption,
    );
    signal.addEventListener('abort', () => this.#player.stop());
    this.#player.seek(Infinity);
  }

  /** @param {Review} review */
  showChances({ graph, moments }) {
    this.#chances = graph;
    this.#graph.draw(
      graph,
      moments.map(({ roll }) => roll - 1),
      this.#replay.partners,
    );
    this.#showRoll();
  }

  /** @param {Moment} moment */
  showMoment(moment) {
    const retry = attempt(() => tryAgain(this.#replay, moment));
    const mover = this.#replay.log[moment.roll - 1].mover ?? moment.colour;
    this.#player.seek(moment.roll - 1);
    this.#board.light(moment.colour);
    fill(this.#arrows, drawMoment(moment, mover, this.#board.geometry));
    fill(this.#caption, ...momentCaption(moment, this.#replay.seats, retry));
    this.#caption.className = `caption at-moment ${moment.colour}`;
    this.#caption.focus({ preventScroll: true });
    const isBeside = getComputedStyle(this.boardPlace).position === 'sticky';
    (isBeside ? this.#caption : this.boardPlace).scrollIntoView({
      block: isBeside ? 'nearest' : 'start',
      behavior: isStill() ? 'auto' : 'smooth',
    });
  }

  /** @returns {string} The same in words. */
  #showLegend() {
    const shares = byColour(this.#chances).map(([colour, chances]) => ({
      colour,
      name: nameAmong(this.#replay.seats, colour),
      chance: percent(chances[Math.min(this.#player.at, chances.length - 1)], 0),
    }));
    const items = shares.map(({ colour, name, chance }) =>
      html(
        'li',
        { class: colour },
        pawnIcon(colour),
        html('span', { class: 'unseen' }, name),
        chance,
      ),
    );
    const heading = html('li', { class: 'quiet' }, tr('Winning chances'));
    this.#legend.classList.toggle('crowded', items.length > USUAL_COLOURS.length);
    fill(this.#legend, items.length > 0 && heading, ...items);
    return shares.map(({ name, chance }) => `${name}: ${chance}.`).join(' ');
  }

  #showRoll() {
    const { log, seats } = this.#replay;
    const { at, playing, position } = this.#player;
    const shown = at > 0 ? log[at - 1] : undefined;
    const place = tr('Roll {roll} of {rolls}', { roll: at, rolls: log.length });
    const words = shown ? rollInWords(nameAmong(seats, shown.colour), shown) : tr('The start.');
    this.#board.light(shown?.colour ?? null);
    set(this.boardPlace, { 'aria-label': positionInWords({ ...this.#replay, position }) });
    fill(this.#arrows);
    set(this.#caption, {
      class: `caption ${shown?.colour ?? ''}`,
      'aria-live': playing ? 'off' : 'polite',
    });
    fill(
      this.#caption,
      html(
        'p',
        { class: 'caption-roll' },
        shown && dieFace(shown.die),
        html('span', {}, html('b', {}, words), ' ', html('small', {}, place)),
      ),
    );
    this.#graph.point(at, `${place}. ${this.#showLegend()}`);
    this.#controls.update();
  }
}
