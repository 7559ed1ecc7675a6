// Real Caddy on loopback, with the routes that covece-online gives it. It asks for no certificate.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePorts } from '../../server/ports.js';
import { environmentIn } from './server.js';
import { until } from './wait.js';

export const PATH = '/games/covece';

const SCRIPT = new URL('../../../../packaging/online/covece-online.sh', import.meta.url);

function caddyfile(home, port, server) {
  const words = [fileURLToPath(SCRIPT), '--print', `example.org${PATH}`];
  const env = { PATH: process.env.PATH, COVECE_ONLINE_ROOT: home };
  const routes = execFileSync('bash', words, { env, encoding: 'utf8' });
  return `{
    admin off
  }
  http://127.0.0.1:${port} {
    bind 127.0.0.1
    ${routes.replace('127.0.0.1:6644', `127.0.0.1:${server.port}`)}
    respond 404
  }`;
}

/** Puts the world's server under PATH, and gives its address there, without a last slash. */
export async function putUnderPath(world) {
  const { server } = world;
  const [port] = await freePorts(1);
  const url = `http://127.0.0.1:${port}${PATH}`;
  await server.crash();
  server.flags.push('--public-url', url, '--trusted-proxy', '127.0.0.1');
  await server.start();

  writeFileSync(join(server.home, 'Caddyfile'), caddyfile(server.home, port, server));
  const caddy = spawn('caddy', ['run'], { cwd: server.home, env: environmentIn(server.home) });
  const ended = once(caddy, 'close');
  world.after(() => caddy.kill('SIGKILL') && ended);
  let log = '';
  caddy.stderr.on('data', (text) => (log += text));
  await until('Caddy to listen', () => {
    assert.equal(caddy.exitCode, null, log);
    return log.includes('serving initial configuration');
  });
  return url;
}
