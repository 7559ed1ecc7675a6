// Rooms that are made through the HTTP interface, for tests that are about what comes after.

import { randomBytes } from 'node:crypto';
import { Module } from '../../../../web/js/backend/local/wasm_module.js';
import { storedSaves } from './site.js';

export class Room {
  #server;
  #host;
  #keys = {};
  id;

  /** Seats the people of `names`, which is by colour, and leaves the room in its lobby. */
  static async open(server, setup, names = {}) {
    const room = new Room();
    room.#server = server;
    ({ room: room.id, host: room.#host } = await server.api('rooms', setup));
    for (const [colour, name] of Object.entries(names)) {
      room.#keys[colour] = randomBytes(16).toString('hex');
      await server.api(`rooms/${room.id}/seats/${colour}`, { name, key: room.#keys[colour] });
    }
    return room;
  }

  static async started(server, setup, names) {
    const room = await Room.open(server, setup, names);
    await room.start();
    return room;
  }

  /** Ana plays red, from `position`, against a bot. */
  static againstBot(server, position) {
    const seats = { red: 'human', green: 'bot:greedy' };
    return Room.started(server, { seats, position }, { red: 'Ana' });
  }

  async start() {
    const { rev } = await this.view();
    await this.#server.api(`rooms/${this.id}/actions`, { rev, action: 'start' }, this.#host);
  }

  /** Acts as the person who first took `colour`. */
  async act(colour, action) {
    const { rev } = await this.view();
    return this.#server.api(`rooms/${this.id}/actions`, { rev, ...action }, this.#keys[colour]);
  }

  /** What version 1 of the page stored at the host's device, with these seats at it. */
  async releasedStorage(...colours) {
    const seats = {};
    for (const colour of colours) {
      const key = this.#keys[colour];
      const { token } = await this.#server.api(`rooms/${this.id}/seats/${colour}`, { key });
      seats[colour] = { name: (await this.view()).seats[colour].name, key, token };
    }
    const room = { host: this.#host, key: this.#keys[colours[0]], seats, dice: {} };
    return { rooms: [{ room: this.id, seen: 1 }], [`room.${this.id}`]: room };
  }

  async record() {
    return (await fetch(`${this.#server.url}/api/rooms/${this.id}/record`)).text();
  }

  view() {
    return this.#server.api(`rooms/${this.id}`);
  }

  /** The room's link; with colours, the one that carries those seats to a device. */
  path(...colours) {
    const seats = colours.map((colour) => `${colour}.${this.#keys[colour]}`).join('-');
    const seat = seats ? `#seats=${seats}` : '';
    return `/r/${this.id}?pace=instant${seat}`;
  }
}

/** The view of the game that a page is in: a room's, or that of its save at the device. */
export async function viewAt(server, page) {
  const { pathname, hash } = new URL(page.url());
  if (!hash.startsWith('#r/')) {
    return server.api(`rooms/${pathname.split('/')[2]}`);
  }
  const { record, earlier } = (await storedSaves(page)).find(({ room }) => hash === `#r/${room}`);
  const module = await Module.loadFirst(
    await (await fetch(`${server.url}/first.wasm`)).arrayBuffer(),
  );
  return { ...module.ask('open', { record }).view, game: earlier.length + 1, record };
}
