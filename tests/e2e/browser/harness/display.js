// An X display of a test's own, with no screen.

import { spawn } from 'node:child_process';
import { once } from 'node:events';

export async function startDisplay() {
  const flags = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24'];
  const display = spawn('Xvfb', flags, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(display.stdout, 'data');
  return { name: `:${Number(number)}`, stop: () => display.kill() };
}
