// Stands between a browser and the server on loopback, to count, to slow the line, or to break it.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const after = (ms, work) => (ms ? setTimeout(work, ms) : work());

export class Relay {
  /** From the server to the browser, headers and all. */
  bytes = 0;
  requests = 0;
  firstAskedAt;
  /** `{ bitsASecond, roundTripMs }`, which all the connections share. */
  slow;
  #freeAt = 0;
  /** Event streams get nothing through, as behind a proxy that buffers them. */
  holdsStreams = false;
  /** Requests arrive, and their answers vanish. */
  dropsAnswers = false;
  #listener = createServer((socket) => this.#accept(socket));
  #sockets = new Set();
  #port;
  #down = false;
  #losingAnswers = false;

  static async before(server) {
    const relay = new Relay();
    relay.#port = server.port;
    await once(relay.#listener.listen(0, '127.0.0.1'), 'listening');
    return relay;
  }

  get url() {
    return `http://127.0.0.1:${this.#listener.address().port}`;
  }

  #accept(browser) {
    if (this.#down) {
      browser.destroy();
      return;
    }
    const server = connect(this.#port, '127.0.0.1');
    for (const socket of [browser, server]) {
      this.#sockets.add(socket.setNoDelay());
      socket.on('error', () => socket.destroy());
      socket.on('close', () => this.#sockets.delete(socket));
    }
    browser.on('close', () => server.destroy());
    browser.on('data', (data) => {
      this.firstAskedAt ??= performance.now();
      this.requests += Number(/^(GET|HEAD|POST) /.test(data.toString('latin1', 0, 5)));
      after(this.slow?.roundTripMs, () => server.write(data));
    });
    server.on('close', () => after(this.#timeToSend(1), () => browser.end()));
    let isMute = false;
    server.on('data', (data) => {
      // A connection that has lost some bytes is of no further use.
      isMute ||= this.dropsAnswers || (this.holdsStreams && data.includes('text/event-stream'));
      if (this.#losingAnswers) {
        this.cut();
      } else if (!isMute) {
        this.bytes += data.length;
        after(this.#timeToSend(data.length), () => browser.write(data));
      }
    });
  }

  /** The milliseconds until these bytes have passed, behind those that are on their way. */
  #timeToSend(bytes) {
    if (!this.slow) {
      return 0;
    }
    const now = performance.now();
    this.#freeAt = Math.max(this.#freeAt, now) + (8000 * bytes) / this.slow.bitsASecond;
    return this.#freeAt - now;
  }

  cut() {
    this.#down = true;
    this.#sockets.forEach((socket) => socket.destroy());
  }

  /** The next request arrives, and its answer does not. */
  cutAtNextAnswer() {
    this.#losingAnswers = true;
  }

  restore() {
    this.#down = false;
    this.#losingAnswers = false;
  }

  close() {
    this.cut();
    this.#listener.close();
  }
}
