// The routes, and the fields of their answers, events and refusals. A real die makes each game the
// same every time.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { expectFields, expectLines, expectText, expectValues } from './expected.js';
import { Home } from './program.js';

const PEOPLE = { red: 'human', green: 'human' };
const CHOICE = { seats: PEOPLE, dice: 'manual', position: 'red=12,38 green=36,42 turn=red' };

class Room {
  /** Every view that an action gave. */
  views = [];

  /** A lobby in which the people have their seats. */
  static async open(server, setup) {
    const created = await server.json('/api/rooms', { body: setup }, 201);
    const path = `/api/rooms/${created.room}`;
    const room = Object.assign(new Room(), { server, path, created });
    room.tokens = { host: created.host };
    for (const [colour, kind] of Object.entries(setup.seats)) {
      if (kind === 'human') {
        await room.join(colour);
      }
    }
    return room;
  }

  async join(colour) {
    const body = { name: `${colour} player`, key: `${colour} key`, salt: 'c0ffee' };
    this.joined = await this.server.json(`${this.path}/seats/${colour}`, { body });
    this.tokens[colour] = this.joined.token;
  }

  get(route = '') {
    return this.server.json(this.path + route);
  }

  async act(who, action, fields, status) {
    const body = { rev: (await this.get()).rev, action, ...fields };
    const options = { body, token: this.tokens[who] };
    const view = await this.server.json(`${this.path}/actions`, options, status);
    this.views.push(view);
    return view;
  }

  async play(colour, die, move) {
    await this.act(colour, 'roll', { die });
    return move && this.act(colour, 'move', { move });
  }

  /** Gives a function that waits for the next event of a name. A change has no name. */
  async watch(query, token) {
    const response = await this.server.request(`${this.path}/events${query}`, { token });
    assert.match(response.headers.get('content-type'), /^text\/event-stream/);
    const events = readEvents(response.body);
    return async (name) => {
      for (;;) {
        const { value } = await events.next();
        if (value.event === name && value.data) {
          return { id: value.id, data: JSON.parse(value.data) };
        }
      }
    };
  }
}

async function* readEvents(body) {
  let pending = '';
  for await (const text of body.pipeThrough(new TextDecoderStream())) {
    const blocks = (pending + text).split('\n\n');
    pending = blocks.pop();
    for (const block of blocks) {
      const fields = [...block.matchAll(/^(\w+): (.*)$/gm)];
      yield Object.fromEntries(fields.map(([, name, value]) => [name, value]));
    }
  }
}

/** What the rules decide in a view. The rest is random, or may count differently. */
function gameOf({ phase, position, turn, rolls, tries, bonus, die, moves, options, winner, log }) {
  return { phase, position, turn, rolls, tries, bonus, die, moves, options, winner, log };
}

test('a game, from its lobby to a rematch', async (t) => {
  const server = await new Home(t).serve();
  const room = await Room.open(server, CHOICE);
  expectFields('fields/created', room.created);
  expectFields('fields/joined', room.joined);
  await room.act('green', 'leave');
  await room.join('green');
  await room.act('host', 'configure', { rules: 'start=safe', hints: true });
  await room.act('host', 'start');
  await room.play('red', 4);
  expectFields('fields/hint', await room.get('/hint'));
  await room.act('red', 'move', { move: '38-42' });
  await room.act('red', 'undo', { choice: true });
  await room.act('green', 'decline');
  await room.play('green', 5, '36-41');
  expectFields('fields/chances', await room.get('/chances?from=0'));
  await room.act('red', 'rematch');
  expectFields('fields/view', ...room.views, await room.get('?since=0'));
  expectValues('http/game', room.views.map(gameOf));

  const record = await (await server.request(`${room.path}/record?game=1`)).text();
  expectText('http/record', record);
  for (const route of ['replay', 'review']) {
    expectValues(`http/${route}`, await room.get(`/${route}?game=1`));
    expectValues(`http/${route}`, await server.json(`/api/${route}`, { body: record }));
  }
  const response = await server.request('/api/review?progress=1', { body: record });
  assert.match(response.headers.get('content-type'), /^application\/x-ndjson/);
  const lines = (await response.text()).trim().split('\n');
  expectValues('http/review', JSON.parse(lines.pop()));
  expectFields('fields/progress', ...lines.map((line) => JSON.parse(line)));
});

test('rolls for who starts, a bot, a pass, a capture, a stand-in and an early end', async (t) => {
  const server = await new Home(t).serve();
  const seats = { ...PEOPLE, blue: 'bot:greedy' };
  const room = await Room.open(server, { seats, dice: 'manual', pieces: 2, head_start: true });
  await room.act('host', 'start');
  await room.play('red', 6);
  await room.play('red', 1);
  await room.play('green', 2);
  await room.play('red', 6, '1-7');
  await room.play('red', 4, '7x11');
  await room.play('red', 3);
  await room.act('red', 'stand-in', { seat: 'green' });
  await room.act('green', 'reclaim');
  await room.act('red', 'end');
  await room.act('green', 'end');
  expectFields('fields/view-with-bot', ...room.views);
  expectValues('http/game-with-bot', room.views.map(gameOf));
});

test("the server's own dice", async (t) => {
  const server = await new Home(t).serve();
  const room = await Room.open(server, { seats: PEOPLE, head_start: true });
  const { turn, commit, salts, opening, dice } = await room.act('host', 'start');
  expectFields('fields/dice', { commit, salts, opening, dice });
  const { die } = await room.act(turn, 'roll');
  assert.ok(die >= 1 && die <= 6);
});

test('events', async (t) => {
  const server = await new Home(t).serve();
  const room = await Room.open(server, CHOICE);
  const next = await room.watch('', room.tokens.red);
  assert.equal((await next()).data.reset, true);
  const { rev } = await room.act('host', 'start');
  assert.equal((await next()).id, String(rev));
  await room.play('red', 4, '12x16');
  const resumed = await (await room.watch(`?since=${rev}`))();
  expectFields('fields/change-event', resumed.data);
  expectFields('fields/presence-event', (await next('presence')).data);
  const options = { body: { reaction: 'calm' }, token: room.tokens.green };
  expectValues('http/reacted', await server.json(`${room.path}/reactions`, options));
  expectValues('http/reaction-event', (await next('reaction')).data);
});

test('the routes outside a game', async (t) => {
  const server = await new Home(t).serve('--no-rate-limit --metrics 127.0.0.1:0');
  const room = await Room.open(server, CHOICE);
  const { code, room: id } = await room.get();
  assert.equal((await server.json(`/api/codes/${code}`)).room, id);
  expectFields('fields/server', await server.json('/api/server'));
  expectFields('fields/estimate', await server.json('/api/estimate', { body: { seats: PEOPLE } }));
  expectFields('fields/qr', await server.json('/api/qr', { body: { text: 'covece' } }));
  assert.equal((await server.request('/healthz')).status, 200);
  for (const path of ['/', `/r/${id}`]) {
    const { status, headers } = await server.request(path);
    assert.deepEqual([status, headers.get('content-type').split(';')[0]], [200, 'text/html']);
  }
  const metrics = await (await fetch(await server.announced('metrics'))).text();
  expectLines('http/metrics', metrics.match(/^# TYPE .*$/gm));
});

test('refusals', async (t) => {
  const server = await new Home(t).serve();
  const room = await Room.open(server, { ...CHOICE, hints: false });
  await room.act('host', 'start');
  const refusals = {
    too_large: await server.json('/api/rooms', { body: ' '.repeat(60000) }, 413),
    not_found: await server.json('/api/rooms/nothing', {}, 404),
    wrong_method: await server.json(`${room.path}/actions`, {}, 405),
    no_token: await room.act('nobody', 'roll', { die: 1 }, 401),
    malformed: await server.json('/api/rooms', { body: '{' }, 400),
    stale: await room.act('red', 'roll', { die: 1, rev: 1 }, 409),
    taken: await server.json(`${room.path}/seats/red`, { body: { name: 'Vera' } }, 409),
    not_yours: await room.act('green', 'roll', { die: 1 }, 403),
    against_rules: await room.act('red', 'move', { move: '12-13' }, 422),
  };
  for (const [code, { error, message }] of Object.entries(refusals)) {
    assert.deepEqual([error, typeof message], [code, 'string']);
  }
  await server.json(`${room.path}/hint`, {}, 403);
});

test('a limit that is met', async (t) => {
  const server = await new Home(t).serve('');
  const ask = () => server.request('/api/review', { body: 'no record' });
  const answers = await Promise.all(Array.from({ length: 100 }, ask));
  const { error, message } = await answers.find(({ status }) => status === 429).json();
  assert.deepEqual([error, typeof message], ['too_fast', 'string']);
});
