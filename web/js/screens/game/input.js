// The player's input: what is on offer just now, and the actions that taps on it become.

import { tr } from '../../app/language.js';
import { timing } from '../../app/pace.js';
import { settings } from '../../app/settings.js';
import { loadLater } from '../../backend/later_files.js';
import { pause } from '../../base/animation.js';
import { DOUBLE_TAP_MS } from '../../ui/double_tap.js';
import { playSound } from '../../ui/sounds.js';
import { choiceInWords, refusalInWords } from './game_text.js';
import { choicesOf, promptFor } from './prompt_text.js';

/** @import { Colour, Connection, Option, View } from '../../base/types.js' */
/** @import { GameParts } from './playback.js' */

/** One tap is one action: a double tap must not spend a second roll, or pick a piece. */
class TapGuard {
  #last = -Infinity;

  /** @param {Event} event */
  allows(event) {
    const fresh = event.timeStamp - this.#last >= DOUBLE_TAP_MS;
    if (fresh) {
      this.#last = event.timeStamp;
    }
    return fresh;
  }

  /** Milliseconds until a tap counts again. */
  get wait() {
    return Math.max(0, this.#last + DOUBLE_TAP_MS - performance.now());
  }
}

export class Input {
  #parts;
  #connection;
  #guard = new TapGuard();
  #undoGuard = new TapGuard();
  /** The latest view, which may be ahead of the screen. @type {View | null} */
  latest = null;
  /** The view to act on: all of it is on show, and nothing is under way. @type {View | null} */
  open = null;
  /** The roll whose move was refused, and so must not be sent again and again. */
  refusedRoll = -1;

  /**
   * @param {GameParts} parts
   * @param {Connection} connection
   */
  constructor(parts, connection) {
    this.#parts = parts;
    this.#connection = connection;
  }

  /** Resolves once a tap would count, so that nothing is offered that would be refused. */
  ready() {
    return pause(this.#guard.wait);
  }

  /** @param {Event} event A tap that had another use: neither it nor its double plays. */
  spend(event) {
    this.#guard.allows(event);
  }

  /** With a real die the buttons come and go, so the focus rests on their card. */
  focusDie() {
    const { element, rollButton } = this.#parts.prompt;
    if (this.latest?.dice === 'manual') {
      element.tabIndex = -1;
      element.focus({ preventScroll: true });
    } else {
      rollButton.focus({ preventScroll: true });
    }
  }

  /** Takes the offer of a roll or a move away, and keeps the focus on the screen. */
  close() {
    const { board, prompt } = this.#parts;
    if (document.activeElement?.matches('[data-move], [data-die]')) {
      this.focusDie();
    }
    this.open = null;
    board.offer(null);
    prompt.rollButton.setAttribute('aria-disabled', 'true');
  }

  /**
   * @param {View} view
   * @param {Colour} colour
   * @param {boolean} isAuto
   */
  async offerMoves(view, colour, isAuto) {
    const { board, prompt, announcer } = this.#parts;
    const choices = choicesOf(view);
    const playsItself =
      choices.length === 1 &&
      (isAuto || settings.playForced) &&
      !view.held &&
      view.rolls !== this.refusedRoll;
    if (!playsItself || timing().read > 0) {
      board.element.classList.toggle('plays-itself', playsItself);
      board.offer({
        colour,
        options: view.options,
        describe: (choice) => choiceInWords(choice, view.die ?? 0),
        choose: (option, event) => this.#choose(colour, option, event),
      });
    }
    if (playsItself) {
      await pause(timing().read);
      if (this.open === view) {
        await this.#play('move', { move: choices[0].move });
      }
    } else if (prompt.element.contains(document.activeElement)) {
      announcer.focus(board.moveButtons[choices.length - 1]);
    }
  }

  /**
   * @param {Colour} colour
   * @param {Option} option
   * @param {MouseEvent} event
   */
  #choose(colour, option, event) {
    const { board, prompt, announcer } = this.#parts;
    if (!('move' in option)) {
      board.refuse(colour, [option]);
      prompt.explain(refusalInWords(option.refusal));
      announcer.say(refusalInWords(option.refusal));
      playSound('refuse');
    } else if (this.#guard.allows(event)) {
      this.#parts.lessons.learn('tap_piece');
      void this.#play('move', { move: option.move });
    }
  }

  /**
   * @param {MouseEvent} event
   * @param {number} [realDie] What a real die shows.
   */
  roll(event, realDie) {
    const asks = this.open && promptFor(this.open, this.#parts.mine()).asks;
    if (asks === (realDie ? 'type' : 'roll') && this.#guard.allows(event)) {
      this.#parts.lessons.learn('tap_die');
      void this.#play('roll', realDie ? { die: realDie } : {});
    }
  }

  /**
   * Rolls unasked, after the time it takes to read the last die.
   * @param {View} view
   * @param {() => boolean} isWanted
   */
  async rollUnasked(view, isWanted) {
    await pause(timing().read);
    if (this.open === view && view.rolls !== this.refusedRoll && isWanted()) {
      await this.#play('roll', {});
    }
  }

  /**
   * Rolls or moves, in the view that is on offer.
   * @param {string} action
   * @param {object} fields
   */
  async #play(action, fields) {
    const view = this.open;
    if (!view) {
      return;
    }
    const seat = this.#parts.mine().find((colour) => colour === (view.opening_next ?? view.turn));
    this.close();
    await this.act(action, fields, seat);
    if (this.latest === view) {
      this.refusedRoll = view.rolls;
      this.#parts.caughtUp(view, true);
    }
  }

  /**
   * @param {string} action
   * @param {object} [fields]
   * @param {Colour} [seat]
   */
  async act(action, fields = {}, seat = undefined) {
    try {
      await this.#connection.act({ action, rev: this.latest?.rev ?? 0, ...fields }, seat);
    } catch (error) {
      this.#parts.notices.flash(error instanceof Error ? error.message : String(error));
    }
  }

  async hint() {
    const { board, notices } = this.#parts;
    const view = this.open;
    if (!view?.hints || board.moveButtons.length === 0) {
      const off = this.latest?.hints === false;
      notices.flash(
        off
          ? tr('The host has turned hints off.')
          : tr('Ask for a hint when you have a move to choose.'),
      );
      return;
    }
    try {
      const { showHint } = await loadLater();
      if (this.open === view) {
        await showHint(this.#parts, this.#connection, view);
      }
    } catch (error) {
      if (this.open === view) {
        notices.flash(/** @type {Error} */ (error).message);
      }
    }
  }

  /** The seats at this device that can take something back. None can while a proposal stands. */
  get undoable() {
    const seats = this.latest && !this.latest.proposal ? this.latest.undoable : [];
    return seats.filter((colour) => this.#parts.mine().includes(colour));
  }

  /** @param {Event} event */
  async undo(event) {
    const view = this.latest;
    if (!view || this.undoable.length === 0 || !this.#undoGuard.allows(event)) {
      return;
    }
    // The next press of Space is meant for the game, and not for another undo.
    this.focusDie();
    await loadLater()
      .then(({ takeBack }) => takeBack(this.#connection, this, view))
      .catch((error) => this.#parts.notices.flash(error.message));
  }

  async redo() {
    if (this.latest?.redoable) {
      this.focusDie();
      await this.act('redo');
    }
  }
}
