// The analysis board. Its link holds all of its state, and each change is a step in the browser's
// history, so taking back is going back.

import { HAS_MODULE } from '../../app/environment.js';
import { tr } from '../../app/language.js';
import { colourName } from '../../app/names.js';
import { analyse, arrange } from '../../backend/analysis.js';
import { isRefusal, Refusal } from '../../backend/refusal.js';
import { button, fill, html, setText } from '../../base/dom.js';
import { Board } from '../../board/board.js';
import { iconButton } from '../../ui/buttons.js';
import { ignoreSecondTap } from '../../ui/double_tap.js';
import { errorText, showError } from '../../ui/errors.js';
import { pageHeader, refill, showScreen } from '../../ui/screen.js';
import { linkControls } from '../lobby/invitation.js';
import { loadRulebook } from '../rulebook.js';
import { dieField, gameFields, turnField } from './fields.js';
import { Handles } from './handles.js';
import { canTakeBack, EMPTY_BOARD, readLink, readNearest, writeLink } from './link.js';
import { clearMarks, markChances, markMoves, markProblem } from './marks.js';
import { moveList, movesInWords, passCard } from './moves.js';
import { playOnButtons } from './play_on.js';
import { clashIn, withPieces } from './position.js';
import { chancesInWords, clashInWords, problemInWords, winnersInWords } from './words.js';

/** @import { Analysis, Arrangement, Question } from '../../backend/analysis.js' */
/** @import { Rulebook } from '../rulebook.js' */
/** @import { Shift } from './handles.js' */

/** @typedef {{arrangement: Arrangement, complaint?: string}} Opening What a link leads to. */

const TAKE_BACK = 'M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3';

/**
 * @param {string} title
 * @param {HTMLElement} content
 */
const folded = (title, content) => html('details', {}, html('summary', {}, title), content);

class AnalysisScreen {
  #book;
  #board = new Board();
  #handles = new Handles(this.#board, (shift) => this.#shift(shift));
  #takeBack = iconButton(TAKE_BACK, tr('Take back'), () => canTakeBack() && history.back(), 'back');
  #complaint = html('div', { class: 'stack' });
  #roll = html('div', { class: 'analysis-roll' });
  #moves = html('div', { class: 'analysis-moves' });
  #game = html('div', { class: 'stack' });
  #link = html('div', { class: 'stack' });
  #playOn = html('div', { class: 'stack' });
  #status = html('p', { class: 'unseen', role: 'status' });
  #shown;
  /** Of what is shown, once it has arrived. @type {Analysis | undefined} */
  #analysis;
  /** The latest change, until it is shown. @type {{question: Question, isStep: boolean} | undefined} */
  #wanted;
  #isAnalysing = false;

  element = html(
    'main',
    { class: 'review analysis' },
    pageHeader(html('h1', {}, tr('Analysis board')), this.#takeBack),
    this.#complaint,
    html(
      'div',
      { class: 'review-board', role: 'group', 'aria-label': tr('Pieces') },
      this.#board.element,
    ),
    this.#roll,
    this.#moves,
    this.#playOn,
    html('div', {}, folded(tr('Colours and rules'), this.#game), folded(tr('Link'), this.#link)),
    this.#status,
  );

  /**
   * @param {Rulebook} book
   * @param {Arrangement} arrangement
   */
  constructor(book, arrangement) {
    this.#book = book;
    this.#shown = arrangement;
  }

  /** @param {Opening} opening */
  open({ arrangement, complaint }) {
    this.#wanted = undefined;
    this.#show(arrangement);
    fill(this.#complaint, complaint && html('p', { class: 'problem', role: 'alert' }, complaint));
  }

  /**
   * @param {Partial<Question>} changed
   * @param {boolean} [isStep] Whether it can be taken back by itself.
   */
  async #change(changed, isStep = true) {
    const question = { ...(this.#wanted?.question ?? this.#shown), ...changed };
    const wanted = { question, isStep: isStep || this.#wanted?.isStep === true };
    this.#wanted = wanted;
    const arrangement = await arrange(question, true).catch(showError);
    if (this.#wanted !== wanted || !this.element.isConnected) {
      return;
    }
    if (arrangement) {
      writeLink(arrangement, wanted.isStep);
    }
    this.open({ arrangement: arrangement ?? this.#shown });
  }

  /** @param {string} after The position that a move leads to. */
  async #play(after) {
    ignoreSecondTap();
    await this.#change({ position: after, die: 0 });
    // The button has gone, and the next die comes next.
    const die = this.#roll.querySelector(/** @type {'input'} */ ('[data-key="die-1"]'));
    (die ?? this.#takeBack).focus();
  }

  /** @param {Shift} shift One that is a move of the die makes that move. Keys only pass by. */
  #shift({ colour, from, to, pieces, by }) {
    const { mover, moves } = this.#analysis ?? {};
    const move = moves?.find((each) => mover === colour && each.from === from && each.to === to);
    return move && by === 'pointer'
      ? this.#change({ position: move.after, die: 0 })
      : this.#change({ position: withPieces(this.#shown.position, pieces) }, by !== 'further key');
  }

  /** @param {Arrangement} arrangement */
  #show(arrangement) {
    this.#shown = arrangement;
    this.#analysis = undefined;
    this.#board.show({ ...arrangement, names: {}, nearest: readNearest() });
    this.#board.light(arrangement.turn);
    this.#handles.show(arrangement);
    clearMarks(this.#board);
    this.#showFields();
    if (arrangement.problem) {
      this.#showProblem(arrangement.problem.message);
    } else {
      // Its room is kept, so that the controls under it do not jump.
      const waiting = html('p', { class: 'quiet waiting' }, tr('Working it out…'));
      waiting.style.minHeight = `${this.#moves.offsetHeight}px`;
      fill(this.#moves, waiting);
      void this.#analyse();
    }
  }

  #showFields() {
    const shown = this.#shown;
    const change = (/** @type {Partial<Question>} */ changed) => this.#change(changed);
    const chooseDie = (/** @type {number} */ die) => this.#change({ die }, false);
    const isOver = !shown.turn && !shown.problem;
    this.#takeBack.setAttribute('aria-disabled', String(!canTakeBack()));
    refill(this.#roll, ...(isOver ? [] : [turnField(shown, change), dieField(shown, chooseDie)]));
    refill(this.#game, ...gameFields(shown, this.#book, change));
    refill(this.#playOn, ...(shown.turn && !shown.problem ? playOnButtons(shown, shown.turn) : []));
    fill(this.#link, ...linkControls(location.href));
  }

  /** @param {string} message */
  #showProblem(message) {
    const clash = clashIn(this.#shown);
    const words = clash.length > 0 ? clashInWords(clash) : problemInWords(message);
    markProblem(this.#board, words, clash);
    fill(this.#moves);
    setText(this.#status, words);
  }

  /** One at a time, so that a held key leaves no queue behind. */
  async #analyse() {
    const asked = this.#shown;
    if (this.#isAnalysing || asked.problem) {
      return;
    }
    this.#isAnalysing = true;
    const show = await analyse(asked).then(
      (analysis) => () => this.#showAnalysis(analysis),
      (error) => () => this.#showFailure(error),
    );
    this.#isAnalysing = false;
    await (asked === this.#shown ? show() : this.#analyse());
  }

  /** @param {unknown} error */
  #showFailure(error) {
    const again = button(tr('Try again'), () => this.#show(this.#shown));
    fill(this.#moves, html('p', { class: 'problem', role: 'alert' }, errorText(error)), again);
  }

  /** @param {Analysis} analysis */
  #showAnalysis(analysis) {
    const { position, die, turn, winners } = this.#shown;
    const { chances, moves, pass } = analysis;
    const play = (/** @type {string} */ after) => this.#play(after);
    const standing = chances ? chancesInWords(chances) : winnersInWords(winners);
    const help = tr('Drag or tap the pieces into place. Choose a die to see its moves.');
    const legend = tr('The bases show the winning chances.');
    this.#analysis = analysis;
    markChances(this.#board, analysis);
    fill(
      this.#moves,
      !chances && html('p', {}, html('b', {}, standing)),
      turn && !die && html('p', { class: 'quiet' }, help, ' ', chances && legend),
      ...(moves
        ? moveList(this.#shown, moves, markMoves(this.#board, position, analysis), play)
        : []),
      ...(pass ? passCard(pass, play) : []),
    );
    const whose = turn && `${tr('Whose turn')}: ${colourName(turn)}.`;
    setText(this.#status, [whose, movesInWords(analysis, die), standing].filter(Boolean).join(' '));
  }
}

/** @returns {Promise<Opening>} A broken link leads to an empty board, and says why. */
async function followLink() {
  try {
    return { arrangement: await arrange(readLink()) };
  } catch (error) {
    if (!isRefusal(error, 'malformed')) {
      throw error;
    }
    const complaint = tr('This link is broken: {why}.', { why: errorText(error) });
    return { arrangement: await arrange(EMPTY_BOARD), complaint };
  }
}

/** It stays from one of its links to the next, and so keeps the focus. @type {AnalysisScreen | undefined} */
let screen;

/** @param {AbortSignal} signal */
export async function showAnalysis(signal) {
  if (!HAS_MODULE) {
    const message = tr('This server was built without the analysis board.');
    throw Object.assign(new Refusal('not_found'), { message });
  }
  const [book, opening] = await Promise.all([loadRulebook(), followLink()]);
  signal.throwIfAborted();
  if (!screen?.element.isConnected) {
    screen = new AnalysisScreen(book, opening.arrangement);
    showScreen(screen.element);
  }
  screen.open(opening);
}
