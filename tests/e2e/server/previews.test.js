// What a messenger shows of a link.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { WITH_BOT } from './harness.js';
import { Operated } from './operated.js';

const HOME = 'https://example.org/games/covece';
const CYRILLIC = /^Човече/;

/** As a crawler asks, which may name no language. */
async function previewOf(server, path, language) {
  const accepts = language ? `Accept-Language: ${language}\r\n` : '';
  const head = `GET ${path} HTTP/1.1\r\nHost: a\r\n${accepts}Connection: close\r\n\r\n`;
  const properties = (await server.raw(head).closed).matchAll(/"og:(\w+)" content="([^"]*)"/g);
  return Object.fromEntries([...properties].map(([, name, content]) => [name, content]));
}

test('the first screen and a room have previews, under the public path', async (t) => {
  const server = await Operated.open(t, { COVECE_PUBLIC_URL: `${HOME}/` });
  assert.equal((await server.get('/api/server')).url, HOME);
  const room = await server.lobby(WITH_BOT);
  for (const path of ['/', `/r/${room.id}`]) {
    const { url, image } = await previewOf(server, `${path}?pace=instant`);
    assert.deepEqual([url, image], [HOME + path, `${HOME}/preview.png`]);
    assert.match((await previewOf(server, path, 'sr-Cyrl')).title, CYRILLIC);
  }
});

test("a preview is in the room's language, unless the request names one", async (t) => {
  const server = await Operated.open(t);
  const path = `/r/${(await server.lobby({ ...WITH_BOT, language: 'sr-Cyrl' })).id}`;
  await server.stop();
  await server.start();
  assert.match((await previewOf(server, path)).title, CYRILLIC);
  assert.match((await previewOf(server, path, '*')).title, CYRILLIC);
  assert.match((await previewOf(server, path, 'en')).description, /^Come and play/);
});
