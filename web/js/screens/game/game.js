// The game screen. It joins the parts, and shows what a view asks of them.

import { onLanguage, tr } from '../../app/language.js';
import { timing } from '../../app/pace.js';
import { onSettings, settings } from '../../app/settings.js';
import { laterAtHand, loadLater } from '../../backend/later_files.js';
import { isForSix } from '../../base/colours.js';
import { html } from '../../base/dom.js';
import { Board } from '../../board/board.js';
import { attempt } from '../../ui/errors.js';
import { playSound } from '../../ui/sounds.js';
import { withLater } from '../load_later.js';
import { Announcer } from './announcer.js';
import { Dice } from './dice.js';
import { EndCardSlot } from './end_slot.js';
import { hurryOnTap } from './hurry.js';
import { Input } from './input.js';
import { listenToKeys } from './keyboard.js';
import { Lessons } from './lessons.js';
import { Log } from './log.js';
import { Notices } from './notices.js';
import { overlaysOnDemand } from './overlays_slot.js';
import { Playback } from './playback.js';
import { Players } from './players.js';
import { Prompt } from './prompt.js';
import { hasRemotePlayers, promptFor } from './prompt_text.js';
import { actsAtDevice, autoChanges, autoNotice, switchAuto } from './roll_for_me.js';
import { promptSpoken } from './spoken_text.js';
import { Toolbar } from './toolbar.js';
import { progressOf, undoLabel, undoneInWords } from './undo_text.js';

/** @import { OpenGame } from '../../backend/index.js' */
/** @import { Message, View } from '../../base/types.js' */
/** @import { Notice } from '../../ui/notice.js' */
/** @import { Companion, Stage } from '../big_screen/companion.js' */
/** @import { NextGame } from './end_card.js' */
/** @import { GameParts } from './playback.js' */
/** @import { Act } from './proposals.js' */
/** @import { RoomNotices } from './room_notices.js' */

const CLOCK_TICK_MS = 1000;

/**
 * @typedef {object} GameContext
 * @property {OpenGame} connection
 * @property {(parts: GameParts, act: Act, redraw: () => void) => RoomNotices | undefined} roomNotices
 * @property {(stage: Stage) => Companion | undefined} companion
 * @property {View} [ended] A finished game to show, though its room is in the next lobby.
 * @property {() => NextGame} [nextGame] In a room.
 * @property {() => unknown} openMenu
 * @property {() => unknown} openRules
 * @property {() => unknown} openDice
 * @property {() => unknown} checkDice
 * @property {(game: number) => unknown} review
 * @property {() => unknown} leave
 */

/**
 * @param {HTMLElement} announcements
 * @param {AbortSignal} signal
 */
function speakIfWanted(announcements, signal) {
  const start = attempt(
    async () => settings.speech && (await loadLater()).speakAlong(announcements, signal),
  );
  onSettings(start, signal);
  void start();
}

class GameScreen {
  #life = new AbortController();

  #players = new Players(this.#life.signal);
  /** @type {Board} */
  #board = new Board({
    timing,
    playSound,
    lit: (colour) => this.#players.light([colour]),
    captured: (roll, at) => {
      this.#players.showCapture(roll);
      laterAtHand?.shout(this.#board, this.#view?.seats ?? {}, roll, at);
    },
  });
  #log = new Log();
  #announcer = new Announcer(this.#life.signal);
  #notices = new Notices(this.#board, this.#announcer);
  #prompt = new Prompt((event, realDie) => this.#input.roll(event, realDie));
  #dice = new Dice(this.#board, this.#prompt.die, () => this.#mine);
  element = html('main', { class: 'game' });
  #lessons = new Lessons(this.element, this.#board, this.#notices, () => this.#mine);
  #context;
  #showOverlays;
  #endCard;
  #toolbar;
  #playback;
  #input;
  /** Absent in a game at this device alone. */
  #room;
  #companion;
  #lastSaid = '';

  /** @param {GameContext} context */
  constructor(context) {
    const { signal } = this.#life;
    const tools = {
      undo: (/** @type {Event} */ event) => this.#input.undo(event),
      hint: () => this.#input.hint(),
      rules: () => context.openRules(),
      menu: () => context.openMenu(),
      dice: () => context.openDice(),
      react: () => this.#room?.react(),
      readPosition: withLater(({ positionFor }) => {
        this.#notices.flash(this.#view ? positionFor(this.#view, this.#mine) : '', { long: true });
      }),
    };
    this.#context = context;
    this.#toolbar = new Toolbar(tools);
    /** @type {GameParts} */
    const parts = {
      board: this.#board,
      players: this.#players,
      prompt: this.#prompt,
      dice: this.#dice,
      log: this.#log,
      announcer: this.#announcer,
      notices: this.#notices,
      lessons: this.#lessons,
      mine: () => this.#mine,
      place: (view, position) => this.#place(view, position),
      replayMissed: (view, isOvertaken) => this.#room?.replayMissed(view, isOvertaken),
      caughtUp: (view, afresh) => this.#caughtUp(view, afresh),
    };
    this.#board.element.append(this.#players.element);
    this.#playback = new Playback(parts);
    this.#input = new Input(parts, context.connection);
    hurryOnTap(this.element, this.#playback, this.#input);
    this.#room = context.roomNotices(
      parts,
      (...action) => this.#input.act(...action),
      () => this.#showRoom(),
    );
    this.#showOverlays = overlaysOnDemand(this.element, parts, context.connection, signal);
    this.#endCard = new EndCardSlot(this.element, this.#board, context);
    this.element.append(
      this.#toolbar.header,
      html('div', { class: 'board-place' }, this.#board.element),
      this.#prompt.element,
      this.#endCard.element,
      this.#toolbar.buttons,
      this.#notices.element,
      this.#log.element,
      this.#announcer.element,
    );
    this.#companion = context.companion({
      screen: this.element,
      headerSlot: this.#toolbar.headerSlot,
      board: this.#board,
      redraw: () => this.#showRoom(),
    });
    const commands = {
      KeyA: attempt(() => switchAuto(context.connection)),
      KeyU: tools.undo,
      KeyY: () => this.#input.redo(),
      KeyH: tools.hint,
      KeyS: tools.hint,
      KeyR: tools.rules,
      KeyD: tools.dice,
      KeyM: tools.menu,
      KeyP: tools.readPosition,
    };
    listenToKeys({ board: this.#board, prompt: this.#prompt, commands }, signal);
    document.addEventListener('visibilitychange', () => this.#lookAgain(), { signal });
    autoChanges.addEventListener('change', () => this.#redrawText(), { signal });
    onLanguage(() => this.#redrawText(), signal);
    onSettings(() => this.#showRoom(), signal);
    speakIfWanted(this.#announcer.element, signal);
  }

  start() {
    if (this.#context.ended) {
      this.#take(this.#context.ended);
    }
    const unsubscribe = this.#context.connection.subscribe((message) => this.#receive(message));
    const clock = setInterval(() => this.#view?.deadline && this.#tagCorners(), CLOCK_TICK_MS);
    return () => {
      clearInterval(clock);
      unsubscribe();
      this.#life.abort();
      this.#input.close();
      this.#playback.stop();
      this.element.remove();
      document.title = tr('Čoveče, ne ljuti se!');
    };
  }

  get #view() {
    return this.#input.latest;
  }

  get #mine() {
    return this.#context.connection.seats();
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === 'view' && message.view.phase !== 'lobby') {
      this.#take(message.view);
    } else if (message.type === 'me') {
      this.#redrawText();
    }
    this.#room?.hear(message);
    this.#showRoom();
  }

  /** Coming back to a page that was left open is like opening it. */
  #lookAgain() {
    if (this.#view && !document.hidden && this.#room?.hasUnseenRolls) {
      this.#receive({ type: 'view', view: { ...this.#view, log: this.#log.rolls, reset: true } });
    } else if (this.#input.open && actsAtDevice(this.#context.connection, this.#input.open)) {
      this.#redrawText();
    }
  }

  /** @param {View} view */
  #take(view) {
    if (this.#view?.game !== view.game) {
      // A sleeping phone can miss the lobby between two games.
      this.#input.refusedRoll = -1;
    } else if (view.reset && !view.redoable && progressOf(view) < progressOf(this.#view)) {
      this.#notices.flash(undoneInWords(view));
    }
    if (view.phase !== 'over') {
      this.#endCard.clear();
    }
    this.#input.latest = view;
    this.#input.close();
    void this.#playback.take(view);
  }

  /**
   * @param {View} view
   * @param {string} position
   */
  #place(view, position) {
    const { rules, pieces } = view;
    const nearest = this.#mine.length === 1 ? this.#mine[0] : undefined;
    this.#board.show({ position, rules, pieces, names: {}, nearest });
    this.#players.show(view, this.#board.geometry);
    this.element.classList.toggle('for-six', isForSix(rules));
    this.#showOverlays(view, position);
  }

  /** What does not wait for the pieces to finish walking. */
  #showRoom() {
    const view = this.#view;
    if (!view) {
      return;
    }
    const mine = this.#mine;
    const canUndo = this.#input.undoable.length > 0;
    this.element.classList.toggle('watched', mine.length === 0);
    this.element.classList.toggle('undoable', canUndo);
    this.#toolbar.show({
      canUndo,
      seated: mine.length > 0,
      shared: mine.length > 1,
      remote: hasRemotePlayers(view, mine),
      hints: view.hints,
      undo: undoLabel(view),
      isOver: view.phase === 'over',
    });
    this.#tagCorners();
    this.#companion?.update();
    const notice = this.#room
      ? (this.#room.notice ?? this.#companion?.notice)
      : this.#redoNotice(view);
    this.#notices.keep(notice ?? autoNotice(this.#context.connection, this.#input.open));
    const title = tr('Čoveče, ne ljuti se!');
    document.title = promptFor(view, mine).ours ? `● ${tr('Your turn')} · ${title}` : title;
  }

  #tagCorners() {
    const view = this.#view;
    const { presence = null, timeLeft = '' } = this.#room ?? {};
    // A win that is still being played out is not given away by the score.
    if (view && (view.phase !== 'over' || !this.#playback.busy)) {
      this.#notices.tagCorners(view, this.#mine, presence, timeLeft);
    }
  }

  /**
   * @param {View} view
   * @returns {Notice | null}
   */
  #redoNotice(view) {
    const redo = () => this.#input.redo();
    return view.redoable
      ? { text: undoneInWords(view), answers: [[tr('Redo'), redo]], optional: true }
      : null;
  }

  #redrawText() {
    if (this.#view) {
      this.#log.show(this.#log.rolls, this.#view.seats);
      this.#players.redraw();
      this.#showRoom();
    }
    if (this.#input.open) {
      void this.#caughtUp(this.#input.open, true);
    }
  }

  /**
   * @param {View} view
   * @param {boolean} afresh It was not played out, but simply shown.
   */
  async #caughtUp(view, afresh) {
    await this.#input.ready();
    if (view !== this.#view || this.#life.signal.aborted) {
      return;
    }
    const text = promptFor(view, this.#mine);
    const turnHasPassed = view.phase === 'roll' && text.colour !== this.#playback.thrower;
    this.#input.open = view;
    this.#place(view, view.position);
    this.#board.light(text.colour);
    this.#prompt.say(text);
    this.#showRoom();
    if (turnHasPassed) {
      this.#dice.pickUp();
    }
    if (this.#lastSaid === '' && document.activeElement?.matches('body, h1')) {
      this.#input.focusDie();
    }
    // A view that only brings a proposal or a stand-in has nothing new to tell.
    const said = [view.rolls, view.phase, text.colour].join();
    if (said !== this.#lastSaid) {
      this.#lastSaid = said;
      this.#announcer.say(promptSpoken(view, text, !afresh && !turnHasPassed), 'prompt');
      if (turnHasPassed && text.ours && !afresh) {
        playSound('turn');
      }
    }
    this.#lessons.prompted(view, text);
    const isAuto = () => actsAtDevice(this.#context.connection, view);
    const mover = view.mover ?? view.turn;
    if (text.ours && view.phase === 'move' && mover) {
      laterAtHand?.hush(this.#board);
      const offering = this.#input.offerMoves(view, mover, isAuto());
      this.#companion?.showOwnChoices?.(view, mover);
      await offering;
    } else if (view.phase === 'move' && mover) {
      this.#companion?.showOthersChoices?.(view, mover);
    } else if (text.asks === 'roll' && isAuto()) {
      await this.#input.rollUnasked(view, isAuto);
    } else if (view.phase === 'over') {
      this.#notices.dismiss();
      this.#board.marks.clear();
      this.#players.light(view.winners, 'cheer');
      await this.#endCard.show(view, afresh, this.#input);
    }
  }
}

/**
 * @param {HTMLElement} root
 * @param {GameContext} context
 * @returns {() => void} Takes the screen down again.
 */
export function mountGame(root, context) {
  const screen = new GameScreen(context);
  root.replaceChildren(screen.element);
  return screen.start();
}
