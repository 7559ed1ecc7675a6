// A server of its own for each test, and rooms to play in. COVECE names the program.
// Under scripts/with_postgres.sh, the store is PostgreSQL.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

import { newStore, psql } from './postgres.js';

export const TWO_PEOPLE = { seats: { red: 'human', green: 'human' }, first: 'red' };
export const WITH_BOT = { seats: { red: 'human', green: 'bot:greedy' }, pieces: 1 };

export const STORE = process.env.COVECE_POSTGRES ? 'postgres' : 'sqlite';

/** A server waits three seconds for its database, which a busy machine can exceed. */
const SLOW_DATABASE = /PostgreSQL cannot be used: .*(timeout|does not answer)/;
const START_TRIES = 5;

export class Server {
  home = mkdtempSync(join(tmpdir(), 'covece-server-'));
  database = join(this.home, '.local/share/covece/rooms.db');
  errors = '';

  static async open(test, flags = ['--no-rate-limit'], store = STORE) {
    const server = new Server();
    const needsStore = store === 'postgres' && !flags.includes('--db');
    server.flags = needsStore ? [...flags, '--db', await newStore()] : flags;
    return server.startFor(test);
  }

  /** It must end cleanly with the test, which is when the sanitizers look for leaks. */
  async startFor(test) {
    test.after(async () => {
      const status = await this.stop();
      rmSync(this.home, { recursive: true });
      assert.equal(status, 0, this.errors);
    });
    await this.start();
    return this;
  }

  spawn(flags) {
    const env = { PATH: process.env.PATH, HOME: this.home };
    const child = spawn(process.env.COVECE, ['serve', ...flags], { env });
    child.stderr.on('data', (text) => (this.errors += text));
    return child;
  }

  /** It is started again if PostgreSQL was too slow for it, as systemd would do. */
  async start() {
    const earlier = this.errors;
    for (let tries = 1; !(await this.#tryToStart()); tries++) {
      await this.ended;
      const reason = this.errors.slice(earlier.length).replace(/\s+/g, ' ');
      assert.ok(tries < START_TRIES && SLOW_DATABASE.test(reason), this.errors);
      this.errors = earlier;
    }
  }

  async #tryToStart() {
    this.child = this.spawn(['--listen', '127.0.0.1:0', ...this.flags]);
    this.ended = once(this.child, 'close');
    for await (const line of createInterface(this.child.stdout)) {
      [, this.url, this.port] = line.match(/^listening on (http:\/\/127\.0\.0\.1:(\d+))$/);
      return true;
    }
    return false;
  }

  async stop(signal = 'SIGTERM') {
    this.child.kill(signal);
    this.child.stdout.resume();
    return (await this.ended)[0];
  }

  /** Runs SQL on its store, where `{rooms}` is a table's name in either. */
  async sql(text) {
    const url = this.flags.find((flag) => flag.startsWith('postgres'));
    const input = text.replace(/\{([a-z]+)\}/g, url ? 'covece_$1' : '$1');
    if (url) {
      return psql(url, input);
    }
    return String(
      execFileSync('sqlite3', ['-bail', '-cmd', '.timeout 5000', this.database], { input }),
    ).trim();
  }

  async ask(path, { body, token, headers = {}, method = body ? 'POST' : 'GET' } = {}) {
    const response = await fetch(this.url + path, {
      method,
      headers: token ? { ...headers, authorization: `Bearer ${token}` } : headers,
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    const isJson = response.headers.get('content-type') === 'application/json';
    const json = isJson && text ? JSON.parse(text) : null;
    return { status: response.status, headers: response.headers, text, json };
  }

  async get(path, options) {
    const { status, json, text } = await this.ask(path, options);
    assert.ok(status < 300, `${status} ${text}`);
    return json ?? text;
  }

  /** A bare connection that has sent `text`. `closed` gives all that it received. */
  raw(text) {
    const socket = connect(this.port, '127.0.0.1');
    let received = '';
    socket.on('data', (data) => (received += data));
    socket.on('error', () => socket.destroy());
    socket.write(text);
    const closed = new Promise((resolve) => socket.on('close', () => resolve(received)));
    return { socket, closed };
  }

  async lobby(setup) {
    const { status, json } = await this.ask('/api/rooms', { body: setup });
    assert.equal(status, 201);
    return new Room(this, json);
  }

  async game(setup) {
    const room = await this.lobby(setup);
    for (const [colour, seat] of Object.entries(setup.seats)) {
      if (seat === 'human') {
        await room.join(colour, { name: `${colour} player` });
      }
    }
    await room.act('host', 'start');
    return room;
  }
}

async function* readEvents(body, read) {
  let pending = '';
  for await (const text of body.pipeThrough(new TextDecoderStream())) {
    const blocks = (pending + text).split('\n\n');
    pending = blocks.pop();
    for (const block of blocks) {
      const field = (name) => block.match(new RegExp(`^${name}: (.*)$`, 'm'))?.[1];
      yield { id: field('id'), name: field('event') ?? 'view', data: read(field('data')) };
    }
  }
}

class Room {
  constructor(server, { room, host }) {
    Object.assign(this, { server, id: room, path: `/api/rooms/${room}`, tokens: { host } });
  }

  /** The same room and tokens, through another server. */
  at(server) {
    return Object.assign(new Room(server, { room: this.id }), { tokens: this.tokens });
  }

  view(query = '') {
    return this.server.get(this.path + query);
  }

  async join(colour, body, token) {
    const answer = await this.server.get(`${this.path}/seats/${colour}`, { body, token });
    return (this.tokens[colour] = answer.token);
  }

  async attempt(who, action, fields) {
    const body = { rev: (await this.view()).rev, action, ...fields };
    return this.server.ask(`${this.path}/actions`, { body, token: this.tokens[who] });
  }

  async act(who, action, fields) {
    const { status, json } = await this.attempt(who, action, fields);
    assert.equal(status, 200, json.message);
    return json;
  }

  step(view) {
    return this.act(view.turn, view.phase, { move: view.moves[0] });
  }

  async playUntil(isDone) {
    let view = await this.view();
    while (!isDone(view)) {
      view = await this.step(view);
    }
    return view;
  }

  /** `next` waits for an event of one name, and drops those before it. */
  async watch(who, { query = '', headers = {}, read = JSON.parse } = {}) {
    const stop = new AbortController();
    const response = await fetch(`${this.server.url}${this.path}/events${query}`, {
      headers: who ? { ...headers, authorization: `Bearer ${this.tokens[who]}` } : headers,
      signal: stop.signal,
    });
    const events = readEvents(response.body, read);
    const next = async (name, fits = () => true) => {
      let event;
      do {
        event = (await events.next()).value;
      } while (event.name !== name || !fits(event.data));
      return event;
    };
    return { response, next, close: () => stop.abort() };
  }
}
