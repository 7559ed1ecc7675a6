// A server as its host sees it: with settings, a log and metrics.

import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

import { Server } from './harness.js';

export async function until(look) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    const found = await look();
    if (found) {
      return found;
    }
    assert.ok(Date.now() < deadline, `waited in vain for ${look}`);
    await sleep(10);
  }
}

export class Operated extends Server {
  /** It has a log and metrics, unless `settings` say otherwise. They are its environment. */
  static async open(test, settings = {}, flags = []) {
    const server = new Operated();
    server.flags = flags;
    server.settings = { COVECE_LOG: '1', COVECE_METRICS: '127.0.0.1:0', ...settings };
    return server.startFor(test);
  }

  environment(more) {
    return { PATH: process.env.PATH, HOME: this.home, COVECE_LISTEN: '127.0.0.1:0', ...more };
  }

  async start() {
    const env = this.environment(this.settings);
    this.child = spawn(process.env.COVECE, ['serve', ...this.flags], {
      env,
      stdio: ['ignore', 'pipe', this.errorsTo ?? 'pipe'],
    });
    this.child.stderr?.on('data', (text) => (this.errors += text));
    this.ended = once(this.child, 'close');
    this.lines = [];
    createInterface(this.child.stdout).on('line', (line) => this.lines.push(line));
    const greetings = env.COVECE_METRICS ? 2 : 1;
    await until(() => {
      assert.equal(this.child.exitCode, null, this.errors);
      return this.lines.length >= greetings;
    });
    const [listening, metrics] = this.lines.splice(0, greetings);
    [, this.url, this.port] = listening.match(/^listening on (http:\/\/127\.0\.0\.1:(\d+))$/);
    this.metricsUrl = metrics?.match(/^metrics on (\S+)$/)[1];
  }

  /** Another command of the same user, to its end. */
  run(words, settings) {
    const options = { env: this.environment(settings), cwd: this.home, timeout: 30_000 };
    return spawnSync(process.env.COVECE, words, { ...options, encoding: 'utf8' });
  }

  /** The fields of each line of the log, once there are `count` lines. */
  async log(count = 0) {
    await until(() => this.lines.length >= count);
    const fields = (line) => line.split(' ').map((field) => field.split('='));
    return this.lines.map((line) => Object.fromEntries(fields(line)));
  }

  async metric(series) {
    const lines = (await (await fetch(this.metricsUrl)).text()).split('\n');
    return Number(lines.find((line) => line.startsWith(`${series} `))?.slice(series.length));
  }
}
