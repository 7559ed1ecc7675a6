// The program that COVECE names, with an empty home for each test. This folder uses no other
// harness, so that nothing outside it can change what it checks.

import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const samplePath = (name) =>
  fileURLToPath(new URL(`../../samples/${name}`, import.meta.url));
export const sample = (name) => readFileSync(samplePath(name));

/** Splits a command line at spaces, except between double quotes. */
function words(line) {
  return (line.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ''));
}

export class Home {
  folder = mkdtempSync(join(tmpdir(), 'covece-released-'));
  env = { PATH: process.env.PATH, HOME: this.folder, LC_ALL: 'C.UTF-8', TZ: 'UTC' };
  servers = [];

  constructor(test) {
    test.after(async () => {
      const statuses = await Promise.all(this.servers.map((server) => server.stop()));
      rmSync(this.folder, { recursive: true });
      assert.deepEqual(statuses.filter(Boolean), [], 'a server did not end cleanly');
    });
  }

  read(name) {
    return readFileSync(join(this.folder, name), 'utf8');
  }

  write(name, content) {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  attempt(line, input = '') {
    const options = { cwd: this.folder, env: this.env, input, encoding: 'utf8' };
    return spawnSync(process.env.COVECE, words(line), options);
  }

  /** The output of a command that must succeed, without the paths of this run. */
  run(line, input) {
    const { status, stdout, stderr } = this.attempt(line, input);
    assert.equal(status, 0, `covece ${line}: ${stderr}`);
    return stdout.replaceAll(this.folder, '~').replaceAll(process.env.COVECE, 'covece');
  }

  json(line) {
    return JSON.parse(this.run(`${line} --json`));
  }

  /** Each command, and then what it printed. */
  transcript(lines) {
    return lines.map((line) => `$ covece ${line}\n${this.run(line)}`).join('\n');
  }

  /** Each question to the engine, and then its answer. An error's reason is only for people. */
  talk(questions, flags = '') {
    const answers = this.run(`engine ${flags}`, `${questions.join('\n')}\n`)
      .replace(/^error .+$/gm, 'error')
      .split('\n');
    return questions.map((question, index) => `> ${question}\n${answers[index]}\n`).join('');
  }

  /** The record and the output of a new game, in which `typed` has the players' lines. */
  play(flags, typed = []) {
    const input = typed.map((line) => `${line}\n`).join('');
    const output = this.run(`play ${flags} --plain --pace instant --record game.covece`, input);
    return `${this.read('game.covece')}\n$ covece play ${flags}\n${output}`;
  }

  async serve(flags = '--no-rate-limit') {
    const server = new Server(this, `serve --listen 127.0.0.1:0 ${flags}`);
    this.servers.push(server);
    server.url = await server.announced('listening');
    return server;
  }
}

class Server {
  constructor({ folder, env }, line) {
    const stdio = ['ignore', 'pipe', 'inherit'];
    this.child = spawn(process.env.COVECE, words(line), { cwd: folder, env, stdio });
    this.ended = once(this.child, 'close');
    this.lines = createInterface(this.child.stdout)[Symbol.asyncIterator]();
  }

  /** The address in its next line. */
  async announced(what) {
    const { value } = await this.lines.next();
    assert.match(value, new RegExp(`^${what} on http://127\\.0\\.0\\.1:\\d+`));
    return value.split(' ').at(-1);
  }

  async stop() {
    this.child.kill();
    const [status, signal] = await this.ended;
    return status ?? signal;
  }

  /** A GET, or with a body a POST. */
  request(path, { body, token, ...options } = {}) {
    return fetch(this.url + path, {
      method: body ? 'POST' : 'GET',
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: body && (typeof body === 'string' ? body : JSON.stringify(body)),
      ...options,
    });
  }

  async json(path, options, status = 200) {
    const response = await this.request(path, options);
    const text = await response.text();
    assert.equal(response.status, status, `${path}: ${text}`);
    assert.match(response.headers.get('content-type'), /^application\/json/);
    return JSON.parse(text);
  }
}
