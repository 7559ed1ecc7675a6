// WebKitGTK's MiniBrowser on a display of its own, driven by plain WebDriver.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { freePorts } from '../../server/ports.js';
import { startDisplay } from './display.js';
import { findProgram } from './programs.js';
import { until } from './wait.js';

export const WEBKIT = findProgram('Xvfb') && findProgram('WebKitWebDriver');

async function send(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, `${url}: ${JSON.stringify(value)}`);
  return value;
}

function clickAt(x, y) {
  const actions = [
    { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ];
  return { actions: [{ type: 'pointer', id: 'mouse', actions }] };
}

/** `zoom` is the page's, as 1.25 for 125%. */
export async function openWebKit(home, zoom) {
  const display = await startDisplay();
  const [port] = await freePorts(1);
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    DISPLAY: display.name,
    LIBGL_ALWAYS_SOFTWARE: '1',
    GDK_DPI_SCALE: String(zoom),
  };
  const driver = spawn(WEBKIT, [`--port=${port}`], { env, stdio: 'ignore' });
  const stop = () => {
    driver.kill();
    display.stop();
  };
  try {
    const root = `http://127.0.0.1:${port}`;
    await until('the driver to listen', () => send('GET', `${root}/status`).catch(() => false));
    const { sessionId } = await send('POST', `${root}/session`, { capabilities: {} });
    const session = `${root}/session/${sessionId}`;
    const post = (command, body) => send('POST', `${session}/${command}`, body);
    return {
      goto: (url) => post('url', { url }),
      evaluate: (work, ...args) =>
        post('execute/sync', { script: `return (${work})(...arguments)`, args }),
      // The driver counts in the window's pixels, and not in the page's.
      click: (x, y) => post('actions', clickAt(x * zoom, y * zoom)),
      close: () => send('DELETE', session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
