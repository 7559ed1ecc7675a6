// A game at this device. Each change is worked out, then stored, and only then shown.

import { Listeners } from '../listeners.js';
import { Moved, Refusal } from '../refusal.js';
import { storedRoom, updateStoredRoom } from '../room_storage.js';
import { keepSave, onSavedElsewhere, readSaves } from './saves.js';
import { gameOf, openSave, peopleIn, recordIn, viewOf } from './views.js';
import * as wasm from './wasm_calls.js';

/** @import { Action, Connection, Message, Roll, UndoPlan, View } from '../../base/types.js' */
/** @import { Save } from './saves.js' */

const ROLLS_KEPT = 200;

/** These mean the same however far the bots have got since they were asked for. */
const INTERRUPTIONS = ['undo', 'end'];

/** @implements {Connection} */
export class LocalConnection {
  #life = new AbortController();
  #listeners = new Listeners();
  /** @type {Roll[]} */
  #rolls = [];
  /** Changes are made one at a time. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #save;
  #botPending;
  /** The rev from which only bots have acted. */
  #botsSince;
  /** The latest. */
  view;

  /**
   * @param {Save} save
   * @param {wasm.Outcome} outcome
   */
  constructor(save, outcome) {
    const { signal } = this.#life;
    this.#save = save;
    this.#botPending = outcome.botPending;
    this.#botsSince = save.rev;
    this.view = viewOf(save, outcome);
    this.#rolls = this.view.log;
    this.#noteCommitment();
    // A tab that was asleep may have missed the news.
    const catchUp = () => this.#unasked(() => this.#catchUp());
    onSavedElsewhere(save.room, catchUp, signal);
    document.addEventListener('visibilitychange', catchUp, { signal });
  }

  /** @param {(message: Message) => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    listener({ type: 'view', view: { ...this.view, log: this.#rolls, reset: true } });
    this.#letBotsPlay();
    return () => void this.#listeners.delete(listener);
  }

  seats() {
    return peopleIn(this.view);
  }

  /** @param {Action} action */
  act({ rev, ...action }) {
    return this.#inTurn(async () => {
      const oldest = INTERRUPTIONS.includes(action.action) ? this.#botsSince : this.view.rev;
      if (rev >= oldest) {
        await this.#change(/** @type {wasm.Action} */ (action));
      }
    });
  }

  /** @param {UndoPlan['kind']} kind */
  async planUndo(kind) {
    const { rev } = this.#save;
    return { ...(await wasm.planUndo(gameOf(this.#save), kind)), rev };
  }

  async hint() {
    const { rev } = this.#save;
    return { ...(await wasm.hint(this.#gameToJudge())), rev };
  }

  /** @param {number} from */
  async chances(from) {
    return (await wasm.chances(this.#gameToJudge(), from)).positions;
  }

  /** It has the secret, so that the game can go on elsewhere with the same dice. */
  async record(game = this.view.game) {
    return recordIn(this.#save, game);
  }

  /**
   * Hands the game over for good. Nothing changes meanwhile, not even by a bot.
   * @param {(game: {record: string, hints: boolean}) => Promise<string>} makeRoom Gives its id.
   * @returns {Promise<string | undefined>} The room, unless another tab changed the game first.
   */
  async moveTo(makeRoom) {
    await this.#inTurn(async () => {
      const { record, hints, rev } = this.#save;
      const movedTo = await makeRoom({ record, hints });
      const save = { ...this.#save, rev: rev + 1, hidden: true, movedTo };
      if (await keepSave(save)) {
        this.#save = save;
        this.close();
      }
    });
    return this.#save.movedTo;
  }

  close() {
    this.#life.abort();
    this.#listeners.clear();
  }

  #gameToJudge() {
    if (!this.#save.hints) {
      throw new Refusal('not_yours');
    }
    return gameOf(this.#save);
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    const done = this.#queue.then(() => (this.#life.signal.aborted ? undefined : work()));
    this.#queue = done.catch(() => undefined);
    return done;
  }

  /**
   * Work that nobody awaits. The game cannot go on without it, so a failure ends the screen.
   * @param {() => Promise<void>} work
   */
  #unasked(work) {
    this.#inTurn(work).catch((error) => {
      this.#listeners.tell({ type: 'gone', error });
      this.close();
    });
  }

  #letBotsPlay() {
    this.#unasked(async () => {
      if (this.#botPending) {
        await this.#change({ action: 'advance' });
      }
    });
  }

  /** @param {wasm.Action} action */
  async #change(action) {
    const { rev, record, earlier } = this.#save;
    const outcome = await wasm.act(gameOf(this.#save), action);
    const save = {
      ...this.#save,
      ...outcome.game,
      rev: rev + 1,
      seen: Date.now(),
      // Bots and forced moves play on as soon as a game is opened, which Back can do.
      hidden: this.#save.hidden && ['advance', 'move'].includes(action.action),
      earlier: action.action === 'rematch' ? [...earlier, record] : earlier,
    };
    if (!(await keepSave(save))) {
      await this.#catchUp();
      return;
    }
    if (action.action !== 'advance') {
      this.#botsSince = save.rev;
    }
    this.#show(save, viewOf(save, outcome), outcome.botPending);
  }

  /** Follows what another tab has stored. */
  async #catchUp() {
    const [save] = await readSaves(this.#save.room);
    if (!save || (save.rev === this.#save.rev && save.record === this.#save.record)) {
      return;
    }
    if (save.movedTo) {
      this.#listeners.tell({ type: 'gone', error: new Moved(save.movedTo) });
      this.close();
      return;
    }
    const outcome = await openSave(save);
    const view = viewOf(save, outcome);
    const added = view.log.filter(({ roll }) => roll > this.view.rolls);
    const follows =
      save.record.startsWith(this.#save.record.trimEnd()) &&
      this.view.rolls + added.length === view.rolls;
    this.#botsSince = save.rev;
    this.#show(
      save,
      { ...view, log: follows ? added : view.log, reset: !follows },
      outcome.botPending,
    );
  }

  /**
   * @param {Save} save
   * @param {View} view
   * @param {boolean} botPending
   */
  #show(save, view, botPending) {
    this.#save = save;
    this.#botPending = botPending;
    this.#rolls = [...(view.reset ? [] : this.#rolls), ...view.log].slice(-ROLLS_KEPT);
    this.view = view;
    this.#noteCommitment();
    this.#listeners.tell({ type: 'view', view });
    this.#letBotsPlay();
  }

  /** What "Check the dice" tests the game against. */
  #noteCommitment() {
    const { room, game, commit, rolls, die } = this.view;
    if (commit && !storedRoom(room).dice[game]) {
      const late = rolls > 0 || die !== null;
      updateStoredRoom(room, (stored) => (stored.dice[game] = { commit, salts: [], late }));
    }
  }
}
