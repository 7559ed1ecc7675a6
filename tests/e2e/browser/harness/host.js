// A static host on loopback. It has what `covece site` writes, under a sub-path, and nothing more.

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { environmentIn, PROGRAM } from './server.js';

export const SUB_PATH = '/family/games/';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

function filesIn(folder, prefix = '') {
  return readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    return statSync(path).isDirectory()
      ? filesIn(path, `${prefix}${name}/`)
      : [[prefix + name, readFileSync(path)]];
  });
}

export class Host {
  #listener = createServer((request, response) => this.#answer(request, response));
  /** By path below SUB_PATH. A test may change them. */
  files;
  /** Requests for these are never answered. */
  withheld = new Set();
  url;

  static async start(home) {
    const host = new Host();
    const folder = join(home, 'site');
    execFileSync(PROGRAM, ['site', folder], { env: environmentIn(home) });
    host.files = new Map(filesIn(folder));
    await once(host.#listener.listen(0, '127.0.0.1'), 'listening');
    host.url = `http://127.0.0.1:${host.#listener.address().port}${SUB_PATH}`;
    return host;
  }

  #answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    const name = pathname.startsWith(SUB_PATH) && (pathname.slice(SUB_PATH.length) || 'index.html');
    if (!this.files.has(name)) {
      response.writeHead(404).end();
    } else if (!this.withheld.has(name)) {
      response.writeHead(200, { 'Content-Type': TYPES[extname(name)] ?? 'text/plain' });
      response.end(this.files.get(name));
    }
  }

  close() {
    this.#listener.close();
    this.#listener.closeAllConnections();
  }
}
