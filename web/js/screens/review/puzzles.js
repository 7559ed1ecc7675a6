// "Learn from my mistakes": each slip is set on the board again, to find a better move.

import { stopBackHere } from '../../app/addresses.js';
import { tr } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { button, fill, html } from '../../base/dom.js';
import { dieFace } from '../../ui/art.js';
import { iconButton } from '../../ui/buttons.js';
import { ignoreSecondTap } from '../../ui/double_tap.js';
import { ICONS } from '../../ui/icons.js';
import { focusNext } from '../game/keyboard.js';
import { wayInWords } from './moments.js';
import { betterInWords, costOf } from './review_text.js';

/** @import { Moment, RatedChoice, Replay } from '../../base/review_types.js' */
/** @import { Viewer } from './viewer.js' */

/**
 * @param {Moment} fault
 * @param {RatedChoice} answer
 */
function verdictOn(fault, { move, grade, lost, reason }) {
  if (!reason) {
    return grade === 'best' ? tr('Right!') : tr('Right! That is about as good as the best move.');
  }
  const cost = costOf(lost);
  return move === fault.played.move
    ? tr('That is the move from the game. It costs {cost}.', { cost })
    : tr('Not that one. It costs {cost}.', { cost });
}

export class Puzzles {
  #faults;
  #seats;
  #viewer;
  #life = new AbortController();
  #at = 0;
  #solved = 0;
  #heading = html('h1');
  #words = html('div', { class: 'puzzle-words', 'aria-live': 'polite' });
  #onward = html('div', { class: 'puzzle-onward' });
  element = html(
    'section',
    { class: 'puzzle' },
    html(
      'div',
      { class: 'puzzle-head' },
      this.#heading,
      iconButton(ICONS.cross, tr('Back to the review'), () => this.close(), 'close-puzzles'),
    ),
    this.#words,
    this.#onward,
  );

  /**
   * @param {Moment[]} faults At least one.
   * @param {Replay['seats']} seats
   * @param {Viewer} viewer
   * @param {() => void} closed
   */
  constructor(faults, seats, viewer, closed) {
    this.#faults = faults;
    this.#seats = seats;
    this.#viewer = viewer;
    this.#life.signal.addEventListener('abort', closed);
  }

  /** @param {AbortSignal} signal Ends the screen. */
  start(signal) {
    const life = { signal: this.#life.signal };
    signal.addEventListener('abort', () => this.close(), life);
    addEventListener('keydown', (event) => this.#onKey(event), { ...life, capture: true });
    stopBackHere(() => this.close());
    this.#ask();
  }

  /** @returns {boolean} Whether they were open. */
  close() {
    const wasOpen = !this.#life.signal.aborted;
    this.#life.abort();
    return wasOpen;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, repeat, altKey, ctrlKey, metaKey } = event;
    const moves = this.#viewer.moveButtons;
    // The replay's keys would take the puzzle off the board.
    event.stopPropagation();
    if (key === 'Escape') {
      this.close();
    } else if (key.startsWith('Arrow') && moves.length > 0 && !(altKey || ctrlKey || metaKey)) {
      event.preventDefault();
      focusNext(moves, key === 'ArrowLeft' || key === 'ArrowUp' ? -1 : 1);
    } else if (key === 'Enter' && repeat) {
      event.preventDefault(); // Held, it would answer every puzzle.
    }
  }

  #ask() {
    const fault = this.#faults[this.#at];
    const { colour, die } = fault;
    const place = { number: this.#at + 1, all: this.#faults.length };
    const question = tr('{name} rolls {die}. Which piece is best to move?', {
      name: nameAmong(this.#seats, colour),
      die,
    });
    fill(this.#heading, tr('Puzzle {number} of {all}', place));
    fill(this.#words, html('p', { class: 'caption-roll' }, dieFace(die), question));
    fill(this.#onward);
    this.#viewer.offerMoves(fault, question, (answer) => this.#judge(fault, answer));
    ignoreSecondTap();
  }

  /**
   * @param {Moment} fault
   * @param {RatedChoice} answer
   */
  #judge(fault, answer) {
    const isRight = !answer.reason;
    // A right answer is compared with the game's move, and a wrong one with the better.
    const shown = isRight ? fault : { ...fault, played: answer, reason: answer.reason ?? null };
    const verdict = html('b', { class: isRight ? 'right' : 'wrong' }, verdictOn(fault, answer));
    const inGame = tr('The move from the game cost {cost}.', { cost: costOf(fault.lost) });
    this.#solved += Number(isRight);
    this.#viewer.showArrows(shown);
    fill(
      this.#words,
      isRight ? html('p', {}, verdict) : wayInWords('played', verdict),
      wayInWords('better', betterInWords(shown)),
      isRight && wayInWords('played', inGame),
    );
    this.#offerNext();
  }

  #offerNext() {
    const isLast = ++this.#at === this.#faults.length;
    const score = tr('Solved: {solved} of {all}.', { solved: this.#solved, all: this.#at });
    const next = button(
      isLast ? tr('Back to the review') : tr('Next puzzle'),
      () => (isLast ? this.close() : this.#ask()),
      { class: 'button primary', 'data-action': 'next-puzzle' },
    );
    fill(this.#onward, isLast && html('b', { role: 'status' }, score), next);
    next.focus();
  }
}
