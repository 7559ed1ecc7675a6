// A push service on loopback. It decrypts with http_ece, and verifies with node:crypto.

import assert from 'node:assert/strict';
import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';

const DAY_SECONDS = 24 * 60 * 60;

/** Gives the sender's key, if it signed for `origin`. */
function checkVapid(header, origin) {
  const [, head, claims, signature, sender] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(header);
  const point = Buffer.from(sender, 'base64url');
  const [x, y] = [1, 33].map((at) => point.toString('base64url', at, at + 32));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signed = Buffer.from(`${head}.${claims}`);
  const signer = { key, dsaEncoding: 'ieee-p1363' };
  assert.ok(verify('sha256', signed, signer, Buffer.from(signature, 'base64url')));
  const [{ alg }, { aud, exp, sub }] = [head, claims].map((part) =>
    JSON.parse(Buffer.from(part, 'base64url')),
  );
  assert.deepEqual([alg, aud], ['ES256', origin]);
  assert.ok(exp > Date.now() / 1000 && exp < Date.now() / 1000 + DAY_SECONDS);
  assert.match(sub, /^(mailto|https):/);
  return sender;
}

class Browser {
  #curve = createECDH('prime256v1');
  #auth = randomBytes(16).toString('base64url');
  #arrivals = new EventEmitter();
  #taken = 0;
  requests = [];

  constructor(origin, answer) {
    const keys = { p256dh: this.#curve.generateKeys('base64url'), auth: this.#auth };
    this.path = `/${randomBytes(12).toString('hex')}`;
    this.subscription = { endpoint: origin + this.path, keys };
    Object.assign(this, { origin, answer });
  }

  receive(request) {
    this.requests.push(request);
    this.#arrivals.emit('push');
  }

  /** The next push's message, with its `sender` and `topic`. */
  async next() {
    while (this.#taken === this.requests.length) {
      await once(this.#arrivals, 'push');
    }
    const { headers, body } = this.requests[this.#taken++];
    assert.equal(headers['content-encoding'], 'aes128gcm');
    assert.ok(Number(headers.ttl) > 0);
    assert.match(headers.topic, /^[\w-]{1,32}$/);
    const keys = { version: 'aes128gcm', privateKey: this.#curve, authSecret: this.#auth };
    const sender = checkVapid(headers.authorization, this.origin);
    return { ...JSON.parse(ece.decrypt(body, keys)), sender, topic: headers.topic };
  }
}

export class PushService {
  #browsers = new Map();
  #server = createServer(async (request, response) => {
    const browser = this.#browsers.get(request.url);
    browser.receive({ headers: request.headers, body: await buffer(request) });
    browser.answer(response);
  });

  static async open(test) {
    const service = new PushService();
    await once(service.#server.listen(0, '127.0.0.1'), 'listening');
    service.origin = `http://127.0.0.1:${service.#server.address().port}`;
    service.flags = ['--no-rate-limit', '--push-origins', service.origin];
    test.after(() => service.#server.close().closeAllConnections());
    return service;
  }

  /** Its pushes get `status`, or with null no answer. */
  browser(status = 201, headers = {}) {
    const answer = (response) => status && response.writeHead(status, headers).end();
    const browser = new Browser(this.origin, answer);
    this.#browsers.set(browser.path, browser);
    return browser;
  }

  async subscribe(room, colour, browser = this.browser(), fields = {}) {
    const body = { ...browser.subscription, ...fields };
    await room.server.get(`${room.path}/push`, { body, token: room.tokens[colour] });
    return browser;
  }
}

export const nudge = (room, colour) =>
  room.server.get(`${room.path}/reactions`, {
    body: { reaction: 'nudge' },
    token: room.tokens[colour],
  });
