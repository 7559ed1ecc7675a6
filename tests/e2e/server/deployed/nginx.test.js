// The nginx example.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { TWO_PEOPLE } from '../harness.js';
import { NAME, Nginx } from '../nginx.js';
import { Operated, until } from '../operated.js';

const UNIT = readFileSync(
  new URL('../../../../packaging/systemd/covece.service', import.meta.url),
  'utf8',
);

/** A server with the unit's environment, behind nginx. */
async function deploy(t) {
  const settings = Object.fromEntries(
    [...UNIT.matchAll(/^Environment=(\w+)=([^%\n]*)$/gm)].map((match) => match.slice(1)),
  );
  const server = await Operated.open(t, settings);
  return { server, nginx: await Nginx.open(t, server) };
}

const bearer = (token) => ({ authorization: `Bearer ${token}` });
const idsIn = (stream) => [...stream.text.matchAll(/^id: (\d+)$/gm)].map(([, id]) => Number(id));

test('each event passes through nginx at once, and a stream resumes', async (t) => {
  const { server, nginx } = await deploy(t);
  const room = await server.game(TWO_PEOPLE);
  let view = await room.view();
  const step = async () => {
    const body = JSON.stringify({ rev: view.rev, action: view.phase, move: view.moves[0] });
    const headers = bearer(room.tokens[view.turn]);
    const answer = await nginx.ask(`${room.path}/actions`, { body, headers });
    await answer.ended;
    assert.equal(answer.status, 200, answer.text);
    view = JSON.parse(answer.text);
  };
  const watch = (since) => {
    const headers = { ...bearer(room.tokens.green), 'accept-encoding': 'gzip' };
    return nginx.ask(`${room.path}/events`, { headers: { ...headers, 'last-event-id': since } });
  };

  /* The next action waits for this one's event, so a buffer would never fill. */
  const stream = await watch(view.rev);
  for (let action = 0; action < 10; action++) {
    await step();
    await until(() => idsIn(stream).at(-1) === view.rev);
  }
  assert.equal(idsIn(stream).length, 10);

  const seen = view.rev;
  server.settings.COVECE_LISTEN = `127.0.0.1:${server.port}`;
  await server.stop();
  await stream.ended;
  assert.equal((await nginx.ask(room.path)).status, 502);
  await server.start();
  await step();
  const resumed = await watch(seen);
  await until(() => idsIn(resumed).at(-1) === view.rev);

  assert.equal(await server.metric('covece_streams'), 1);
  resumed.cancel();
  await until(async () => (await server.metric('covece_streams')) === 0);
  assert.ok(!nginx.logs().includes(room.id), nginx.logs());
});

test('nginx names the client and the scheme, and passes a large record', async (t) => {
  const { server, nginx } = await deploy(t);
  const room = await server.lobby(TWO_PEOPLE);
  const page = await nginx.ask(`/r/${room.id}`, { headers: { 'x-forwarded-for': '192.0.2.1' } });
  await page.ended;
  assert.ok(page.text.includes(`"https://${NAME}/preview.png"`));
  assert.equal((await server.log(2))[1].client, nginx.client);

  const record = readFileSync(new URL('../../../samples/record-1.covece', import.meta.url), 'utf8');
  const body = record + `#${' '.repeat(98)}\n`.repeat(20_000);
  assert.equal((await nginx.ask('/api/replay', { body })).status, 200);

  const plain = await fetch(`http://127.0.0.1:${nginx.plainPort}/r/a`, { redirect: 'manual' });
  assert.equal(plain.headers.get('location'), `https://${NAME}/r/a`);
});
