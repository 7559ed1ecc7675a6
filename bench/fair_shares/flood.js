// One address that asks for every dear thing, as fast as its limits allow. It runs on a thread of
// its own, so that it does not delay the measuring, and ends with that thread.

import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';

import { against, Client } from './client.js';

const BOT_ROOMS = 54;
const LOGS_AT_ONCE = 200;
const LOG_PAUSE_MS = 3000;
const PLAYED_ROOMS = 4;
const STREAMS = 128;
const UNREAD_ANSWERS = 20;
const PAUSE_AFTER_REFUSAL_MS = 1000;

/** These rules make a game longer. */
const LONG_GAME = { rules: 'capture=forced tries=one enter=forced' };

const passes = (rolls) =>
  'covece 1\nred: Ana\ngreen: Ivo\n' +
  `${'red 1 -\n'.repeat(3)}${'green 1 -\n'.repeat(3)}`.repeat(Math.floor(rolls / 6));
const LARGEST = Buffer.from(`${passes(100_000)}#`.padEnd(8 * 1024 * 1024, 'x'));

const client = new Client(workerData.url, '127.0.0.2');
const counts = {};

async function drain(path, body) {
  const answer = await client.begin(path, { body });
  await finished(answer.resume());
  if (answer.statusCode !== 200) {
    throw new Error('refused');
  }
}

/** Refusals are waited out, or they would use up the address's requests. */
function repeat(name, copies, step, pause = 0) {
  counts[name] = { served: 0, refused: 0 };
  const loop = async (copy) => {
    for (;;) {
      const done = await step(copy).then(
        () => true,
        () => false,
      );
      counts[name][done ? 'served' : 'refused']++;
      await sleep(done ? pause : PAUSE_AFTER_REFUSAL_MS);
    }
  };
  Array.from({ length: copies }, (_, copy) => void loop(copy));
}

const lobbies = (count, setup) =>
  Promise.all(Array.from({ length: count }, () => client.lobby(setup)));

async function roomWithChoice() {
  const [room] = await lobbies(1, against('expert'));
  let view = await room.start();
  while (view.moves.length < 2) {
    view = await room.act(view);
  }
  return room;
}

async function leaveUnread() {
  for (let count = 0; count < UNREAD_ANSWERS; count++) {
    const answer = await client.begin('/api/replay', { body: passes(100_000) }).catch(() => null);
    answer?.on('error', () => {});
    await sleep(500);
  }
}

const choice = await roomWithChoice();
const played = await lobbies(PLAYED_ROOMS, { ...against('expert'), ...LONG_GAME });
const views = await Promise.all(played.map((room) => room.start()));
const colours = ['red', 'blue', 'green', 'yellow', 'purple', 'black'];
const six = Object.fromEntries(colours.map((colour) => [colour, 'bot:random']));
// An earlier version has no board for six.
const [longest] = await lobbies(1, { seats: six, ...LONG_GAME }).catch(() =>
  lobbies(1, { ...against('random', 'bot:random'), ...LONG_GAME }),
);
await longest.start();
const bots = await lobbies(BOT_ROOMS, { ...against('expert', 'bot:expert'), ...LONG_GAME });
const anyBots = () => bots[Math.floor(Math.random() * BOT_ROOMS)].path;

async function play(index) {
  const room = played[index];
  const view = views[index] ?? (await client.get(room.path));
  views[index] = undefined;
  views[index] = await room.act(view);
}

parentPort.on('message', () => parentPort.postMessage(counts));
parentPort.postMessage('ready');
bots.forEach((room) => void room.start().catch(() => {}));
void leaveUnread();
for (let count = 0; count < STREAMS; count++) {
  drain(`${bots[count % BOT_ROOMS].path}/events`).catch(() => {});
}
repeat('turns', PLAYED_ROOMS, play, 100);
repeat('hints', 4, () => drain(`${choice.path}/hint`), 100);
repeat('chances', 4, () => drain(`${anyBots()}/chances?from=0`), 100);
repeat('estimates', 2, () => drain('/api/estimate', against('expert')), 200);
repeat('QR codes', 2, () => drain('/api/qr', { text: 'x'.repeat(512) }), 200);
repeat('reviews', 8, () => drain(`${anyBots()}/review`));
repeat('replays', 2, () => drain('/api/replay', passes(5000)), 500);
repeat('uploads', 2, (copy) => drain(copy === 0 ? '/api/replay' : '/api/check', LARGEST), 500);

// These are work for the event loop. They come later, since they slow the address's other requests.
await sleep(workerData.seconds * 500);
repeat('logs', LOGS_AT_ONCE, () => drain(`${longest.path}?since=2`), LOG_PAUSE_MS);
