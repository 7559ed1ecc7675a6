// The game screen. It joins the parts, and shows what a view asks of them.

import { html } from '../../base/dom.js';
import { onLanguage, tr } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { onSettings, settings } from '../../app/settings.js';
import { Board } from '../../board/board.js';
import { companyNotice, REACTIONS } from './proposals.js';
import { Director } from './playback.js';
import { Extras } from './overlays.js';
import { Finale } from './end_card_slot.js';
import { Hands } from './input.js';
import { listenToKeys } from './keyboard.js';
import { Log } from './log.js';
import { keepAwake } from '../../app/pace.js';
import { Announcer, Notices } from './notices.js';
import { Prompt } from './prompt.js';
import { hasCompany, sayingFor, sayingInWords } from './prompt_text.js';
import { playSound, wakeSounds } from '../../ui/sounds.js';
import { Toolbar } from './toolbar.js';
import { positionInWords } from './game_text.js';

/** @import { Connection, Message, Presence, View } from '../../base/types.js' */

/**
 * @typedef {object} Surroundings
 * @property {Connection} connection
 * @property {() => unknown} openMenu
 * @property {() => unknown} openRules
 * @property {() => unknown} openDice
 * @property {() => unknown} checkDice
 * @property {(game: number) => unknown} review
 * @property {() => unknown} leave
 */

class GameScreen {
  #life = new AbortController();

  #board = new Board();
  #log = new Log();
  #announcer = new Announcer();
  #notices = new Notices(this.#board, this.#announcer);
  #prompt = new Prompt((event, typed) => this.#hands.roll(event, typed));
  element = html('main', { class: 'game', onpointerup: wakeSounds, onkeydown: wakeSounds });
  #around;
  #extras;
  #finale;
  #toolbar;
  #director;
  #hands;
  /** @type {Presence | null} */
  #presence = null;
  #online = true;
  #lastSaid = '';

  /** @param {Surroundings} around */
  constructor(around) {
    const { signal } = this.#life;
    const tools = {
      undo: (/** @type {Event} */ event) => this.#hands.undo(event),
      hint: () => this.#hands.hint(),
      rules: () => around.openRules(),
      menu: () => around.openMenu(),
      dice: () => around.openDice(),
      react: () =>
        this.#react().catch(() => this.#notices.flash(tr('Something went wrong. Try again.'))),
      readPosition: () =>
        this.#view && this.#notices.flash(positionInWords(this.#view), { long: true }),
    };
    this.#around = around;
    this.#toolbar = new Toolbar(tools);
    /** @type {import('./playback.js').Stage} */
    const stage = {
      board: this.#board,
      prompt: this.#prompt,
      log: this.#log,
      announcer: this.#announcer,
      notices: this.#notices,
      mine: () => this.#mine,
      place: (view, position) => this.#place(view, position),
      settle: (view, afresh) => this.#settle(view, afresh),
    };
    this.#director = new Director(stage);
    this.#hands = new Hands(stage, around.connection);
    this.#extras = new Extras(this.element, stage, around.connection);
    this.#finale = new Finale(this.element, around);
    this.element.append(
      this.#toolbar.header,
      html('div', { class: 'board-place' }, this.#board.element),
      this.#extras.edges,
      this.#prompt.element,
      this.#finale.element,
      this.#toolbar.buttons,
      this.#notices.element,
      this.#log.element,
      this.#announcer.element,
    );
    const commands = {
      KeyU: tools.undo,
      KeyH: tools.hint,
      KeyS: tools.hint,
      KeyR: tools.rules,
      KeyD: tools.dice,
      KeyM: tools.menu,
      KeyP: tools.readPosition,
    };
    listenToKeys(
      { moves: () => this.#board.moveButtons, prompt: this.#prompt.element, commands },
      signal,
    );
    onLanguage(() => this.#retell(), signal);
    onSettings(() => this.#showRoom(), signal);
    onSettings(() => this.#extras.refresh(), signal);
    keepAwake(signal);
  }

  start() {
    const unsubscribe = this.#around.connection.subscribe((message) => this.#receive(message));
    return () => {
      unsubscribe();
      this.#life.abort();
      this.#hands.close();
      this.#director.stop();
      this.element.remove();
      document.title = tr('Čoveče, ne ljuti se!');
    };
  }

  get #view() {
    return this.#hands.latest;
  }

  get #mine() {
    return this.#around.connection.seats();
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === 'view' && message.view.phase !== 'lobby') {
      this.#take(message.view);
    } else if (message.type === 'presence') {
      this.#presence = message.presence;
    } else if (message.type === 'link') {
      this.#online = message.online;
    } else if (message.type === 'reaction' && settings.reactions && this.#view) {
      const words = tr(REACTIONS[message.reaction]);
      this.#notices.bubble(message.colour, words);
      this.#announcer.say(`${nameAmong(this.#view.seats, message.colour)}: ${words}`);
      playSound(message.reaction === 'nudge' ? 'turn' : 'reaction');
    }
    this.#showRoom();
  }

  /** @param {View} view */
  #take(view) {
    if (this.#view?.game !== view.game) {
      // A sleeping phone can miss the lobby between two games.
      this.#hands.heldRoll = -1;
    } else if (view.reset && view.rolls < this.#view.rolls) {
      this.#hands.heldRoll = view.rolls;
      this.#notices.flash(tr('Taken back.'));
    }
    if (view.phase !== 'over') {
      this.#finale.clear();
    }
    this.#hands.latest = view;
    this.#hands.close();
    void this.#director.take(view);
  }

  /**
   * @param {View} view
   * @param {string} position
   */
  #place(view, position) {
    const { pieces, seats } = view;
    const nearest = this.#mine.length === 1 ? this.#mine[0] : undefined;
    this.#board.show({ position, pieces, seats, nearest });
    this.#extras.show(view, position);
  }

  /** What does not wait for the pieces to finish walking. */
  #showRoom() {
    const view = this.#view;
    if (!view) {
      return;
    }
    const mine = this.#mine;
    const canUndo = this.#hands.undoable.length > 0;
    this.#toolbar.show({
      canUndo,
      seated: mine.length > 0,
      shared: mine.length > 1,
      company: hasCompany(view, mine),
      hints: view.hints,
    });
    // A win that is still being played out is not given away by the score.
    if (view.phase !== 'over' || !this.#director.busy) {
      this.#notices.tagCorners(view, mine, this.#presence);
    }
    const notice = companyNotice(view, mine, this.#presence, (...action) =>
      this.#hands.act(...action),
    );
    this.#notices.keep(
      this.#online ? notice : { text: tr('The connection is down. Your seat is waiting for you.') },
    );
    const title = tr('Čoveče, ne ljuti se!');
    document.title = sayingFor(view, mine).ours ? `● ${tr('Your turn')} · ${title}` : title;
  }

  #retell() {
    if (this.#view) {
      this.#log.show(this.#log.rolls, this.#view.seats);
      this.#showRoom();
    }
    if (this.#hands.open) {
      void this.#settle(this.#hands.open, true);
    }
  }

  /**
   * @param {View} view
   * @param {boolean} afresh It was not played out, but simply shown.
   */
  async #settle(view, afresh) {
    await this.#hands.ready();
    if (view !== this.#view || this.#life.signal.aborted) {
      return;
    }
    const saying = sayingFor(view, this.#mine);
    const turnHasPassed = view.phase === 'roll' && saying.colour !== this.#director.thrower;
    this.#hands.open = view;
    this.#place(view, view.position);
    this.#board.light(saying.colour);
    this.#prompt.say(saying);
    this.#showRoom();
    if (turnHasPassed) {
      this.#prompt.die.show(null);
    }
    // A view that only brings a proposal or a stand-in has nothing new to tell.
    const said = [view.rolls, view.phase, saying.colour].join();
    if (said !== this.#lastSaid) {
      this.#lastSaid = said;
      this.#announcer.say(sayingInWords(saying));
      if (turnHasPassed && saying.ours && !afresh) {
        playSound('turn');
      }
    }
    if (saying.ours && view.phase === 'move' && view.turn) {
      await this.#hands.offerMoves(view, view.turn);
    } else if (view.phase === 'over') {
      this.#notices.dismiss();
      await this.#finale.show(view, afresh, this.#hands);
    }
  }

  async #react() {
    const seat = this.#view?.turn;
    const missing = seat && !this.#mine.includes(seat) && this.#presence?.seats[seat] === 'away';
    const { openReactions } = await import('./roll_counts.js');
    openReactions(
      this.#around.connection,
      missing ? () => this.#hands.act('stand-in', { seat }) : undefined,
    );
  }
}

/**
 * @param {HTMLElement} root
 * @param {Surroundings} around
 * @returns {() => void} Takes the screen down again.
 */
export function mountGame(root, around) {
  const screen = new GameScreen(around);
  root.replaceChildren(screen.element);
  return screen.start();
}
