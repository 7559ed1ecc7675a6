// What a family waits for, while one other address does its worst within the limits.
// node bench/fair_shares/main.js COVECE [OTHER…]; Linux, for /proc and 127.0.0.2.
// It fails if the first program misses a target.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';

import { Server } from '../../tests/e2e/server/harness.js';
import { against, Client } from './client.js';

const SECONDS = 20;
const TARGET_MS = 100;
const TARGET_MB = 200;

/** Waits `pause` between steps. One that is still under way at the end counts as far as it got. */
async function timesOf(step, pause) {
  const times = [];
  const over = sleep(SECONDS * 1000, 'over');
  for (let outcome; outcome !== 'over'; outcome = await Promise.race([sleep(pause), over])) {
    const began = performance.now();
    const ended = await Promise.race([step().catch(() => 'refused'), over]);
    const time = ended === 'refused' ? Infinity : performance.now() - began;
    if (ended !== 'over' || time > TARGET_MS) {
      times.push(time);
    }
  }
  return times.sort((a, b) => a - b);
}

const isReds = (view) => view.turn === 'red' || view.phase === 'over';

/** Gives a step: one action, until the bots have played and red can act again. */
async function player(client, bot) {
  const rooms = await Promise.all([1, 2, 3, 4, 5, 6].map(() => client.lobby(against(bot))));
  const views = await Promise.all(rooms.map((room) => room.start()));
  return async () => {
    const index = views.findIndex(({ phase }) => phase !== 'over');
    views[index] = await rooms[index].act(views[index]);
    while (!isReds(views[index])) {
      await sleep(20);
      views[index] = await client.get(rooms[index].path);
    }
  };
}

/** A room that is left at its first choice after so many rolls. */
async function pathAfter(client, rolls) {
  const room = await client.lobby({ ...against('easy'), rules: 'capture=forced' });
  let view = await room.start();
  while (view.rolls < rolls || view.moves.length < 2) {
    view = await room.act(view);
  }
  return room.path;
}

/** `control` is a server that nobody floods. It shows what the machine itself adds. */
async function familyOf(client, control) {
  const path = await pathAfter(client, 100);
  return [
    { name: 'turn, easy', step: await player(client, 'easy'), pause: 30, isTurn: true },
    { name: 'turn, expert', step: await player(client, 'expert'), pause: 30, isTurn: true },
    { name: 'turn, easy, control', step: await player(control, 'easy'), pause: 30 },
    { name: 'hint', step: () => client.get(`${path}/hint`), pause: 250 },
    { name: 'review', step: () => client.get(`${path}/review`), pause: 1000 },
  ];
}

const peakMegabytes = ({ child }) =>
  readFileSync(`/proc/${child.pid}/status`, 'utf8').match(/^VmHWM:\s*(\d+)/m)[1] / 1000;

/** True if it meets the targets. */
async function measure(server, control) {
  const family = await familyOf(
    ...[server, control].map(({ url }) => new Client(url, '127.0.0.1')),
  );
  const flood = new Worker(new URL('flood.js', import.meta.url), {
    workerData: { url: server.url, seconds: SECONDS },
  });
  await once(flood, 'message');
  const results = await Promise.all(family.map(({ step, pause }) => timesOf(step, pause)));
  flood.postMessage('report');
  const [counts] = await once(flood, 'message');
  const megabytes = peakMegabytes(server);
  await flood.terminate();

  let isMet = megabytes < TARGET_MB;
  for (const [index, { name, isTurn }] of family.entries()) {
    const times = results[index];
    const [median, high] = [0.5, 0.99].map((part) => times[Math.floor(part * times.length)]);
    const figures = `median ${median.toFixed(1)} ms, 99% ${high.toFixed(1)} ms`;
    console.log(`  ${name}: ${times.length} times, ${figures}`);
    isMet &&= !isTurn || high <= TARGET_MS;
  }
  console.log(`  peak memory: ${megabytes.toFixed(0)} MB`);
  const tally = ([name, { served, refused }]) => `${name} ${served}/${served + refused}`;
  console.log(`  served to the other address: ${Object.entries(counts).map(tally).join(', ')}`);
  return isMet;
}

for (const [index, program] of process.argv.slice(2).entries()) {
  console.log(program);
  process.env.COVECE = program;
  const closers = [];
  const open = () => Server.open({ after: (step) => closers.push(step) }, []);
  try {
    const isMet = await measure(await open(), await open());
    process.exitCode ||= isMet || index > 0 ? 0 : 1;
  } finally {
    await Promise.all(closers.map((close) => close()));
  }
}
