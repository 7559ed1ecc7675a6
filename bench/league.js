// What opening a league, and an action, cost after 1,000 games against after 100.
// COVECE=build/covece node bench/league.js; under scripts/with_postgres.sh, on PostgreSQL.

import assert from 'node:assert/strict';
import { Server, STORE } from '../tests/e2e/server/harness.js';

const TARGET = 1.5;
const SIZES = [100, 1000];
const SETUP = { seats: { red: 'human', green: 'human' }, dice: 'manual', first: 'red' };

/** Ends a game at once, and begins the next. */
async function skipGame(room) {
  await room.act('red', 'end');
  await room.act('green', 'end');
  await room.act('host', 'rematch');
  await room.act('host', 'start');
}

/** Its earlier games are given the record of a whole one, so that they are as dear to read. */
async function openLeague(server, games, record) {
  const room = await server.game(SETUP);
  for (let game = 0; game < games; game++) {
    await skipGame(room);
  }
  while ((await room.view('/league')).unreviewed > 0) {
    await server.get('/healthz');
  }
  await server.sql(`UPDATE {games} SET record = '${record}' WHERE finished_at IS NOT NULL`);
  assert.equal((await room.view('/league')).game_count, games);
  return room;
}

async function wholeRecord(server) {
  const room = await server.game({ seats: SETUP.seats });
  await room.playUntil(({ phase }) => phase === 'over');
  return room.view('/record');
}

/** The median milliseconds for each room, which take turns. `prepare` gives what is timed. */
async function measure(rooms, rounds, prepare) {
  const times = rooms.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, room] of rooms.entries()) {
      const request = await prepare(room);
      const start = performance.now();
      await request();
      times[index].push(performance.now() - start);
    }
  }
  return times.map((each) => each.sort((a, b) => a - b)[Math.floor(rounds / 2)]);
}

const league = (room) => () => room.view('/league');

async function leagueAfterRestart(room) {
  await room.server.stop();
  await room.server.start();
  await room.server.get('/healthz');
  return league(room);
}

async function roll(room) {
  const { rev, turn } = await room.view();
  const body = { rev, action: 'roll', die: 1 };
  return () => room.server.get(`${room.path}/actions`, { body, token: room.tokens[turn] });
}

let close;
const server = await Server.open({ after: (step) => (close = step) });
try {
  const record = await wholeRecord(server);
  const rooms = [];
  for (const games of SIZES) {
    rooms.push(await openLeague(server, games, record));
  }
  console.log(`${STORE}: median ms after ${SIZES.join(' and ')} games, and their ratio`);
  for (const [name, rounds, prepare] of [
    ['league', 201, league],
    ['league after a restart', 21, leagueAfterRestart],
    ['action', 201, roll],
  ]) {
    const [few, many] = await measure(rooms, rounds, prepare);
    console.log(`${name}: ${few.toFixed(2)}, ${many.toFixed(2)}, ${(many / few).toFixed(2)}`);
    process.exitCode ||= many / few <= TARGET ? 0 : 1;
  }
} finally {
  await close();
}
