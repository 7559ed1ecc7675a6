// Two servers on one store.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

import { Server } from '../harness.js';
import { newStore, Wire } from '../postgres.js';

export const serverOn = (test, url) => Server.open(test, ['--no-rate-limit', '--db', url]);

/** They start together on an empty store. Only `b` reaches it through the `wire`. */
export async function openPair(test) {
  const store = await newStore();
  const wire = await Wire.open(test, store);
  const [a, b] = await Promise.all([serverOn(test, store), serverOn(test, wire.url)]);
  return { a, b, store, wire };
}

/** The action that `view` waits for, without a look at the room first. */
export const send = (room, { rev, phase, moves, turn }) =>
  room.server.ask(`${room.path}/actions`, {
    body: { rev, action: phase, move: moves[0] },
    token: room.tokens[turn],
  });

export async function untilServed(server, path) {
  for (let tries = 0; (await server.ask(path)).status !== 200; tries++) {
    assert.ok(tries < 600, server.errors);
    await sleep(50);
  }
}

export const untilHealthy = (server) => untilServed(server, '/healthz');

/** The numbers of the rolls that a stream shows, up to a view that `isLast`. */
export async function rollsShown(stream, isLast) {
  const rolls = [];
  await stream.next('view', (view) => {
    assert.equal(view.reset, false);
    rolls.push(...view.log.map(({ roll }) => roll));
    return isLast(view);
  });
  return rolls;
}

export const oneTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
