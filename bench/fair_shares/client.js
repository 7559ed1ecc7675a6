// Requests from one address of the loopback network.

import { Agent, request } from 'node:http';

export class Client {
  #agent = new Agent({ keepAlive: true });

  constructor(url, localAddress) {
    Object.assign(this, { url, localAddress });
  }

  /** Gives the answer once it has begun, with nothing of it read. */
  begin(path, { body, token } = {}) {
    const options = {
      method: body ? 'POST' : 'GET',
      headers: token ? { authorization: `Bearer ${token}` } : {},
      localAddress: this.localAddress,
      agent: this.#agent,
    };
    const isJson = typeof body === 'object' && !Buffer.isBuffer(body);
    return new Promise((resolve, reject) => {
      const sent = request(this.url + path, options, resolve).on('error', reject);
      sent.end(isJson ? JSON.stringify(body) : body);
    });
  }

  async get(path, options) {
    const answer = await this.begin(path, options);
    const text = Buffer.concat(await answer.toArray()).toString();
    if (answer.statusCode >= 300) {
      throw new Error(`${path}: ${answer.statusCode} ${text}`);
    }
    return JSON.parse(text);
  }

  /** Red is ours, if it is a person's. Gives the room's `path`, and `start` and `act`. */
  async lobby(setup) {
    const { room, host } = await this.get('/api/rooms', { body: setup });
    const path = `/api/rooms/${room}`;
    const joins = setup.seats.red === 'human';
    const { token } = joins ? await this.get(`${path}/seats/red`, { body: { name: 'Ana' } }) : {};
    const { rev } = await this.get(path);
    const send = (body, bearer) => this.get(`${path}/actions`, { body, token: bearer });
    return {
      path,
      start: () => send({ rev, action: 'start' }, host),
      act: (view) => send({ rev: view.rev, action: view.phase, move: view.moves[0] }, token),
    };
  }
}

export const against = (bot, red = 'human') => ({
  seats: { red, blue: `bot:${bot}`, green: `bot:${bot}`, yellow: `bot:${bot}` },
});
