// Keeps a room's events coming: a stream while the page is seen, and slow polling while it is hidden.
// Browsers allow few connections to one host, so hidden tabs must not hold on to theirs.

import { isRefusal } from '../refusal.js';
import { apiAddress, authorization, refusalIn } from './request.js';

/** Two heartbeats, and some slack. */
const SILENCE_MS = 35000;
/** Often enough to count as away, and not as gone. */
const POLL_MS = 8000;
const RETRY_AFTER_MS = [200, 500, 1000, 2000, 4000];

/**
 * @typedef {object} Reader
 * @property {() => {path: string, token?: string}} source Where to resume.
 * @property {(name: string, data: any) => void} event
 * @property {() => Promise<void>} poll
 * @property {(online: boolean) => void} link
 * @property {(error: Error) => void} gone The server no longer has the room.
 * @property {(token: string) => void} refused The server does not know this token.
 */

/**
 * Server-sent events, read by hand because EventSource cannot carry a token.
 * @param {ReadableStream<Uint8Array>} body
 */
async function* eventsOf(body) {
  const chunks = body.getReader();
  const decoder = new TextDecoder();
  let unread = '';
  for (let chunk = await chunks.read(); !chunk.done; chunk = await chunks.read()) {
    const blocks = (unread + decoder.decode(chunk.value, { stream: true })).split('\n\n');
    unread = blocks.pop() ?? '';
    for (const block of blocks) {
      const lines = block.split('\n');
      const field = (/** @type {string} */ prefix) =>
        lines
          .filter((line) => line.startsWith(prefix))
          .map((line) => line.slice(prefix.length).trim());
      const data = field('data:').join('\n');
      if (data) {
        yield { name: field('event:')[0] ?? 'message', data: JSON.parse(data) };
      }
    }
  }
}

export class EventStream {
  #reader;
  #life;
  #attempt = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #failures = 0;

  /**
   * @param {Reader} reader
   * @param {AbortSignal} signal Ends the stream.
   */
  constructor(reader, signal) {
    this.#reader = reader;
    this.#life = signal;
    const restart = () => this.restart();
    document.addEventListener('visibilitychange', restart, { signal });
    addEventListener('pageshow', restart, { signal });
    addEventListener('online', restart, { signal });
    addEventListener('offline', restart, { signal });
    signal.addEventListener('abort', restart);
  }

  restart() {
    clearTimeout(this.#timer);
    this.#attempt.abort();
    this.#attempt = new AbortController();
    if (!this.#life.aborted) {
      void this.#run(this.#attempt.signal);
    }
  }

  /** @param {number} wait */
  #restartAfter(wait) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.restart(), wait);
  }

  /** @param {AbortSignal} signal */
  async #run(signal) {
    const polls = document.hidden;
    const error = await (polls ? this.#reader.poll() : this.#listen(signal)).catch((why) => why);
    if (signal.aborted) {
      return;
    }
    if (isRefusal(error, 'not_found')) {
      this.#reader.gone(error);
      return;
    }
    // However else it ends, the remedy is to try again.
    if (polls) {
      this.#restartAfter(POLL_MS);
      return;
    }
    // A break that is over at the first try is not worth a banner.
    if (this.#failures > 0) {
      this.#reader.link(false);
    }
    const wait = RETRY_AFTER_MS[Math.min(this.#failures++, RETRY_AFTER_MS.length - 1)];
    this.#restartAfter(wait * (1 + Math.random() / 2));
  }

  /** @param {AbortSignal} signal */
  async #listen(signal) {
    const { path, token } = this.#reader.source();
    this.#watch(POLL_MS);
    const response = await fetch(apiAddress(path), {
      headers: authorization(token),
      cache: 'no-store',
      signal,
    });
    if (response.status === 401 && token) {
      this.#reader.refused(token);
    }
    if (!response.ok || !response.body) {
      throw await refusalIn(response);
    }
    this.#reader.link(true);
    this.#watch(SILENCE_MS);
    for await (const { name, data } of eventsOf(response.body)) {
      if (signal.aborted) {
        return;
      }
      this.#failures = 0;
      this.#watch(SILENCE_MS);
      this.#reader.event(name, data);
    }
  }

  /**
   * A connection can die without a word, as when a phone changes network.
   * @param {number} silence
   */
  #watch(silence) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#reader.link(false);
      this.restart();
    }, silence);
  }
}
