// Keeps present those who have moved their seats to a device that had one already. A stream shows
// only its own key's people as present, so each of them needs another, whose events are ignored.

import { EventStream } from './event_stream.js';
import { request } from './request.js';

/** @import { View } from '../../base/types.js' */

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

  /** @param {string[]} tokens Those that the room's own stream does not carry. */
  update(tokens) {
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
      open: () => ({ path: `${path}/events?${since()}`, token, hear: async () => false }),
      poll: () => request(`${path}?${since()}`, { token, lean: true }).then(() => false),
      link: ignore,
      gone: ignore,
    };
    new EventStream(reader, this.#streams.signal).restart();
  }
}
