// A proxy on loopback behind which the server can turn into one of another version and API level.

import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { buffer } from 'node:stream/consumers';

const NEXT = 'next-version';

export class Upgrade {
  #listener = createServer((request, response) => this.#pass(request, response));
  #server;
  /** Of the page, once it has been replaced. */
  #oldVersion;
  #differs = false;

  static async before(server) {
    const upgrade = new Upgrade();
    upgrade.#server = server;
    await once(upgrade.#listener.listen(0, '127.0.0.1'), 'listening');
    return upgrade;
  }

  get url() {
    return `http://127.0.0.1:${this.#listener.address().port}`;
  }

  /** Both pages have the same scripts, so only the first to ask is told of another API level. */
  async happen() {
    const worker = await (await fetch(`${this.#server.url}/service-worker.js`)).text();
    [, this.#oldVersion] = /VERSION = '(\w+)'/.exec(worker);
    this.#differs = true;
  }

  #pass(request, response) {
    if (this.#differs && request.url.startsWith('/api/server')) {
      this.#differs = false;
      response.end(JSON.stringify({ api: 999 }));
      return;
    }
    const address = this.#server.url + request.url.replace(NEXT, this.#oldVersion);
    const headers = {
      ...request.headers,
      'accept-encoding': 'identity',
      'if-none-match': '"none"',
    };
    const onward = forward(address, { method: request.method, headers }, (answer) =>
      this.#answer(request, answer, response),
    );
    onward.on('error', () => response.destroy());
    response.on('close', () => onward.destroy());
    request.pipe(onward);
  }

  async #answer({ url }, answer, response) {
    const namesVersion =
      url === '/service-worker.js' || /html/.test(answer.headers['content-type']);
    if (!this.#oldVersion || !namesVersion) {
      answer.on('error', () => response.destroy());
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      return;
    }
    const text = (await buffer(answer)).toString().replaceAll(this.#oldVersion, NEXT);
    delete answer.headers['content-length'];
    response.writeHead(answer.statusCode, answer.headers).end(text);
  }

  close() {
    this.#listener.close();
    this.#listener.closeAllConnections();
  }
}
