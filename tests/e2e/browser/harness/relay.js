// Stands between a browser and the server on loopback, to count the bytes and to cut the line.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';

export class Relay {
  /** From the server to the browser, headers and all. */
  bytes = 0;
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
    browser.on('close', () => server.destroy()).pipe(server);
    server.on('close', () => browser.end());
    server.on('data', (data) => {
      if (this.#losingAnswers) {
        this.cut();
      } else {
        this.bytes += data.length;
        browser.write(data);
      }
    });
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
