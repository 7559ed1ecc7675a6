// Who this device is in a room, as the server knows its keys. Names play no part in it.

import { byColour } from '../../base/colours.js';
import { storedRoom, updateStoredRoom } from '../room_storage.js';
import { keysOf } from './keys.js';
import { request } from './request.js';

/** @import { Colour, Me, Person, View } from '../../base/types.js' */

/** @typedef {Me & {bearer: string, isKey: boolean}} Known The server's answer about one bearer. */

/**
 * @param {View} view
 * @param {Person[]} people
 */
export const seatsOf = ({ seats }, people) =>
  byColour(seats).flatMap(([colour, { person }]) =>
    people.some(({ id }) => id === person) ? [colour] : [],
  );

export class Identity {
  #known;
  /** All the bearers as one. @type {Me} */
  me;

  /**
   * @param {Known[]} known
   * @param {number} roster
   */
  constructor(known, roster) {
    const { request, refused } = known.find((one) => one.request) ?? {};
    this.#known = known;
    this.me = {
      roster: Math.min(...known.map((one) => one.roster ?? roster), roster),
      people: known.flatMap(({ people }) => people),
      host: known.some(({ host }) => host),
      request,
      refused,
    };
  }

  /**
   * Asks the server, and notes the answer for the list of games.
   * @param {View} view
   */
  static async in({ room, roster = 0 }) {
    /** @type {(bearer: string, isKey: boolean) => Promise<Known>} */
    const ask = async (bearer, isKey) => ({
      ...(await request(`rooms/${room}/me`, { token: bearer, urgent: true })),
      bearer,
      isKey,
    });
    const known = await Promise.all(keysOf(room).map((key) => ask(key, true)));
    const { host } = storedRoom(room);
    if (host && !known.some((one) => one.host)) {
      known.push(await ask(host, false));
    }
    const identity = new Identity(known, roster);
    if (known.length > 0) {
      identity.#store(room);
    }
    return identity;
  }

  /** @param {string} room */
  #store(room) {
    const isOurs = (/** @type {Person} */ { id }) => this.me.people.some((one) => one.id === id);
    updateStoredRoom(room, (stored) => {
      const before = [...(stored.me?.people ?? []), stored.signedOut ?? []].flat();
      const hasNewPerson = this.me.people.some(({ id }) => !before.some((one) => one.id === id));
      stored.signedOut = hasNewPerson ? undefined : before.find((person) => !isOurs(person));
      stored.me = this.me;
    });
  }

  /** The keys that are somebody's. */
  get keys() {
    return this.#known.filter(({ people }) => people.length > 0).map(({ bearer }) => bearer);
  }

  /**
   * One for each person or group of people at this device that has a seat.
   * @param {View} view
   */
  seatedKeys(view) {
    const seated = this.#known.filter(({ people }) => seatsOf(view, people).length > 0);
    return seated.map(({ bearer }) => bearer);
  }

  /**
   * The key that stands for the device as a whole.
   * @param {View} view
   * @returns {string | undefined}
   */
  mainKey(view) {
    const anyKey = this.#known.find(({ isKey }) => isKey)?.bearer;
    return this.seatedKeys(view)[0] ?? this.keys[0] ?? anyKey;
  }

  /**
   * @param {View} view
   * @param {Colour} colour
   */
  keyFor(view, colour) {
    return this.#known.find(({ people }) => seatsOf(view, people).includes(colour))?.bearer;
  }

  /** A host's key, or the host's token. */
  get hostBearer() {
    return this.#known.find(({ host }) => host)?.bearer;
  }

  /**
   * What shows this device as present.
   * @param {View} view
   */
  bearer(view) {
    return this.seatedKeys(view)[0] ?? this.hostBearer ?? this.mainKey(view);
  }
}
