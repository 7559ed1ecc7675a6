// The program that COVECE names, serving on a free port of loopback from a scratch folder.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { until } from './wait.js';

export const PROGRAM = resolve(process.env.COVECE ?? 'build/covece');

/** An environment that keeps the program away from the user's own games and settings. */
export function environmentIn(home) {
  return { PATH: process.env.PATH, HOME: home, LC_ALL: 'C.UTF-8' };
}

export class Server {
  home = mkdtempSync(join(tmpdir(), 'covece-browser-'));
  port = 0;
  flags = [];
  #process;
  #ended;
  #complaints = '';

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** A second start takes the port and the games of the first. */
  async start() {
    const flags = ['--listen', `127.0.0.1:${this.port}`, '--db', join(this.home, 'games.db')];
    this.#process = spawn(PROGRAM, ['serve', ...flags, ...this.flags], {
      env: environmentIn(this.home),
    });
    this.#ended = once(this.#process, 'close');
    let printed = '';
    this.#process.stdout.on('data', (text) => (printed += text));
    this.#process.stderr.on('data', (text) => (this.#complaints += text));
    const [, port] = await until('the server to listen', () => {
      assert.equal(this.#process.exitCode, null, this.#complaints);
      return /^listening on http:\/\/127\.0\.0\.1:(\d+)\n/.exec(printed);
    });
    this.port = Number(port);
  }

  async crash() {
    this.#process.kill('SIGKILL');
    await this.#ended;
  }

  /** A sanitizer's report, of a leak too, shows in the status. */
  async close() {
    this.#process.kill('SIGTERM');
    const [status] = await this.#ended;
    rmSync(this.home, { recursive: true, force: true });
    assert.equal(status, 0, this.#complaints);
  }

  async api(path, body, token) {
    const response = await fetch(`${this.url}/api/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: body && JSON.stringify(body),
    });
    const answer = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(answer)}`);
    return answer;
  }
}
