// The board, the graph and the controls of a replay, and what is said of the roll on show.

import { tr } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { timing } from '../../app/pace.js';
import { isStill } from '../../base/animation.js';
import { byColour } from '../../base/colours.js';
import { fill, html, set } from '../../base/dom.js';
import { Board } from '../../board/board.js';
import { dieFace, pawnIcon } from '../../ui/art.js';
import { attempt } from '../../ui/errors.js';
import { percent } from '../../ui/percent.js';
import { playSound } from '../../ui/sounds.js';
import { choiceInWords, rollInWords } from '../game/game_text.js';
import { positionInWords } from '../game/position_text.js';
import { Graph } from './graph.js';
import { drawMoment, momentCaption } from './moments.js';
import { createControls } from './replay_controls.js';
import { Player } from './replay_player.js';
import { tryAgain } from './try_again.js';

/** @import { Moment, RatedChoice, Replay, Review } from '../../base/review_types.js' */
/** @import { Colour } from '../../base/types.js' */
/** @import { Bookmark } from './bookmark.js' */

/** More chances than these get a line of their own in the legend. */
const MOST_BESIDE_HEADING = 3;

export class Viewer {
  #replay;
  #board = new Board({ timing, playSound });
  #arrows = html('div', { class: 'move-ways' });
  #legend = html('ul', { class: 'graph-legend' });
  #caption = html('div', { class: 'caption', tabindex: -1 });
  #player;
  #graph;
  #controls;
  /** @type {Review['graph']} */
  #chances = {};
  chart;
  boardPlace;
  panel;

  /**
   * @param {Replay} replay
   * @param {Bookmark} opening
   * @param {AbortSignal} signal
   */
  constructor(replay, opening, signal) {
    this.#replay = replay;
    this.#player = new Player(replay, this.#board, () => this.#showRoll());
    this.#player.nearest = opening.colour;
    this.#graph = new Graph(replay.log.length, (at) => this.#player.seek(at));
    this.#controls = createControls(this.#player, signal);
    this.#board.element.append(this.#arrows);
    this.chart = html('div', { class: 'review-chart' }, this.#legend, this.#graph.element);
    this.boardPlace = html('div', { class: 'review-board' }, this.#board.element);
    this.panel = html(
      'section',
      { class: 'review-replay', 'aria-label': tr('Replay') },
      this.#controls.element,
      this.#caption,
    );
    signal.addEventListener('abort', () => this.#player.stop());
    this.#player.seek(opening.roll);
  }

  /** @param {Review['graph']} graph */
  showChances(graph) {
    this.#chances = graph;
    this.#graph.draw(graph, this.#replay.partners);
    this.#showRoll();
  }

  /**
   * Turns the board to a seat, and marks its moments on the graph.
   * @param {Colour} colour
   * @param {Moment[]} moments
   */
  turnTo(colour, moments) {
    this.#graph.mark(moments);
    if (this.#player.nearest !== colour) {
      this.#player.nearest = colour;
      this.rest();
    }
  }

  /** Takes any moment or puzzle off the board. */
  rest() {
    this.#player.stop();
  }

  /** @param {Moment} moment In teams, it may play the partner's pieces. */
  #moverAt({ roll, colour }) {
    return this.#replay.log[roll - 1].mover ?? colour;
  }

  /** @param {Moment} moment */
  #goBefore({ roll, colour }) {
    this.#player.seek(roll - 1);
    this.#board.light(colour);
  }

  /** @param {Moment} moment */
  showArrows(moment) {
    this.#goBefore(moment);
    fill(this.#arrows, drawMoment(moment, this.#moverAt(moment), this.#board.geometry));
  }

  /**
   * @param {Moment} moment
   * @param {string} question
   * @param {(answer: RatedChoice) => void} choose
   */
  offerMoves(moment, question, choose) {
    this.#goBefore(moment);
    // What is inside a picture is hidden from a screen reader.
    set(this.boardPlace, { role: 'group' });
    this.#board.offer({
      colour: this.#moverAt(moment),
      options: moment.options ?? [],
      describe: (choice) => choiceInWords(choice, moment.die),
      choose: (option) => choose(/** @type {RatedChoice} */ (option)),
    });
    set(this.#board.moveGroup, { role: 'toolbar', 'aria-label': question });
    this.moveButtons[0].focus({ preventScroll: true });
  }

  /** The position on show, with the die that was rolled in it. */
  get shown() {
    const { at, position, nearest } = this.#player;
    return { position, nearest, rules: this.#replay.rules, die: this.#replay.log[at]?.die };
  }

  /** @returns {Bookmark} */
  get bookmark() {
    return { roll: this.#player.at, colour: this.#player.nearest };
  }

  get moveButtons() {
    return this.#board.moveButtons;
  }

  /** @param {Moment} moment */
  showMoment(moment) {
    const retry = attempt(() => tryAgain(this.#replay, moment));
    this.showArrows(moment);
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
    this.#legend.classList.toggle('crowded', items.length > MOST_BESIDE_HEADING);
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
    set(this.boardPlace, {
      role: 'img',
      'aria-label': positionInWords({ ...this.#replay, position }),
    });
    set(this.#board.moveGroup, { role: null });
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
