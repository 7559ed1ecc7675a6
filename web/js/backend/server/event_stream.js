// Keeps a room's events coming. A page that is seen has a stream, and polls whenever that is quiet:
// a proxy may be holding the events back, or the network may have died without a word. A hidden page
// only polls, slowly, because browsers allow few connections to one host.

import { isRefusal } from '../refusal.js';
import { applyPatch } from './patch.js';
import { apiAddress, apiHeaders, LEAN, refusalIn } from './request.js';

/** Two heartbeats, and some slack. */
const SILENCE_MS = 35000;
/** An answer that takes longer is a sign of trouble. A stream's first event is due at once too. */
const PATIENCE_MS = 2000;
const QUIET_POLL_MS = 5000;
const LAGGING_POLL_MS = 1000;
/** While play is lively, a line that has died must show within three seconds. */
const LIVELY_POLL_MS = 900;
const LIVELY_MS = 30000;
/** Often enough to count as away, and not as gone. */
const HIDDEN_POLL_MS = 8000;
const RETRY_AFTER_MS = [200, 500, 1000, 2000, 4000];

/**
 * @typedef {object} Source
 * @property {string} path
 * @property {string} [token]
 * @property {(name: string, data: any) => Promise<boolean>} hear Says whether it was a new change.
 */

/**
 * @typedef {object} Reader
 * @property {() => Source} open Where to resume.
 * @property {() => Promise<boolean>} poll Says whether there was a new change.
 * @property {() => boolean} [isInPlay] A game is running whose people are there together.
 * @property {(online: boolean) => void} link
 * @property {(error: unknown) => void} gone The server no longer has the room.
 */

/**
 * Server-sent events, read by hand because EventSource cannot carry a token.
 * @param {ReadableStream<Uint8Array>} body
 */
async function* eventsOf(body) {
  const chunks = body.getReader();
  const decoder = new TextDecoder();
  let unread = '';
  let lastChange = '';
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
      const [name] = field('event:');
      if (name && name !== 'patch') {
        yield { name, data: JSON.parse(data) };
      } else if (data) {
        lastChange = name ? applyPatch(lastChange, data) : data;
        yield { name: 'message', data: JSON.parse(lastChange) };
      }
    }
  }
}

export class EventStream {
  #reader;
  #life;
  #attempt = new AbortController();
  #restartTimer = 0;
  #pollTimer = 0;
  #isPolling = false;
  #failures = 0;
  #hasHeard = false;
  #isOnline = true;
  #heardAt = 0;
  /** The stream is not to be relied on, so polls do its work. */
  isLagging = false;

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

  /** Whether it can be counted on to bring the next change. */
  get isFlowing() {
    return this.#hasHeard && !this.isLagging;
  }

  restart() {
    clearTimeout(this.#restartTimer);
    this.#attempt.abort();
    this.#attempt = new AbortController();
    this.#hasHeard = false;
    if (this.#life.aborted) {
      clearTimeout(this.#pollTimer);
    } else if (document.hidden) {
      this.#pollAfter(0);
    } else {
      // Streams that fail again and again must not put the poll off.
      if (this.#failures === 0) {
        this.#pollAfter(this.isLagging ? LAGGING_POLL_MS : PATIENCE_MS);
      }
      void this.#run(this.#attempt.signal);
    }
  }

  /**
   * Shows the link as down while an answer is late.
   * @template T
   * @param {Promise<T>} answer
   */
  async expect(answer) {
    const timer = setTimeout(() => {
      this.#link(false);
      void this.#poll();
    }, PATIENCE_MS);
    try {
      return await answer;
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {boolean} online */
  #link(online) {
    this.#isOnline = online;
    this.#reader.link(online);
  }

  /** @param {number} wait */
  #restartAfter(wait) {
    clearTimeout(this.#restartTimer);
    this.#restartTimer = setTimeout(() => this.restart(), wait);
  }

  get #usualWait() {
    if (this.isLagging || !this.#isOnline) {
      return LAGGING_POLL_MS;
    }
    const isLively = this.#reader.isInPlay?.() && performance.now() - this.#heardAt < LIVELY_MS;
    return isLively ? LIVELY_POLL_MS : QUIET_POLL_MS;
  }

  /** @param {number} [wait] */
  #pollAfter(wait = this.#usualWait) {
    clearTimeout(this.#pollTimer);
    this.#pollTimer = setTimeout(() => this.#poll(), wait);
  }

  async #poll() {
    if (this.#isPolling || this.#life.aborted) {
      return;
    }
    this.#isPolling = true;
    const outcome = await this.expect(this.#reader.poll()).catch((error) => error);
    this.#isPolling = false;
    if (isRefusal(outcome, 'not_found')) {
      this.#reader.gone(outcome);
    } else if (typeof outcome === 'boolean') {
      this.isLagging ||= outcome || !this.#hasHeard;
      this.#link(true);
    } else if (!isRefusal(outcome, 'too_fast')) {
      this.#link(false);
    }
    this.#pollAfter(document.hidden ? HIDDEN_POLL_MS : undefined);
  }

  /** @param {AbortSignal} signal */
  async #run(signal) {
    const error = await this.#listen(signal).catch((why) => why);
    if (signal.aborted) {
      return;
    }
    if (isRefusal(error, 'not_found')) {
      this.#reader.gone(error);
      return;
    }
    // A break that is over at the first try is not worth a banner. After that, a poll finds out.
    this.#hasHeard = false;
    if (this.#failures > 0) {
      void this.#poll();
    }
    const wait = RETRY_AFTER_MS[Math.min(this.#failures++, RETRY_AFTER_MS.length - 1)];
    this.#restartAfter(wait * (1 + Math.random() / 2));
  }

  /** @param {AbortSignal} signal */
  async #listen(signal) {
    const { path, token, hear } = this.#reader.open();
    this.#restartAfter(SILENCE_MS);
    const response = await fetch(apiAddress(path), {
      headers: { ...apiHeaders(token), ...LEAN },
      cache: 'no-store',
      signal,
    });
    if (!response.ok || !response.body) {
      throw await refusalIn(response);
    }
    const openedAt = performance.now();
    for await (const { name, data } of eventsOf(response.body)) {
      const isNew = !signal.aborted && (await hear(name, data));
      if (signal.aborted) {
        return;
      }
      const isPrompt = !this.#hasHeard && performance.now() - openedAt < PATIENCE_MS;
      this.isLagging &&= !isNew && !isPrompt;
      this.#hasHeard = true;
      this.#heardAt = name === 'heartbeat' ? this.#heardAt : performance.now();
      this.#failures = 0;
      this.#link(true);
      this.#restartAfter(SILENCE_MS);
      if (!this.isLagging) {
        this.#pollAfter();
      }
    }
  }
}
