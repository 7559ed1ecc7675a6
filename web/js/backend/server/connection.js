// A room on the server: who this device is there, and what it can do.

import { isRefusal, Refusal } from '../refusal.js';
import { listRoom, storedRoom } from '../room_storage.js';
import { needsSalt, saltFor } from './commitments.js';
import { seatsOf } from './identity.js';
import { addKey, dropKey, keepInCookie, keysOf, makeKey } from './keys.js';
import { request, requestWithRetries } from './request.js';
import { RoomFeed } from './room_feed.js';

/** @import { League } from '../../base/league_types.js' */
/** @import { Action, Colour, Connection, Message, Reaction, View } from '../../base/types.js' */
/** @import { Identity } from './identity.js' */

const HOSTS_ACTIONS = ['start', 'configure', 'free', 'name'];
/** The server shows typing for ten seconds. */
const TYPING_EVERY_MS = 5000;
/** So that the end of our typing does not hide another's. */
const TYPIST = Math.ceil(Math.random() * 1e9);
/** What can be sent as a bearer. */
const KEY_FORM = /^[!-~]{1,256}$/;

/** @implements {Connection} */
export class HttpConnection {
  #feed;
  #path;
  /** @type {Promise<void> | undefined} */
  #salting;
  #typedAt = -Infinity;
  /** @type {Promise<unknown> | undefined} */
  #typingSent;
  /** @type {string | undefined} */
  #keyInCookie;
  /** What this device held when it asked for a seat. @type {string | undefined} */
  #heldAtAsking;

  /**
   * @param {View} view With its log.
   * @param {Identity} identity
   */
  constructor(view, identity) {
    this.#feed = new RoomFeed(view, identity);
    this.#path = `rooms/${view.room}`;
    this.#feed.subscribe(({ type }) => (type === 'view' || type === 'me') && this.#keepUp());
  }

  /** The latest. */
  get view() {
    return this.#feed.view;
  }

  get presence() {
    return this.#feed.presence;
  }

  get me() {
    return this.#feed.identity.me;
  }

  /** The person who was at this device until another was admitted in its place. */
  get signedOut() {
    return storedRoom(this.view.room).signedOut;
  }

  /** @returns {'waiting' | 'refused' | 'lapsed' | null} How our request for a seat stands. */
  get asking() {
    if (this.me.request) {
      return this.me.refused ? 'refused' : 'waiting';
    }
    return this.#heldAtAsking === undefined ? null : 'lapsed';
  }

  /** @param {(message: Message) => void} listener */
  subscribe(listener) {
    return this.#feed.subscribe(listener);
  }

  seats() {
    return seatsOf(this.view, this.me.people);
  }

  isHost() {
    return this.me.host;
  }

  /**
   * @param {Action} action
   * @param {Colour} [seat]
   */
  async act(action, seat) {
    const body = { stamp: this.view.stamp, as: seat, ...action };
    const token = this.#bearerFor(action.action, seat);
    // The answer's log follows the action's rev, which need not be that of the latest view.
    const mark = { ...this.#feed.mark(), ...(action.rev !== this.view.rev && { rolls: 0 }) };
    if (action.action === 'ready') {
      // It may start the game, which takes no salt after that.
      await this.#salting;
    }
    try {
      const options = { body, token, urgent: true, lean: this.#feed.stream.isFlowing };
      const answer = requestWithRetries(`${this.#path}/actions`, options);
      await this.#feed.takeAnswer(await this.#feed.stream.expect(answer), mark);
    } catch (error) {
      if (!isRefusal(error, 'stale')) {
        throw error;
      }
      // Someone was quicker, or it was our own first try that counted.
      await this.#feed.refresh();
    }
    if (['roll', 'move', 'start', 'rematch', 'ready'].includes(action.action)) {
      listRoom(this.view.room, true);
    }
  }

  /** @param {Reaction} reaction Needs a seat, or `enter`. */
  react(reaction) {
    void this.#send('reactions', { reaction });
  }

  /** @param {PushSubscriptionJSON & {language: string}} body */
  async subscribeToPushes(body) {
    for (const token of this.#feed.identity.seatedKeys(this.view)) {
      await requestWithRetries(`${this.#path}/push`, { body, token });
    }
  }

  /** Call this at each keystroke of a name. */
  typing() {
    if (performance.now() - this.#typedAt >= TYPING_EVERY_MS) {
      this.#typedAt = performance.now();
      this.#typingSent = this.#send('typing', { typist: TYPIST });
    }
  }

  /** The name is finished, so nobody need wait for it. */
  async endTyping() {
    if (this.#typedAt !== -Infinity) {
      this.#typedAt = -Infinity;
      await this.#typingSent;
      await this.#send('typing', { typist: TYPIST, on: false });
    }
  }

  /**
   * @param {number} [before] Gives the games before that one.
   * @returns {Promise<League>}
   */
  league(before) {
    return requestWithRetries(`${this.#path}/league${before ? `?before=${before}` : ''}`);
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
   * Takes a free seat.
   * @param {Colour} colour
   * @param {string} [name] Not needed for an `open` seat, or by one of the room's people.
   */
  join(colour, name) {
    return this.#comeIn(`seats/${colour}`, { name, salt: saltFor(this.view, colour) });
  }

  /**
   * Asks the players for a seat, or to be a person who has none. `asking` tells how it goes.
   * @param {Colour | number} wanted
   * @param {string} [name] A newcomer's.
   */
  ask(wanted, name) {
    return typeof wanted === 'number'
      ? this.#comeIn('people', { ask: true, person: wanted })
      : this.#comeIn(`seats/${wanted}`, { ask: true, name });
  }

  /** @param {string} name Joins the room's people without a seat. */
  enter(name) {
    return this.#comeIn('people', { name });
  }

  /** The fragment of the link that makes another device the people at this one. */
  ownFragment() {
    return `#${new URLSearchParams(this.#feed.identity.keys.map((key) => ['key', key]))}`;
  }

  /** @param {string[]} keys From someone's own link. */
  async adoptKeys(keys) {
    const { room } = this.view;
    const had = keysOf(room);
    keys.filter((key) => KEY_FORM.test(key)).forEach((key) => addKey(room, key));
    await this.#feed.identifyAgain();
    const unknown = keys.filter((key) => !this.#feed.identity.keys.includes(key));
    if (unknown.length > 0) {
      unknown.filter((key) => !had.includes(key)).forEach((key) => dropKey(room, key));
      await this.#feed.identifyAgain();
      throw new Refusal('bad_link');
    }
  }

  close() {
    this.#feed.close();
  }

  /**
   * @param {string} action
   * @param {Colour} [seat]
   */
  #bearerFor(action, seat = this.view.turn ?? undefined) {
    const { identity } = this.#feed;
    const asHost = HOSTS_ACTIONS.includes(action) ? identity.hostBearer : undefined;
    return asHost ?? (seat && identity.keyFor(this.view, seat)) ?? identity.bearer(this.view);
  }

  /**
   * For what is not worth an error if it gets lost.
   * @param {string} route
   * @param {object} body
   */
  #send(route, body) {
    const token = this.#feed.identity.mainKey(this.view);
    return request(`${this.#path}/${route}`, { body, token }).catch(() => undefined);
  }

  /**
   * The key is stored first, so that a lost answer or a reload cannot lock us out.
   * @param {string} route
   * @param {object} fields
   */
  async #comeIn(route, fields) {
    const { room } = this.view;
    const key = this.#feed.identity.mainKey(this.view) ?? keysOf(room)[0] ?? makeKey(room);
    listRoom(room, true);
    const kept = this.#keep(key);
    const token = this.#feed.identity.hostBearer;
    await requestWithRetries(`${this.#path}/${route}`, { body: { ...fields, key }, token });
    await this.#feed.refresh();
    if (!this.#feed.identity.mainKey(this.view)) {
      await this.#feed.identifyAgain();
    }
    await kept;
  }

  /** @param {string} key */
  async #keep(key) {
    if (key !== this.#keyInCookie) {
      this.#keyInCookie = key;
      listRoom(this.view.room);
      await keepInCookie(this.view.room, key);
    }
  }

  /** What follows from each view without anyone's asking. */
  #keepUp() {
    const key = this.#feed.identity.mainKey(this.view);
    if (key && this.me.people.length > 0) {
      void this.#keep(key);
    }
    const held = [...this.seats(), ...this.me.people.map(({ id }) => id)].join();
    if (this.asking === 'waiting') {
      this.#heldAtAsking = held;
    } else if (this.asking === 'refused' || this.#heldAtAsking !== held) {
      this.#heldAtAsking = undefined;
    }
    if (!this.#salting && this.seats().some((colour) => needsSalt(this.view, colour))) {
      // The next view brings another try.
      this.#salting = this.#saltSeats()
        .catch(() => undefined)
        .finally(() => (this.#salting = undefined));
    }
  }

  async #saltSeats() {
    for (const colour of this.seats()) {
      const key = this.#feed.identity.keyFor(this.view, colour);
      const salt = key && saltFor(this.view, colour);
      if (salt) {
        await requestWithRetries(`${this.#path}/seats/${colour}`, { body: { key, salt } });
      }
    }
    await this.#feed.refresh();
  }
}
