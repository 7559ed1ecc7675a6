// HTTP as other clients than fetch speak it, and clients that do not read.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { test } from 'node:test';

import { Server, TWO_PEOPLE } from './harness.js';

const NAME = '{"name":"Ana"}';
const ANSWER = /^HTTP\/1.1 200 OK\r\n[^]*\r\n\r\n{"name_key":"ana"}$/;
const POST = 'POST /api/name-key HTTP/1.1\r\nConnection: close\r\n';
const LENGTH = `Content-Length: ${NAME.length}\r\n`;

const statusesIn = (text) => text.match(/(?<=HTTP\/1.1 )\d+/g).map(Number);

test('a request may come in any form that HTTP allows', async (t) => {
  const server = await Server.open(t);
  for (const text of [
    `${POST}Transfer-Encoding: chunked\r\n\r\n4\r\n{"na\r\na\r\nme":"Ana"}\r\n0\r\nX: y\r\n\r\n`,
    `${POST}Empty:\r\ncontent-length:  ${NAME.length}\r\n\r\n${NAME}`,
    `${POST}Connection: Upgrade\r\nUpgrade: h2c\r\n${LENGTH}\r\n${NAME}`,
    `POST http://example.org/api/name-key?x HTTP/1.0\r\n${LENGTH}\r\n${NAME}`,
  ]) {
    assert.match(await server.raw(text).closed, ANSWER, text);
  }

  const { socket, closed } = server.raw(`${POST}Expect: 100-continue\r\n${LENGTH}\r\n`);
  await once(socket, 'data');
  socket.write(NAME);
  assert.deepEqual(statusesIn(await closed), [100, 200]);
});

test('a header after an empty one is found, and a trailer is no header', async (t) => {
  const server = await Server.open(t);
  const room = await server.game(TWO_PEOPLE);
  const head = `POST ${room.path}/reactions HTTP/1.1\r\nConnection: close\r\nEmpty:\r\n`;
  const token = `Authorization: Bearer ${room.tokens.red} \r\n`;
  const body = 'Transfer-Encoding: chunked\r\n\r\n13\r\n{"reaction":"calm"}\r\n0\r\n';
  assert.deepEqual(statusesIn(await server.raw(`${head}${token}${body}\r\n`).closed), [200]);
  assert.deepEqual(statusesIn(await server.raw(`${head}${body}${token}\r\n`).closed), [401]);
});

test('requests that are sent together are answered in order, up to a bad one', async (t) => {
  const server = await Server.open(t);
  const good = 'GET /healthz HTTP/1.1\r\n\r\nHEAD /nothing HTTP/1.1\r\n\r\n';
  for (const bad of [
    'no request\r\n\r\n',
    `${POST}Content-Length: -1\r\n\r\n`,
    `${POST}Content-Length : ${NAME.length}\r\n\r\n${NAME}`,
    `${POST}${LENGTH}Name: \0value\r\n\r\n${NAME}`,
    `${POST}Content-Length: 1\r\n${LENGTH}\r\n${NAME}`,
    `${POST}${LENGTH}Transfer-Encoding: chunked\r\n\r\n0\r\n\r\n`,
  ]) {
    const text = await server.raw(good + bad + good).closed;
    assert.deepEqual(statusesIn(text), [200, 404, 400], bad);
    assert.match(text, /\r\n\r\nHTTP\/1.1 400[^]*"error":"malformed"/);
  }
});

/** Its replay has about 5 MB. */
const LONG_RECORD =
  'covece 1\nred: Ana\ngreen: Bojan\n\n' +
  `${'red 1 -\n'.repeat(3)}${'green 1 -\n'.repeat(3)}`.repeat(3500);

/** Gives the answer once it has begun, with its body unread. */
async function askForReplay(server, client) {
  const headers = { 'x-forwarded-for': client };
  const asking = request(`${server.url}/api/replay`, { method: 'POST', headers, agent: false });
  return (await once(asking.end(LONG_RECORD), 'response'))[0];
}

test('unread answers count against a limit, for each client and in all', async (t) => {
  const server = await Server.open(t, ['--trusted-proxy', '127.0.0.1']);
  const unread = [];
  t.after(() => unread.forEach((answer) => answer.destroy()));
  const countUntilRefused = async (clientOf) => {
    for (let count = 0; count < 20; count++) {
      const answer = await askForReplay(server, clientOf(count));
      if (answer.statusCode !== 200) {
        assert.deepEqual([answer.statusCode, answer.headers['retry-after']], [429, '5']);
        answer.resume();
        return count;
      }
      unread.push(answer);
    }
    return assert.fail('no limit was met');
  };
  const ofOne = await countUntilRefused(() => '10.0.0.1');
  assert.ok(ofOne >= 1 && ofOne <= 3, `${ofOne}`);
  assert.ok((await countUntilRefused((count) => `10.0.1.${count}`)) >= 3);
  await server.game(TWO_PEOPLE);

  for (const answer of unread) {
    let size = 0;
    for await (const part of answer) {
      size += part.length;
    }
    assert.equal(size, Number(answer.headers['content-length']));
  }
  unread.push(await askForReplay(server, '10.0.0.1'));
  assert.equal(unread.at(-1).statusCode, 200);
});
