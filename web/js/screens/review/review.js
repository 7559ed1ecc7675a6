// The review screen. The replay works at once, and the review joins it when it is worked out.

import {
  currentAddress,
  goToHistory,
  goToLeague,
  goToOpenRecord,
  goToRoom,
} from '../../app/addresses.js';
import { HAS_MODULE } from '../../app/environment.js';
import { tr } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { backend } from '../../backend/index.js';
import { isRefusal } from '../../backend/refusal.js';
import { button, fill, html } from '../../base/dom.js';
import { iconButton } from '../../ui/buttons.js';
import { attempt, errorText } from '../../ui/errors.js';
import { ICONS } from '../../ui/icons.js';
import { pageHeader, showScreen } from '../../ui/screen.js';
import { openAnalysis } from '../analysis/link.js';
import { openRecordCheck } from '../game/dice_check.js';
import { isFromRoom, stayInRoom } from '../lobby/stay.js';
import { balanceCard } from './balance.js';
import { readBookmark, setBookmark } from './bookmark.js';
import { askForRecord, takeRecord } from './open_record.js';
import { ownGame, seatChoice } from './own_game.js';
import { Puzzles } from './puzzles.js';
import { readerSeats } from './reader.js';
import { reviewNotes, showGameNotes } from './record_notes.js';
import { storyInWords } from './review_text.js';
import { Viewer } from './viewer.js';

/** @import { Check } from '../../base/check_types.js' */
/** @import { Moment, Replay, Review, Source } from '../../base/review_types.js' */
/** @import { Colour } from '../../base/types.js' */

const MOST_RECORD_BYTES = 8 * 1024 * 1024;

/**
 * Leads back to the league, or to the game that was reviewed. Once its room has begun another, that is
 * in the history.
 * @param {{room: string, game: number}} source
 */
async function leave({ room, game }) {
  if (currentAddress().page.startsWith('league/')) {
    goToLeague(room);
    return;
  }
  const opened = await backend.openGame(room).catch(() => undefined);
  opened?.close();
  const latest = opened && opened.view.game - Number(opened.view.phase === 'lobby');
  if (latest === game) {
    goToRoom(room);
  } else {
    goToHistory();
  }
}

class ReviewScreen {
  #source;
  #replay;
  #mine;
  #signal;
  #viewer;
  #opening;
  #story = html('div', { class: 'review-story', 'aria-live': 'polite' });
  #whose = html('div', { class: 'review-whose' });
  #moments = html('section', { class: 'review-moments' });
  /** It waits for the review, as that does for the end of a game without hints. */
  #analyse = button(tr('Analyse this position'), () => this.#openAnalysis(), {
    'data-action': 'analysis',
    hidden: true,
  });
  #balance = html('section', { class: 'review-seats' });
  element;

  /**
   * @param {Source} source
   * @param {Replay} replay
   * @param {Colour[]} mine The reader's seats.
   * @param {AbortSignal} signal
   */
  constructor(source, replay, mine, signal) {
    this.#source = source;
    this.#replay = replay;
    this.#mine = mine;
    this.#signal = signal;
    this.#opening = readBookmark() ?? { roll: replay.log.length, colour: mine[0] };
    this.#viewer = new Viewer(replay, this.#opening, signal);
    const tool =
      'room' in source
        ? iconButton(
            ICONS.cross,
            tr('Close'),
            attempt(() => leave(source)),
            'room',
          )
        : iconButton(ICONS.folder, tr('Open a record'), goToOpenRecord, 'open');
    const checkDice = attempt(() => openRecordCheck(source, replay));
    const canCheck = 'bytes' in source || replay.phase === 'over';
    this.element = html(
      'main',
      { class: 'review' },
      pageHeader(html('h1', {}, tr('Review')), tool),
      this.#story,
      this.#whose,
      this.#moments,
      this.#viewer.chart,
      this.#viewer.boardPlace,
      this.#viewer.panel,
      this.#analyse,
      this.#balance,
      canCheck && button(tr('Check the dice'), checkDice, { 'data-action': 'check-dice' }),
    );
  }

  /**
   * @param {Check} check
   * @param {string} refusal Why the game could not go on here, if that was tried.
   */
  showNotes(check, refusal) {
    const notes = reviewNotes(check, this.#replay, refusal);
    if (notes.length > 0) {
      this.#story.before(html('div', { class: 'record-notes', role: 'alert' }, ...notes));
    }
  }

  async workOut() {
    const bar = html('progress', { max: 1, value: 0 });
    fill(this.#story, html('label', {}, tr('Looking at every roll…'), bar));
    const onProgress = (/** @type {number} */ share) => (bar.value = share);
    try {
      this.#show(await backend.reviewOf(this.#source, { signal: this.#signal, onProgress }));
    } catch (error) {
      this.#explainFailure(error);
    }
  }

  /** @param {Review} review */
  #show(review) {
    const { story, graph } = review;
    fill(this.#story, html('p', {}, storyInWords(story, this.#replay)));
    this.#viewer.showChances(graph);
    this.#analyse.hidden = !HAS_MODULE;
    if (story.hero) {
      const first = this.#opening.colour ?? story.hero;
      const choose = (/** @type {Colour} */ colour) => this.#showSeat(review, colour);
      fill(this.#whose, seatChoice(this.#replay.seats, first, choose));
      choose(first);
    }
  }

  /**
   * @param {Review} review
   * @param {Colour} colour
   */
  #showSeat(review, colour) {
    const { seats } = this.#replay;
    const seat = review.seats[colour];
    if (!seat) {
      return;
    }
    const actions = {
      isOwn: this.#mine.includes(colour),
      show: (/** @type {Moment} */ moment) => this.#viewer.showMoment(moment),
      learn: () => this.#learn(seat.faults),
    };
    const marked = [seat.turn, seat.best, seat.faults[0]].flatMap((moment) => moment ?? []);
    this.#viewer.turnTo(colour, marked);
    this.#moments.className = `review-moments ${colour}`;
    this.#balance.className = `review-seats ${colour}`;
    fill(this.#moments, ...ownGame(seat, seats, actions));
    fill(this.#balance, ...balanceCard(seat, nameAmong(seats, colour), review.exact));
  }

  /** @param {Moment[]} faults */
  #learn(faults) {
    const puzzles = new Puzzles(faults, this.#replay.seats, this.#viewer, () => {
      puzzles.element.remove();
      this.element.classList.remove('learning');
      this.#viewer.rest();
      /** @type {HTMLElement | null} */ (this.#moments.querySelector('.primary'))?.focus();
    });
    this.element.classList.add('learning');
    this.element.append(puzzles.element);
    scrollTo(0, 0);
    puzzles.start(this.#signal);
  }

  #openAnalysis() {
    setBookmark(this.#viewer.bookmark);
    openAnalysis(this.#viewer.shown);
  }

  /** @param {unknown} error */
  #explainFailure(error) {
    if (isRefusal(error, 'not_yours')) {
      fill(
        this.#story,
        html(
          'p',
          {},
          tr('The host has turned hints off, so the review must wait for the end of the game.'),
        ),
      );
    } else {
      const again = button(tr('Try again'), () => this.workOut());
      fill(this.#story, html('p', {}, errorText(error)), again);
    }
  }
}

/**
 * @param {Source} source
 * @param {AbortSignal} signal Ends the screen.
 */
export async function showReview(source, signal) {
  const replay = await backend.replayOf(source, { signal });
  const mine = await readerSeats(source, replay);
  if (!signal.aborted) {
    const screen = new ReviewScreen(source, replay, mine, signal);
    showScreen(screen.element);
    if ('room' in source && isFromRoom(source.room)) {
      // It may fail, since a review outlives its room.
      stayInRoom(source.room, signal).catch(() => undefined);
    }
    await screen.workOut();
  }
}

/**
 * An unfinished game goes on, if it can. Any other is reviewed.
 * @param {File} file
 * @param {AbortSignal} signal
 * @param {boolean} [onlyReview]
 * @returns {Promise<string>} What is wrong with it, if anything.
 */
async function openFile(file, signal, onlyReview) {
  const source = { bytes: file };
  let refusal = '';
  const id =
    !onlyReview &&
    (await backend.importGame?.(file).catch((error) => void (refusal = errorText(error))));
  try {
    const replay = await backend.replayOf(source, { signal });
    const check = await backend.checkRecord(file);
    const mine = await readerSeats(source, replay);
    if (signal.aborted) {
      return '';
    }
    if (id) {
      goToRoom(id);
      showGameNotes(check, replay.seats);
    } else {
      const screen = new ReviewScreen(source, replay, mine, signal);
      screen.showNotes(check, refusal);
      showScreen(screen.element);
      await screen.workOut();
    }
    return '';
  } catch (error) {
    return refusal || `${file.name}: ${errorText(error)}`;
  }
}

/**
 * Shows the record that was just dropped or chosen, or else asks for one.
 * @param {AbortSignal} signal Ends the screen.
 */
export async function showRecord(signal) {
  const { file, onlyReview } = takeRecord();
  let problem = '';
  if (file && file.size > MOST_RECORD_BYTES) {
    problem = `${file.name}: ${tr('This file is too large. A record can have at most 8 MiB.')}`;
  } else if (file) {
    problem = await openFile(file, signal, onlyReview);
    if (!problem) {
      return;
    }
  }

  if (!signal.aborted) {
    askForRecord(problem);
  }
}
