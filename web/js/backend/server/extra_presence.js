// Keeps present those who have moved their seats to a device that had one already. A stream shows
// only its own token's person as present, so each of them needs another, whose events are ignored.

import { EventStream } from './event_stream.js';
import { request } from './request.js';
import { claimsIn } from './seats.js';

/** @import { View } from '../../base/types.js' */

/**
 * A token for each person at this device but the first. Seats with one key are one person's.
 * @param {View} view
 */
function extraTokens(view) {
  const held = claimsIn(view).flatMap(([, { key, token }]) => (token ? [{ key, token }] : []));
  const people = new Map(held.map(({ key, token }) => [key, token]));
  return [...people.values()].slice(1);
}

export class ExtraPresence {
  #view;
  #life;
  #streams = new AbortController();
  #tokens = '';

  /**
   * @param {() => View} view Gives the latest.
   * @param {AbortSignal} signal Ends their streams.
   */
  constructor(view, signal) {
    this.#view = view;
    this.#life = signal;
    signal.addEventListener('abort', () => this.#streams.abort());
  }

  /** Call this when the seats at this device may have changed. */
  update() {
    const tokens = extraTokens(this.#view());
    if (tokens.join() !== this.#tokens && !this.#life.aborted) {
      this.#tokens = tokens.join();
      this.#streams.abort();
      this.#streams = new AbortController();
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
    new EventStream(reader, this.#streams.signal).restart();
  }
}
