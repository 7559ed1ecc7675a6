// Real nginx with the example of packaging/, on loopback and never as root.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:http2';
import { connect as connectSocket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect as connectTls } from 'node:tls';

import { until } from './operated.js';
import { freePorts } from './ports.js';

export const NAME = 'covece.example.org';

const EXAMPLE = new URL('../../../packaging/nginx/covece.conf', import.meta.url);
const NOBODY = 65534;

/** Only its addresses and the place of its certificate change. */
function localExample(folder, { plainPort, port }, [first, second]) {
  let text = readFileSync(EXAMPLE, 'utf8');
  for (const [from, to] of [
    [/^ *listen \[::\].*\n/gm, ''],
    ['listen 80', `listen 127.0.0.1:${plainPort}`],
    ['listen 443', `listen 127.0.0.1:${port}`],
    ['server 127.0.0.1:6644', `server 127.0.0.1:${first.port}`],
    ['# server 10.0.0.2:6644', second ? `server 127.0.0.1:${second.port}` : '#'],
    [`/etc/letsencrypt/live/${NAME}`, folder],
  ]) {
    assert.notEqual(text.replaceAll(from, to), text, `the example lacks ${from}`);
    text = text.replaceAll(from, to);
  }
  assert.doesNotMatch(text, /^ *listen (?!127\.0\.0\.1:)/m);
  return text;
}

/** What the system's nginx.conf would be. */
function surroundings(example) {
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  return `daemon off; pid nginx.pid; error_log stderr; events {}
    http {
      access_log access.log; gzip on;
      ${temporary.map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
      ${example}
    }`;
}

export class Nginx {
  folder = mkdtempSync(join(tmpdir(), 'covece-nginx-'));
  errors = '';

  /** In front of one server, or of two. */
  static async open(test, ...servers) {
    const nginx = new Nginx();
    test.after(() => nginx.close());
    await nginx.start(servers);
    return nginx;
  }

  async start(servers) {
    const cwd = this.folder;
    const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
    if (user.uid) {
      chownSync(cwd, NOBODY, NOBODY);
    }
    const certify =
      `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${NAME} ` +
      `-addext subjectAltName=DNS:${NAME} -keyout privkey.pem -out fullchain.pem`;
    execFileSync('openssl', certify.split(' '), { cwd, stdio: 'pipe', ...user });

    [this.plainPort, this.port] = await freePorts(2);
    const settings = surroundings(localExample(cwd, this, servers));
    writeFileSync(join(cwd, 'nginx.conf'), settings, { mode: 0o644 });
    const env = { PATH: `${process.env.PATH}:/usr/sbin` };
    const words = ['-p', cwd, '-c', 'nginx.conf', '-e', 'stderr'];
    this.child = spawn('nginx', words, { cwd, env, ...user });
    this.child.stderr.on('data', (text) => (this.errors += text));
    this.ended = once(this.child, 'close');
    /* It writes this once it listens. */
    await until(() => {
      assert.equal(this.child.exitCode, null, this.errors);
      return existsSync(join(cwd, 'nginx.pid'));
    });

    /* Linux has all of 127/8, so there the client's address can differ from the proxy's. */
    this.client = process.platform === 'linux' ? '127.0.0.7' : '127.0.0.1';
    const socket = connectSocket({ host: '127.0.0.1', port: this.port, localAddress: this.client });
    const ca = readFileSync(join(cwd, 'fullchain.pem'));
    this.session = connect(`https://${NAME}`, {
      createConnection: () => connectTls({ socket, ca, servername: NAME, ALPNProtocols: ['h2'] }),
    });
  }

  async close() {
    this.session?.destroy();
    this.child?.kill();
    await this.ended;
    rmSync(this.folder, { recursive: true });
  }

  /** All that nginx has logged. */
  logs() {
    return this.errors + readFileSync(join(this.folder, 'access.log'), 'utf8');
  }

  /** Over HTTP/2, as a browser asks. `text` grows as the answer arrives. */
  async ask(path, { body, headers } = {}) {
    const method = body ? 'POST' : 'GET';
    const request = this.session.request({ ':method': method, ':path': path, ...headers });
    const answer = { text: '', cancel: () => request.close() };
    request.setEncoding('utf8').on('data', (text) => (answer.text += text));
    /* A stream that is cut off ends with an error. */
    request.on('error', () => request.destroy());
    answer.ended = new Promise((resolve) => request.on('close', resolve));
    request.end(body);
    const signal = AbortSignal.timeout(30_000);
    answer.status = (await once(request, 'response', { signal }))[0][':status'];
    return answer;
  }
}
