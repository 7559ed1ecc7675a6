// What games over days cost a server while they wait, against a server that has fewer.
// COVECE=build/covece node bench/waiting_rooms.js; Linux, for /proc.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Operated, until } from '../tests/e2e/server/operated.js';

/** The smaller is enough to fill the database's caches. */
const SIZES = [1000, 5000];
const AT_ONCE = 10;
const WAIT_SECONDS = 20;
/** The most that the server with more rooms may take, as a multiple of the other. */
const TARGET = 1.5;
const SETUP = { seats: { red: 'human', green: 'human' }, days: true, clock: 86400 };

function nanoseconds({ child }) {
  const threads = readdirSync(`/proc/${child.pid}/task`);
  const time = (id) => parseInt(readFileSync(`/proc/${child.pid}/task/${id}/schedstat`, 'utf8'));
  return threads.reduce((sum, id) => sum + time(id), 0);
}

const residentKilobytes = ({ child }) =>
  Number(readFileSync(`/proc/${child.pid}/status`, 'utf8').match(/^VmRSS:\s*(\d+)/m)[1]);

/** Leaves each at its first choice, and waits until none is in memory. */
async function addRooms(server, count) {
  for (let made = 0; made < count; made += AT_ONCE) {
    await Promise.all(Array.from({ length: AT_ONCE }, () => server.game(SETUP)));
  }
  assert.ok((await server.metric('covece_rooms_in_memory')) > 0);
  await sleep(WAIT_SECONDS * 1000);
  await until(async () => (await server.metric('covece_rooms_in_memory')) === 0);
}

/** Both are measured over the same seconds. */
async function compare(when, servers) {
  await sleep(2000);
  const before = servers.map(nanoseconds);
  await sleep(WAIT_SECONDS * 1000);
  const times = servers.map((server, index) => (nanoseconds(server) - before[index]) / 1e6);
  for (const [name, [few, many]] of [
    [`processor ms in ${WAIT_SECONDS} s`, times],
    ['resident kB', servers.map(residentKilobytes)],
  ]) {
    console.log(
      `${when}, ${name}: ${few.toFixed(1)}, ${many.toFixed(1)}, ${(many / few).toFixed(2)}`,
    );
    process.exitCode ||= many / few <= TARGET ? 0 : 1;
  }
}

const closers = [];
const open = () =>
  Operated.open({ after: (step) => closers.push(step) }, { COVECE_LOG: '0' }, ['--no-rate-limit']);
try {
  const servers = [await open(), await open()];
  await Promise.all(servers.map((server, index) => addRooms(server, SIZES[index])));
  console.log(`With ${SIZES.join(' and ')} rooms that wait, and their ratio`);
  await compare('once they are left', servers);
  for (const server of servers) {
    await server.stop();
    await server.start();
  }
  await compare('after a restart', servers);
} finally {
  for (const close of closers) {
    await close();
  }
}
