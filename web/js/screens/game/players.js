// The faces by the board's corners. They show whose turn it is, and what a roll did to them.

import { levelName, seatName } from '../../app/names.js';
import { animate } from '../../base/animation.js';
import { byColour } from '../../base/colours.js';
import { fill, html, setText } from '../../base/dom.js';
import { pawnIcon } from '../../ui/art.js';
import { onFaces, seatFace } from '../../ui/faces.js';

/** @import { Colour, Roll, Seat, View } from '../../base/types.js' */
/** @import { Geometry } from '../../board/geometry.js' */
/** @import { Mood } from '../../ui/faces.js' */

const REACTION_MS = 1800;
const GESTURE_MS = 650;

/** @type {Partial<Record<Mood, Keyframe[]>>} A cheer hops, and a wince shakes its head. */
const GESTURES = {
  cheer: [0, -16, 0, -9, 0].map((by) => ({ transform: `translateY(${by}%)` })),
  wince: [0, -14, 12, -9, 5, 0].map((by) => ({ transform: `rotate(${by}deg)` })),
};

class Player {
  #colour;
  #face;
  #name = html('b');
  #level = html('small');
  /** In teams: the partner's piece, and name. @type {Element | undefined} */
  #badge;
  /** @type {Seat | undefined} */
  #partner;
  /** @type {Seat | undefined} */
  #seat;
  /** @type {Mood} */
  #mood = 'calm';
  /** It passes, and meanwhile hides the mood. @type {Mood | undefined} */
  #reaction;
  #timer = 0;
  /** Each mood's face, drawn once. @type {Partial<Record<Mood, Element>>} */
  #drawn = {};
  element;

  /** @param {Colour} colour */
  constructor(colour) {
    this.#colour = colour;
    this.#face = html('div', { class: 'player-face', 'data-seat-face': colour });
    const words = html('div', { class: 'player-words' }, this.#name, ' ', this.#level);
    this.element = html('div', { class: `player ${colour}` }, this.#face, words);
  }

  /**
   * @param {View} view
   * @param {Geometry} geometry
   */
  sit({ seats, partners }, { corner, percent }) {
    const { x, y } = corner(this.#colour);
    const partner = partners?.[this.#colour];
    this.#seat = seats[this.#colour];
    this.#partner = partner && seats[partner];
    this.#badge = partner && pawnIcon(partner);
    this.element.classList.toggle('in-team', Boolean(partner));
    this.element.style.setProperty('--x', percent(x));
    this.element.style.setProperty('--y', percent(y));
    this.element.classList.toggle('right', x > 0);
    this.element.classList.toggle('middle', x === 0);
    this.element.classList.toggle('far', y < 0);
    this.redraw();
  }

  /** @param {Mood} mood */
  setMood(mood) {
    if (mood !== this.#mood) {
      this.#mood = mood;
      this.element.classList.toggle('lit', mood !== 'calm');
      this.#showMood();
    }
  }

  /** @param {Mood} mood */
  react(mood) {
    this.#reaction = mood;
    this.#showMood();
    void animate(this.#face, GESTURES[mood] ?? [], GESTURE_MS);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#reaction = undefined;
      this.#showMood();
    }, REACTION_MS);
  }

  #showMood() {
    const mood = this.#reaction ?? this.#mood;
    const face = (this.#drawn[mood] ??= seatFace(this.#seat, this.#colour, mood));
    if (!face.parentNode) {
      this.#face.dataset.mood = mood;
      fill(this.#face, face, this.#badge);
    }
  }

  redraw() {
    const seat = this.#seat;
    const name = seatName(seat);
    const longestWord = Math.max(...name.split(' ').map(({ length }) => length));
    this.#drawn = {};
    this.#showMood();
    this.#name.style.setProperty('--letters', String(Math.max(longestWord, name.length / 2, 1)));
    setText(this.#name, name);
    const level = seat?.character ? levelName(seat.name ?? '') : '';
    setText(this.#level, this.#partner ? `+ ${seatName(this.#partner)}` : level);
  }
}

export class Players {
  element = html('div', { class: 'players' });
  /** @type {Partial<Record<Colour, Player>>} */
  #players = {};
  #drawnFor = '';

  /** @param {AbortSignal} signal Ends the screen. */
  constructor(signal) {
    onFaces(() => this.redraw(), signal);
  }

  /**
   * @param {View} view
   * @param {Geometry} geometry
   */
  show(view, geometry) {
    const drawnFor = JSON.stringify([view.seats, view.rules, geometry.corner('red')]);
    if (drawnFor === this.#drawnFor) {
      return;
    }
    this.#drawnFor = drawnFor;
    const elements = byColour(view.seats).map(([colour]) => {
      const player = (this.#players[colour] ??= new Player(colour));
      player.sit(view, geometry);
      return player.element;
    });
    fill(this.element, ...elements);
  }

  redraw() {
    Object.values(this.#players).forEach((player) => player.redraw());
  }

  /**
   * @param {(Colour | null)[]} active The others are calm.
   * @param {Mood} [mood]
   */
  light(active, mood = 'turn') {
    for (const [colour, player] of byColour(this.#players)) {
      player.setMood(active.includes(colour) ? mood : 'calm');
    }
  }

  /**
   * @param {Colour} colour
   * @param {Mood} mood
   */
  react(colour, mood) {
    this.#players[colour]?.react(mood);
  }

  /** @param {Roll} roll */
  showCapture({ colour, victim }) {
    this.react(colour, 'cheer');
    if (victim) {
      this.react(victim, 'wince');
    }
  }
}
