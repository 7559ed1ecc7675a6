// A game on the server. Views arrive as answers, events and polls; they leave in order, once each.

import { byColour } from '../../base/colours.js';
import { isRefusal } from '../refusal.js';
import { listRoom, storedRoom, updateStoredRoom } from '../room_storage.js';
import { EventStream } from './event_stream.js';
import { ExtraPresence } from './extra_presence.js';
import { request, requestWithRetries } from './request.js';
import {
  claimsIn,
  heldSeats,
  needsSalt,
  noteCommitment,
  packSeats,
  sendJoin,
  takeSeat,
  unpackSeats,
} from './seats.js';

/** @import { Action, Colour, Connection, Message, Presence, Reaction, Roll, View } from '../../base/types.js' */

const ROLLS_KEPT = 200;
const HOSTS_ACTIONS = ['start', 'configure'];

/** @implements {Connection} */
export class HttpConnection {
  #life = new AbortController();
  /** @type {Set<(message: Message) => void>} */
  #listeners = new Set();
  /** @type {Roll[]} */
  #rolls = [];
  #online = true;
  #joining = false;
  /** The lobby's last view, while the start of its game is being told. @type {View | null} */
  #endingLobby = null;
  #path;
  #stream;
  #extraPresence = new ExtraPresence(() => this.view, this.#life.signal);
  /** The latest. */
  view;
  /** @type {Presence | null} */
  presence = null;

  /** @param {View} view With its log. */
  constructor(view) {
    this.view = view;
    this.#rolls = view.log.slice(-ROLLS_KEPT);
    this.#path = `rooms/${view.room}`;
    this.#stream = new EventStream(
      {
        source: () => ({
          path: `${this.#path}/events?since=${this.view.rev}`,
          token: this.#token(),
        }),
        event: (name, data) => this.#hear(name, data),
        poll: () => this.#refresh(),
        link: (online) => this.#link(online),
        gone: (error) => {
          this.#tell({ type: 'gone', error });
          this.close();
        },
        refused: (token) => this.#dropToken(token),
      },
      this.#life.signal,
    );
    noteCommitment(view);
    this.#stream.restart();
    this.#extraPresence.update();
    void this.#retryJoins();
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

  seats() {
    return heldSeats(this.view);
  }

  isHost() {
    return (
      Boolean(storedRoom(this.view.room).host) ||
      this.seats().some((colour) => this.view.seats[colour]?.host)
    );
  }

  /**
   * @param {Action} action
   * @param {Colour} [seat]
   */
  async act(action, seat) {
    const host = HOSTS_ACTIONS.includes(action.action)
      ? storedRoom(this.view.room).host
      : undefined;
    try {
      this.#take(
        await requestWithRetries(`${this.#path}/actions`, {
          body: action,
          token: host ?? this.#token(seat),
        }),
      );
    } catch (error) {
      if (!isRefusal(error, 'stale')) {
        throw error;
      }
      // Someone was quicker, or it was our own first try that counted.
      await this.#refresh();
    }
    if (['roll', 'start', 'rematch'].includes(action.action)) {
      listRoom(this.view.room, true);
    }
    if (action.action === 'leave' && seat && this.view.seats[seat]?.name === null) {
      updateStoredRoom(this.view.room, (stored) => delete stored.seats[seat]);
      this.#stream.restart();
    }
  }

  /** @param {Reaction} reaction */
  react(reaction) {
    // One that gets lost is not worth an error.
    request(`${this.#path}/reactions`, { body: { reaction }, token: this.#token() }).catch(
      () => undefined,
    );
  }

  /** @param {string} kind */
  planUndo(kind) {
    return request(`${this.#path}/undo?kind=${kind}&seats=${this.seats().join()}`);
  }

  hint() {
    return request(`${this.#path}/hint`);
  }

  /** @param {number} from */
  async chances(from) {
    return (await request(`${this.#path}/chances?from=${from}`)).positions;
  }

  /** @param {number} [game] */
  record(game = this.view.game) {
    return requestWithRetries(`${this.#path}/record?game=${game}`, { asText: true });
  }

  /**
   * @param {Colour} colour
   * @param {string} name
   */
  async join(colour, name) {
    await this.#whileSeating(() => takeSeat(this.view, colour, name));
    // The view that tells of the join may have come before its answer made the seat ours.
    if (this.view.phase !== 'lobby') {
      this.#tell({ type: 'view', view: { ...this.view, log: this.#rolls, reset: true } });
    }
  }

  packSeats() {
    return packSeats(this.view);
  }

  /** @param {string} packed From packSeats at another device. */
  async unpackSeats(packed) {
    await this.#whileSeating(() => unpackSeats(this.view, packed));
  }

  close() {
    this.#life.abort();
    this.#listeners.clear();
  }

  /** @param {Colour} [seat] */
  #token(seat = this.seats()[0]) {
    const { seats, host } = storedRoom(this.view.room);
    return seats[seat]?.token ?? host;
  }

  /** @param {string} token */
  #dropToken(token) {
    updateStoredRoom(this.view.room, (stored) => {
      const claim = byColour(stored.seats).find(([, held]) => held.token === token)?.[1];
      if (claim) {
        delete claim.token;
      } else {
        delete stored.host;
      }
    });
  }

  /** @param {() => Promise<void>} join */
  async #whileSeating(join) {
    const token = this.#token();
    this.#joining = true;
    try {
      await join();
    } finally {
      this.#joining = false;
    }
    if (token !== this.#token()) {
      this.#stream.restart();
    }
    this.#extraPresence.update();
    await this.#refresh();
  }

  /** Repeats the joins that were never answered, and sends a rematch its new salts. */
  async #retryJoins() {
    const { view } = this;
    const pending = claimsIn(view).filter(
      ([colour, { token }]) => !token || needsSalt(view, colour),
    );
    if (pending.length === 0 || this.#joining) {
      return;
    }
    const joinAll = async () => {
      for (const [colour, claim] of pending) {
        await sendJoin(view, colour, claim);
      }
    };
    // The next view brings another try.
    await this.#whileSeating(joinAll).catch(() => undefined);
  }

  async #refresh() {
    this.#take(await request(`${this.#path}?since=${this.view.rev}`, { token: this.#token() }));
  }

  /**
   * @param {string} name
   * @param {any} data
   */
  #hear(name, data) {
    if (name === 'presence') {
      this.presence = data;
      this.#tell({ type: 'presence', presence: data });
    } else if (name === 'reaction') {
      this.#tell({ type: 'reaction', colour: data.colour, reaction: data.reaction });
    } else if ('rev' in data) {
      this.#take(data);
    }
  }

  /** @param {View} view Its log may overlap what came another way. */
  #take(view) {
    if (view.rev <= this.view.rev) {
      return;
    }
    const known = view.reset ? [] : this.#rolls;
    const lastKnown = known.at(-1)?.roll ?? 0;
    const log = view.log.filter(({ roll }) => roll > lastKnown);
    this.#rolls = [...known, ...log].slice(-ROLLS_KEPT);
    this.#endingLobby = this.view.phase === 'lobby' && view.phase !== 'lobby' ? this.view : null;
    this.view = { ...view, log };
    noteCommitment(view);
    this.#tell({ type: 'view', view: this.view });
    this.#endingLobby = null;
    this.#extraPresence.update();
    void this.#retryJoins();
  }

  /** @param {boolean} online */
  #link(online) {
    if (online !== this.#online) {
      this.#online = online;
      this.#tell({ type: 'link', online });
    }
  }

  /** @param {Message} message */
  #tell(message) {
    // Whoever subscribes on hearing this has been given it already.
    for (const listener of [...this.#listeners]) {
      if (this.#listeners.has(listener)) {
        listener(message);
      }
    }
  }
}
