// People who have moved their seats to a device that had one already. A feed shows only its own
// token's person as present, so each of them needs another. Its news is not read a second time.

import { Feed } from './event_stream.js';
import { request } from './request.js';
import { claimsIn } from './seats.js';

/** @import { View } from '../../base/types.js' */

/**
 * A token for each person at this device but the first. Seats with one key are one person's.
 * @param {View} view
 */
function tokensOfCompanions(view) {
  const held = claimsIn(view).flatMap(([, { key, token }]) => (token ? [{ key, token }] : []));
  const people = new Map(held.map(({ key, token }) => [key, token]));
  return [...people.values()].slice(1);
}

export class Companions {
  #view;
  #life;
  #feeds = new AbortController();
  #tokens = '';

  /**
   * @param {() => View} view Gives the latest.
   * @param {AbortSignal} signal Ends their feeds.
   */
  constructor(view, signal) {
    this.#view = view;
    this.#life = signal;
    signal.addEventListener('abort', () => this.#feeds.abort());
  }

  /** Call this when the seats at this device may have changed. */
  update() {
    const tokens = tokensOfCompanions(this.#view());
    if (tokens.join() !== this.#tokens && !this.#life.aborted) {
      this.#tokens = tokens.join();
      this.#feeds.abort();
      this.#feeds = new AbortController();
      tokens.forEach((token) => this.#keepPresent(token));
    }
  }

  /** @param {string} token */
  #keepPresent(token) {
    const path = `rooms/${this.#view().room}`;
    const since = () => `since=${this.#view().rev}`;
    const ignore = () => undefined;
    const reader = {
      source: () => ({ path: `${path}/events?${since()}`, token }),
      poll: () => request(`${path}?${since()}`, { token }),
      event: ignore,
      link: ignore,
      gone: ignore,
      refused: ignore,
    };
    new Feed(reader, this.#feeds.signal).restart();
  }
}
