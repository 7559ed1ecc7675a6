// What a room tells this device. Views arrive as answers, events and polls; they leave in order,
// once each, and only when it is known whose seats they show.

import { isBigScreen } from '../../app/environment.js';
import { Listeners } from '../listeners.js';
import { updateStoredRoom } from '../room_storage.js';
import { forgetLaterGames, noteCommitment } from './commitments.js';
import { EventStream } from './event_stream.js';
import { ExtraPresence } from './extra_presence.js';
import { Identity } from './identity.js';
import { request } from './request.js';

/** @import { Message, Presence, Roll, View } from '../../base/types.js' */

/** @typedef {Pick<View, 'rev' | 'stamp' | 'rolls'> & {history: number}} Mark What a view follows. */

const ROLLS_KEPT = 200;
/** How long after an action's answer its event may come. */
const EVENT_WAIT_MS = 300;

/**
 * Whether the server has lost the state that `view` was asked to follow, as with a restored backup.
 * @param {View} view
 * @param {Mark} mark
 */
function contradicts({ rev, stamp, base }, mark) {
  if (rev <= mark.rev) {
    return rev < mark.rev || stamp !== mark.stamp;
  }
  // Until the first roll, the set-up and the rolls for who starts still change the position.
  return base !== undefined && mark.rolls > 0 && !mark.stamp?.startsWith(base);
}

export class RoomFeed {
  #life = new AbortController();
  #listeners = new Listeners();
  /** @type {Roll[]} */
  #rolls;
  #online = true;
  /** The lobby's last view, while the start of its game is being told. @type {View | null} */
  #endingLobby = null;
  /** Rises when the server turns out to have lost what we had seen. */
  #history = 0;
  /** @type {Promise<unknown>} */
  #taking = Promise.resolve();
  /** @type {string | undefined} */
  #streamBearer;
  #extraPresence;
  stream;
  view;
  identity;
  /** @type {Presence | null} */
  presence = null;

  /**
   * @param {View} view With its log.
   * @param {Identity} identity
   */
  constructor(view, identity) {
    const { signal } = this.#life;
    this.view = view;
    this.identity = identity;
    this.#rolls = view.log.slice(-ROLLS_KEPT);
    this.#extraPresence = new ExtraPresence(() => this.view, signal);
    this.stream = new EventStream(
      {
        open: () => this.#openStream(),
        poll: () => this.refresh(),
        isInPlay: () => !this.view.days && !['lobby', 'over'].includes(this.view.phase),
        link: (online) => this.#link(online),
        gone: (error) => {
          this.#listeners.tell({ type: 'gone', error: /** @type {Error} */ (error) });
          this.close();
        },
      },
      signal,
    );
    noteCommitment(view);
    this.stream.restart();
    this.#showPresence();
  }

  /** @param {(message: Message) => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    if (this.#endingLobby) {
      // The screen that a start brings up gets the board as it was laid, and plays the start out.
      listener({ type: 'view', view: { ...this.#endingLobby, phase: 'roll', reset: true } });
      listener({ type: 'view', view: this.view });
    } else {
      listener({ type: 'view', view: { ...this.view, log: this.#rolls, reset: true } });
    }
    if (this.presence) {
      listener({ type: 'presence', presence: this.presence });
    }
    if (!this.#online) {
      listener({ type: 'link', online: false });
    }
    return () => void this.#listeners.delete(listener);
  }

  close() {
    this.#life.abort();
    this.#listeners.clear();
  }

  /** @returns {Mark} To be made before a request, and given to `takeAnswer` with its answer. */
  mark({ rev, stamp, rolls } = this.view) {
    return { rev, stamp, rolls, history: this.#history };
  }

  /** @returns {Promise<boolean>} Whether there was a change. */
  async refresh() {
    const mark = this.mark();
    const { presence, ...view } = await this.#fetch(`since=${mark.rev}&presence=1`, true);
    const isNew = await this.#take(view, mark);
    this.#takePresence(presence);
    return isNew;
  }

  /** Call this when the device has a new key. */
  identifyAgain() {
    return this.#inTurn(async () => {
      this.identity = await Identity.in(this.view);
      this.#showPresence();
      this.#listeners.tell({ type: 'me' });
    });
  }

  /**
   * @param {View} answer An action's. A lean one only names its view, which the stream brings.
   * @param {Mark} mark
   */
  async takeAnswer(answer, mark) {
    if (answer.phase) {
      await this.#take(answer, mark);
    } else if (!(await this.#reaches(answer.rev))) {
      // The action has counted, and the polls tell of a line that is down.
      await this.refresh().catch(() => undefined);
    }
  }

  /**
   * @param {number} rev
   * @returns {Promise<boolean>} Whether the view gets that far in time.
   */
  #reaches(rev) {
    return new Promise((resolve) => {
      const check = () => this.view.rev >= rev && resolve(true);
      this.#listeners.add(check);
      setTimeout(() => {
        this.#listeners.delete(check);
        resolve(false);
      }, EVENT_WAIT_MS);
      check();
    });
  }

  /**
   * @param {View} view Its log may overlap what came another way. At the mark's rev it may be brief.
   * @param {Mark} mark
   * @returns {Promise<boolean>} Whether it was new.
   */
  #take(view, mark) {
    return this.#inTurn(async () => {
      if (mark.history !== this.#history) {
        return false;
      }
      if (contradicts(view, mark)) {
        await this.#startOver();
        return true;
      }
      if (view.rev <= this.view.rev) {
        return false;
      }
      if (view.roster !== this.identity.me.roster) {
        this.identity = await Identity.in(view);
      }
      const isUntold = view.news && view.news.rev > this.view.rev;
      this.#adopt({ ...view, news: isUntold ? view.news : undefined });
      return true;
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const done = this.#taking.then(work);
    this.#taking = done.catch(() => undefined);
    return done;
  }

  /** @param {string} query */
  #fetch(query, lean = false) {
    const token = this.identity.bearer(this.view);
    return request(`rooms/${this.view.room}?${query}`, { token, lean, urgent: true });
  }

  async #startOver() {
    const view = await this.#fetch('since=0');
    // Whoever the backup does not know has not been signed out.
    updateStoredRoom(view.room, (stored) => delete stored.me);
    this.identity = await Identity.in(view);
    this.#history++;
    forgetLaterGames(view);
    this.#adopt({ ...view, reset: true, news: undefined });
    this.#listeners.tell({ type: 'restored' });
    this.stream.restart();
  }

  /** @param {View} view */
  #adopt(view) {
    const known = view.reset ? [] : this.#rolls;
    const lastKnown = known.at(-1)?.roll ?? 0;
    const log = view.log.filter(({ roll }) => roll > lastKnown);
    this.#rolls = [...known, ...log].slice(-ROLLS_KEPT);
    this.#endingLobby = this.view.phase === 'lobby' && view.phase !== 'lobby' ? this.view : null;
    this.view = { ...view, log };
    noteCommitment(view);
    this.#listeners.tell({ type: 'view', view: this.view });
    this.#endingLobby = null;
    this.#showPresence();
  }

  #showPresence() {
    if (this.#streamBearer !== this.identity.bearer(this.view)) {
      this.stream.restart();
    }
    this.#extraPresence.update(this.identity.seatedKeys(this.view).slice(1));
  }

  /** @returns {import('./event_stream.js').Source} */
  #openStream() {
    let mark = this.mark();
    this.#streamBearer = this.identity.bearer(this.view);
    return {
      path: `rooms/${this.view.room}/events?since=${mark.rev}${isBigScreen() ? '&big_screen=1' : ''}`,
      token: this.#streamBearer,
      hear: async (name, data) => {
        if (!('rev' in data)) {
          this.#hearPassing(name, data);
          return false;
        }
        const before = mark;
        mark = { ...this.mark(data), history: before.history };
        return this.#take(data, before);
      },
    };
  }

  /**
   * @param {string} name
   * @param {any} data
   */
  #hearPassing(name, data) {
    if (name === 'presence') {
      this.#takePresence(data);
    } else if (name === 'reaction' || name === 'spectator_reaction') {
      this.#listeners.tell({ ...data, type: name });
    }
  }

  /** @param {Presence} presence */
  #takePresence(presence) {
    // A proxy may hand over an event long after a poll has overtaken it.
    if (this.stream.isLagging && presence.now < (this.presence?.now ?? 0)) {
      return;
    }
    const withoutTime = (/** @type {Presence | null} */ one) =>
      JSON.stringify({ ...one, now: 0, ahead: 0 });
    const hasChanged = withoutTime(presence) !== withoutTime(this.presence);
    this.presence = { ...presence, ahead: presence.now - Date.now() };
    if (hasChanged) {
      this.#listeners.tell({ type: 'presence', presence: this.presence });
    }
  }

  /** @param {boolean} online */
  #link(online) {
    if (online !== this.#online) {
      this.#online = online;
      this.#listeners.tell({ type: 'link', online });
    }
  }
}
