// The cluster of scripts/with_postgres.sh, and a wire to it that can be made to fail.

import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const run = promisify(execFile);
const SCRIPT = fileURLToPath(new URL('../../../scripts/with_postgres.sh', import.meta.url));

export const cluster = {
  crash: () => run(SCRIPT, ['--crash']),
  start: () => run(SCRIPT, ['--start']),
};

export async function psql(url, sql) {
  const flags = ['--no-psqlrc', '--quiet', '--tuples-only', '--no-align'];
  return (await run('psql', [...flags, '--command', sql, url])).stdout.trim();
}

/** The URL of an empty store. It is a schema, which is far quicker to make than a database. */
export async function newStore() {
  const name = `store_${randomBytes(6).toString('hex')}`;
  await psql(process.env.COVECE_POSTGRES, `CREATE SCHEMA ${name}`);
  return `${process.env.COVECE_POSTGRES}?sslmode=disable&options=-csearch_path%3D${name}`;
}

const NOTIFICATION = 'A'.charCodeAt(0);

/** It holds steps back while it is shut. */
class Gate {
  #held = null;

  shut() {
    this.#held ??= [];
  }

  open() {
    const held = this.#held ?? [];
    this.#held = null;
    held.forEach((step) => step());
  }

  pass(step) {
    if (this.#held) {
      this.#held.push(step);
    } else {
      step();
    }
  }
}

export class Wire {
  /** Whether notifications are dropped, and how many have been. */
  isDeaf = false;
  dropped = 0;
  /** After a query that holds this, the connection is cut as soon as the commit is reported. */
  cutAfter = null;
  #gate = new Gate();
  #trap = null;

  static async open(test, store) {
    const wire = new Wire();
    const url = new URL(store);
    const port = url.port;
    const listener = createServer({ noDelay: true }, (near) => wire.#join(near, port));
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    test.after(() => listener.close());
    url.port = listener.address().port;
    wire.url = url.href;
    return wire;
  }

  /** Nothing passes until `resume`, and then everything does. */
  stall() {
    this.#gate.shut();
  }

  resume() {
    this.#gate.open();
  }

  /**
   * The next connection to send `text` stalls, alone, with the last `unsent` bytes of that still on
   * their way. Gives `release`, which lets them go, and a promise that the session has `ended`.
   */
  trap(text, unsent) {
    return new Promise((caught) => (this.#trap = { text, unsent, caught }));
  }

  #join(near, port) {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    const ended = new Promise((resolve) => far.on('close', resolve));
    const gate = new Gate();
    const pass = (step) => gate.pass(() => this.#gate.pass(step));
    let isDoomed = false;
    near.on('data', (data) => {
      if (this.cutAfter && data.includes(this.cutAfter)) {
        this.cutAfter = null;
        isDoomed = true;
      }
      let sent = 0;
      if (this.#trap && data.includes(this.#trap.text)) {
        sent = Math.max(0, data.length - this.#trap.unsent);
        far.write(data.subarray(0, sent));
        gate.shut();
        this.#trap.caught({ release: () => gate.open(), ended });
        this.#trap = null;
      }
      pass(() => far.write(data.subarray(sent)));
    });
    onMessages(far, (message) => {
      if (isDoomed && message.includes('ok')) {
        near.destroy();
      } else if (this.isDeaf && message[0] === NOTIFICATION) {
        this.dropped++;
      } else {
        pass(() => near.write(message));
      }
    });
    for (const [one, other] of [
      [near, far],
      [far, near],
    ]) {
      one.on('error', () => one.destroy());
      one.on('close', () => pass(() => other.end()));
    }
  }
}

/** PostgreSQL's messages are a letter, a length that counts itself, and the rest. */
function onMessages(socket, take) {
  let pending = Buffer.alloc(0);
  socket.on('data', (data) => {
    pending = Buffer.concat([pending, data]);
    while (pending.length >= 5 && pending.length > pending.readUInt32BE(1)) {
      const size = 1 + pending.readUInt32BE(1);
      take(pending.subarray(0, size));
      pending = pending.subarray(size);
    }
  });
}
