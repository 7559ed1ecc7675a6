// A test with a server of its own. It fails on any fault that one of its pages reports.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { openPage } from './chromium.js';
import { Host } from './host.js';
import { Relay } from './relay.js';
import { Server } from './server.js';
import { Terminal } from './terminal.js';
import { Upgrade } from './upgrade.js';

const LONGEST_MS = 240000;

/** What Chromium logs by itself when a request does not get through, the service worker's too. */
export const LOST_REQUEST = /^Failed to load resource: net::|^An unknown error .* the script/;

/** A request that another change of the room overtook. That can happen in any game, and is no fault. */
const OVERTAKEN = /^Failed to load resource: .* 409 .*\/api\/rooms\//;

class World {
  server = new Server();
  faults = [];
  #closers = [];

  /** `expected` matches the console errors that the test brings about on purpose. */
  async device(path, { expected, ...options } = {}) {
    const page = await openPage({ baseURL: this.server.url, ...options }, (fault) => {
      if (!expected?.test(fault) && !OVERTAKEN.test(fault)) {
        this.faults.push(fault);
      }
    });
    this.#closers.push(() => page.context().close());
    await page.goto(path);
    return page;
  }

  after(close) {
    this.#closers.push(close);
  }

  async relay(origin = this.server) {
    const relay = await Relay.before(origin);
    this.#closers.push(() => relay.close());
    return relay;
  }

  async upgrade() {
    const upgrade = await Upgrade.before(this.server);
    this.#closers.push(() => upgrade.close());
    return upgrade;
  }

  async host() {
    const host = await Host.start(this.server.home);
    this.#closers.push(() => host.close());
    return host;
  }

  terminal(words, environment) {
    const terminal = new Terminal(words, environment);
    this.#closers.push(() => terminal.close());
    return terminal;
  }

  async close() {
    for (const close of this.#closers.reverse()) {
      await close();
    }
    await this.server.close();
  }
}

/** Runs `body` in a world of its own, and gives what it returns. */
export async function inWorld(body) {
  const world = new World();
  try {
    await world.server.start();
    const result = await body(world);
    assert.equal(world.faults.length, 0, 'A page reported faults.');
    return result;
  } finally {
    // Told whatever else has failed, since they are its likely cause.
    world.faults.forEach((fault) => console.error(fault));
    await world.close();
  }
}

export function scenario(name, body) {
  it(name, { timeout: LONGEST_MS }, () => inWorld(body));
}
