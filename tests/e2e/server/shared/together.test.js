import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { TWO_PEOPLE, WITH_BOT } from '../harness.js';
import { psql } from '../postgres.js';
import { oneTo, openPair, rollsShown, send, serverOn } from './pair.js';

describe('two servers', { concurrency: 3 }, () => {
  test('each request may go to either, even with no notification', async (t) => {
    const { a, b, store, wire } = await openPair(t);
    wire.isDeaf = true;
    const room = await a.lobby({ ...WITH_BOT, pieces: 2 });
    const there = room.at(b);
    assert.deepEqual(await b.get(`/api/codes/${(await room.view()).code}`), { room: room.id });
    assert.equal((await there.view()).phase, 'lobby');
    await room.join('red', { name: 'Ђорђе' });
    assert.equal((await there.attempt('red', 'start')).status, 403, 'the host was just at a');
    let view = await there.act('host', 'start');
    for (let turn = 0; view.phase !== 'over'; turn++) {
      const [actor, reader] = turn % 4 === 0 ? [b, a] : [a, b];
      const body = { rev: view.rev, action: view.phase, move: view.moves[0] };
      const since = `?since=${view.rev}`;
      view = await actor.get(`${room.path}/actions`, { body, token: room.tokens.red });
      if (turn % 3 === 0) {
        assert.deepEqual(await room.at(reader).view(since), view);
      }
    }
    const record = await room.view('/record');
    await there.act('red', 'rematch');
    assert.equal(await room.at(await serverOn(t, store)).view('/record?game=1'), record);
    assert.ok(wire.dropped > 0);
  });

  test('of two equal actions one applies, and two joins both do', async (t) => {
    const { a, b } = await openPair(t);
    const room = await a.lobby(TWO_PEOPLE);
    await Promise.all([room.join('red', { name: 'A' }), room.at(b).join('green', { name: 'B' })]);
    let view = await room.act('host', 'start');
    for (let turn = 0; turn < 30; turn++) {
      const body = { rev: view.rev, action: view.phase, move: view.moves[0] };
      const ask = (to) => to.ask(`${room.path}/actions`, { body, token: room.tokens[view.turn] });
      const answers = await Promise.all([ask(a), ask(b)]);
      assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 409]);
      view = answers.find(({ status }) => status === 200).json;
      assert.equal(view.rev, body.rev + 1);
    }
  });

  test('events, reactions, presence and stand-ins cross over', async (t) => {
    const { a, b } = await openPair(t);
    const room = await a.game(TWO_PEOPLE);
    const there = room.at(b);
    const red = await room.watch('red');
    const green = await there.watch('green');
    const spectator = await there.watch();
    await red.next('presence', (now) => now.seats.green === 'here' && now.spectators === 1);
    await green.next('presence', (now) => now.seats.red === 'here');
    assert.equal((await there.attempt('green', 'stand-in', { seat: 'red' })).status, 422);

    for (const reaction of ['calm', 'bravo']) {
      await a.get(`${room.path}/reactions`, { body: { reaction }, token: room.tokens.red });
      assert.deepEqual((await green.next('reaction')).data, { colour: 'red', reaction });
      assert.deepEqual((await red.next('reaction')).data, { colour: 'red', reaction });
    }
    const answer = await room.act('red', 'roll');
    assert.deepEqual((await green.next('view')).data, answer);

    red.close();
    spectator.close();
    await green.next('presence', (now) => now.seats.red === 'away' && now.spectators === 0);
    const view = await there.act('green', 'stand-in', { seat: 'red' });
    assert.deepEqual([view.seats.red.stand_in, view.turn], [true, 'green']);
    assert.equal((await room.act('red', 'reclaim')).seats.red.stand_in, false);
  });

  test('bots that both servers play make each roll once', async (t) => {
    const { a, b } = await openPair(t);
    const bot = 'bot:random';
    const room = await a.lobby({ seats: { red: bot, blue: bot, green: bot, yellow: bot } });
    const rooms = [room, room.at(b)];
    const streams = await Promise.all(rooms.map((at) => at.watch(null, { query: '?since=1' })));
    await room.act('host', 'start');
    // A visit that finds the bots owing has its server play them too.
    let end;
    do {
      [end] = await Promise.all(rooms.map((at) => at.view()));
    } while (end.phase !== 'over');
    for (const stream of streams) {
      assert.deepEqual(await rollsShown(stream, (view) => view.phase === 'over'), oneTo(end.rolls));
    }
    assert.equal(await rooms[1].view('/record'), await room.view('/record'));
  });

  test('a roll renews a room, and a removed room is gone from both', async (t) => {
    const { a, b, store } = await openPair(t);
    const room = await a.game(TWO_PEOPLE);
    await psql(store, 'UPDATE covece_rooms SET written_at = 1000');
    const view = await room.at(b).act('red', 'roll');
    assert.equal(await psql(store, 'SELECT written_at > 1000 FROM covece_rooms'), 't');
    const streams = await Promise.all([room.watch('red'), room.at(b).watch()]);
    await psql(store, 'DELETE FROM covece_rooms');
    const answer = await send(room.at(b), view);
    assert.deepEqual([answer.status, (await a.ask(room.path)).status], [404, 404]);
    for (const stream of streams) {
      await assert.rejects(stream.next('heartbeat'), /terminated/);
    }
  });
});
