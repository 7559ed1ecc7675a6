// A static host on loopback. It has what `covece site` writes, under a sub-path, and nothing more.

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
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
  /** Requests for files of these names are never answered. */
  withheld = new Set();
  port;
  url;

  static async start(home) {
    const host = new Host();
    const folder = join(home, 'site');
    execFileSync(PROGRAM, ['site', folder], { env: environmentIn(home) });
    host.files = new Map(filesIn(folder));
    await once(host.#listener.listen(0, '127.0.0.1'), 'listening');
    host.port = host.#listener.address().port;
    host.url = `http://127.0.0.1:${host.port}${SUB_PATH}`;
    return host;
  }

  /** Replaces the site by one that differs in its version alone, and marks its page. */
  publishNextVersion() {
    const [, version] = /VERSION = '(\w+)'/.exec(this.files.get('service-worker.js'));
    const renamed = (text) => text.toString().replaceAll(version, 'next-version');
    this.files = new Map([...this.files].map(([name, bytes]) => [renamed(name), bytes]));
    this.files.set('service-worker.js', renamed(this.files.get('service-worker.js')));
    const index = renamed(this.files.get('index.html'));
    this.files.set('index.html', index.replace('<html', '<html data-next'));
  }

  #answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    const name = pathname.startsWith(SUB_PATH) && (pathname.slice(SUB_PATH.length) || 'index.html');
    if (`${pathname}/` === SUB_PATH) {
      response.writeHead(301, { Location: SUB_PATH }).end();
    } else if (!this.files.has(name)) {
      response.writeHead(404).end();
    } else if (!this.withheld.has(basename(name))) {
      const type = TYPES[extname(name)] ?? 'text/plain';
      response.writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip' });
      response.end(gzipSync(this.files.get(name)));
    }
  }

  close() {
    this.#listener.close();
    this.#listener.closeAllConnections();
  }
}
