// The program on a real terminal, inside a tmux server of its own.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { environmentIn, PROGRAM } from './server.js';
import { until } from './wait.js';

export class Terminal {
  #home = mkdtempSync(join(tmpdir(), 'covece-terminal-'));
  #environment;

  constructor(words, environment = {}) {
    this.#environment = { ...environmentIn(this.#home), ...environment };
    // The shell outlasts the program, so that its last words and its status can be read.
    const command = ['sh', '-c', 'trap : INT; "$@"; echo "status $?"; read _', 'sh', PROGRAM];
    this.#tmux('new-session', '-d', '-x', '100', '-y', '40', ...command, ...words);
  }

  #tmux(...words) {
    const flags = ['-u', '-f', '/dev/null', '-S', join(this.#home, 'socket')];
    return execFileSync('tmux', [...flags, ...words], { env: this.#environment, encoding: 'utf8' });
  }

  get text() {
    return this.#tmux('capture-pane', '-p');
  }

  press(...keys) {
    this.#tmux('send-keys', ...keys);
  }

  /** Gives the match. */
  async shows(pattern) {
    try {
      return await until(pattern, () => pattern.exec(this.text));
    } catch (error) {
      throw new Error(`${error.message} The terminal shows:\n${this.text}`);
    }
  }

  close() {
    this.#tmux('kill-server');
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 });
  }
}
