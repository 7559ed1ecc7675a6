// Random actions by people who come, go and lose their keys, on a server that is restarted.
// The seed fixes their choices, but not the server's dice. COVECE_SEEDS asks for more seeds.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Server } from './harness.js';
import { until } from './operated.js';

const SEEDS = Number(process.env.COVECE_SEEDS ?? 2);
const STEPS = 400;
const COLOURS = ['red', 'blue', 'green'];
const SETUP = {
  seats: { red: 'human', blue: 'human', green: 'bot:greedy' },
  pieces: 1,
  position: 'red=31 blue=33 green=30 turn=red',
};

class Family {
  /** Each device's key, and its stream while it is connected. */
  devices = ['a', 'b', 'c', 'd'].map((key) => ({ key, stream: null }));
  keysMade = 0;
  /** What the room should know: the key of each person, and the key behind each request. */
  owners = new Map();
  askers = new Map();
  /** The seats of each game, as they were last seen. */
  seatings = new Map();
  /** Each as its game and its person, whom the record no longer names. */
  leavers = [];
  done = new Set();

  constructor(room, seed) {
    Object.assign(this, { room, server: room.server, state: seed });
  }

  pick(items) {
    this.state = (this.state * 48271) % 2147483647;
    return items[Math.floor(this.state / 7) % items.length];
  }

  see(view) {
    this.seatings.set(view.game, view.seats);
    return (this.view = view);
  }

  ownerOf(colour) {
    return this.owners.get(this.view.seats[colour]?.person);
  }

  async peopleOf(key) {
    const { people } = await this.server.get(`${this.room.path}/me`, { token: key });
    return people.map(({ id }) => id);
  }

  /** A person that nobody has yet is this key's, and no other becomes so. */
  async noteNewPeople(key) {
    for (const id of await this.peopleOf(key)) {
      assert.equal(this.owners.get(id) ?? key, key);
      this.owners.set(id, key);
    }
  }

  async join(key, place, more) {
    const body = { key, name: this.pick(['Ana', 'Pera']), ...more };
    const { status, json } = await this.server.ask(`${this.room.path}/${place}`, { body });
    assert.ok(status < 500, json.message);
    if (status === 202) {
      this.askers.set(json.request, key);
    } else if (status === 200) {
      await this.noteNewPeople(key);
      assert.equal(this.owners.get(json.person), key);
    }
  }

  async act(key, action, fields = {}) {
    const body = { rev: this.view.rev, action, ...fields };
    const { status, json } = await this.server.ask(`${this.room.path}/actions`, {
      body,
      token: key,
    });
    assert.ok(status < 500, json.message);
    if (status === 200) {
      await this.checkRight(key, action, fields);
      if (action === 'quit' && ['roll', 'move'].includes(this.view.phase)) {
        this.leavers.push([json.game, this.view.seats[json.news.seat].person]);
      }
      this.done.add(action);
      this.see(json);
    }
  }

  /** The action was taken, in the room of `this.view`. */
  async checkRight(key, action, fields) {
    assert.ok(
      [...this.owners.values(), this.room.tokens.host].includes(key),
      `a stranger did ${action}`,
    );
    if (action === 'roll' || action === 'move') {
      assert.equal(this.ownerOf(this.view.turn), key);
    } else if (action === 'admit') {
      assert.ok(COLOURS.some((colour) => this.ownerOf(colour) === key));
      const { person } = this.view.requests.find(({ id }) => id === fields.request);
      const asker = this.askers.get(fields.request);
      if (person) {
        this.owners.set(person, asker);
      }
      await this.noteNewPeople(asker);
    }
  }

  async comeOrGo(device) {
    device.stream?.close();
    this.room.tokens.device = device.key;
    device.stream = device.stream ? null : await this.room.watch('device');
  }

  async restart() {
    this.disconnect();
    await this.server.stop(this.pick(['SIGTERM', 'SIGKILL']));
    await this.server.start();
  }

  disconnect() {
    for (const device of this.devices) {
      device.stream?.close();
      device.stream = null;
    }
  }

  /** It favours whoever can move the game on, but is often someone else's attempt. */
  play(key) {
    const { phase, turn, moves } = this.view;
    if (phase === 'over') {
      return this.act(key, 'rematch');
    }
    if (phase === 'lobby') {
      const sender = this.pick([key, key, key, key, this.room.tokens.host]);
      return this.act(sender, this.pick(['ready', 'start']));
    }
    const owner = this.ownerOf(turn) ?? key;
    return this.act(this.pick([key, owner, owner]), phase, { move: moves[0] });
  }

  mishap(device) {
    const { key } = device;
    const seat = this.pick(COLOURS);
    const seated = this.ownerOf(seat) ?? key;
    const leader = this.pick([key, this.room.tokens.host]);
    const request = this.pick(this.view.requests)?.id ?? 1;
    const seats = { ...SETUP.seats, green: this.pick(['human', 'bot:greedy']) };
    return this.pick([
      () => this.comeOrGo(device),
      () => this.loseKey(device),
      () => this.join(key, `seats/${seat}`, { ask: true }),
      () => this.join(key, 'people', { ask: true, person: this.pick([...this.owners.keys()]) }),
      () => this.act(key, this.pick(['admit', 'admit', 'refuse']), { request }),
      () => this.act(seated, 'admit', { request }),
      () => this.act(seated, this.pick(['undo', 'undo', 'end', 'decline'])),
      () => this.act(seated, this.view.proposal?.action ?? 'reclaim'),
      () => this.act(key, this.pick(['decline', 'reclaim', 'leave', 'quit'])),
      () => this.act(key, this.pick(['stand-in', 'swap']), { seat }),
      () => this.act(leader, 'free', { seat }),
      () => this.act(leader, this.pick(['rename', 'name']), { name: this.pick(['Ana', 'Мика']) }),
      () => this.act(key, 'auto', { on: this.pick([true, false]) }),
      () => this.act(leader, 'configure', { seats }),
    ])();
  }

  /** Few enough that the room never has to forget a person. */
  loseKey(device) {
    if (this.keysMade < 6 && this.pick([true, false, false])) {
      device.key = `new ${this.keysMade++}`;
    }
  }

  async step() {
    this.see(await this.room.view());
    const device = this.pick(this.devices);
    const free = COLOURS.find((colour) => this.view.seats[colour]?.name === null);
    if (this.pick([true, false])) {
      return this.mishap(device);
    }
    return free ? this.join(device.key, `seats/${free}`) : this.play(device.key);
  }

  /** Whoever is left alone can bring the game to its end. */
  async finishAlone() {
    await this.restart();
    await until(async () => {
      const { phase, turn, moves, proposal, seats } = this.see(await this.room.view());
      const key = COLOURS.map((colour) => this.ownerOf(colour)).find(Boolean);
      if (phase === 'lobby' || phase === 'over') {
        return true;
      }
      if (proposal) {
        await this.act(key, 'decline');
      } else if (this.ownerOf(turn) !== key) {
        await this.act(key, 'stand-in');
      } else {
        await this.act(key, seats[turn].stand_in ? 'reclaim' : phase, { move: moves[0] });
      }
      return false;
    });
  }

  async checkPeople() {
    for (const key of new Set([...this.owners.values(), ...this.askers.values(), ...'abcd'])) {
      const own = [...this.owners.keys()].filter((id) => this.owners.get(id) === key);
      assert.deepEqual(new Set(await this.peopleOf(key)), new Set(own));
    }
  }

  async checkLeague() {
    const league = await until(async () => {
      const now = await this.room.view('/league');
      return now.unreviewed === 0 && now;
    });
    assert.equal(league.game_count, this.view.game - (this.view.phase === 'over' ? 0 : 1));
    const counted = new Map();
    for (let game = 1; game <= league.game_count; game++) {
      const { winner, seats } = await this.room.view(`/replay?game=${game}`);
      assert.equal((await this.room.view(`/league?before=${game + 1}`)).games[0].winner, winner);
      const personOf = (colour) => this.seatings.get(game)[colour]?.person;
      const stayed = Object.keys(seats).filter((one) => seats[one].kind === 'human');
      const left = this.leavers.filter(([of]) => of === game).map(([, person]) => person);
      for (const person of new Set([...stayed.map(personOf), ...left])) {
        const [games, wins] = counted.get(person) ?? [0, 0];
        counted.set(person, [games + 1, wins + Number(personOf(winner) === person)]);
      }
    }
    const players = league.people.filter(({ games }) => games > 0);
    assert.deepEqual(new Map(players.map(({ id, games, wins }) => [id, [games, wins]])), counted);
    return league.game_count;
  }
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`nobody acts for another, and the league is right: seed ${seed}`, async (t) => {
    const server = await Server.open(t);
    const family = new Family(await server.lobby(SETUP), seed);
    for (let step = 0; step < STEPS; step++) {
      if (step % 100 === 0) {
        await family.restart();
        await family.checkPeople();
      }
      await family.step();
    }
    await family.finishAlone();
    await family.checkPeople();
    const games = await family.checkLeague();
    t.diagnostic(`${games} games, with ${[...family.done].sort().join(' ')}`);
    assert.ok(family.done.has('roll'));
  });
}
