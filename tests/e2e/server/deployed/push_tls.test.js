// A push service on HTTPS. The server trusts only the system's authorities, so a test can show no
// more than that it checks.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:https';
import { test } from 'node:test';

import { Server, TWO_PEOPLE } from '../harness.js';
import { PushService } from '../push_service.js';

function selfSigned() {
  const certify =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=mock ' +
    '-addext subjectAltName=IP:127.0.0.1 -keyout -';
  const pem = execFileSync('openssl', certify.split(' '), { stdio: 'pipe' });
  return { key: pem, cert: pem };
}

test('no push goes to a service whose certificate is not trusted', async (t) => {
  const untrusted = createServer(selfSigned(), () => assert.fail('A push came.'));
  await once(untrusted.listen(0, '127.0.0.1'), 'listening');
  t.after(() => untrusted.close().closeAllConnections());
  const origin = `https://127.0.0.1:${untrusted.address().port}`;
  const server = await Server.open(t, ['--push-origins', origin]);
  const room = await server.game(TWO_PEOPLE);
  const refused = once(untrusted, 'tlsClientError');
  await new PushService().subscribe(room, 'red', undefined, { endpoint: `${origin}/a` });
  const [error] = await refused;
  assert.match(error.message, /unknown ca/);
});
