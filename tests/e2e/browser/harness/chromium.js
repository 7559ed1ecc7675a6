// One Chromium for the whole run. Each device is a context of its own, with its own storage.

import { chromium } from 'playwright-core';
import { findProgram } from './programs.js';
import { PATIENCE_MS } from './wait.js';

/** It leads to loopback, but is no secure context: like a home network's address. */
export const HOME_HOST = 'covece.test';

export const PHONE = { viewport: { width: 390, height: 760 }, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1100, height: 720 }, isMobile: false };

let launched;

/** The headless shell comes first: it draws no window for each device, and so costs far less. */
function findChromium() {
  const found =
    process.env.CHROMIUM ?? findProgram('chromium-headless-shell', 'chromium', 'chromium-browser');
  if (!found) {
    throw new Error('Chromium was not found. Install it, or set CHROMIUM to its path.');
  }
  return found;
}

function launch() {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${HOME_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}

/** Opens a page. Chromium reports what the CSP blocks as a console error, so `onFault` gets it. */
export async function openPage(options, onFault) {
  launched ??= launch();
  const context = await (await launched).newContext({ locale: 'en-GB', ...PHONE, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  context.on('weberror', (error) => onFault(error.error().stack));
  context.on('console', (message) => {
    if (message.type() === 'error') {
      onFault(`${message.text()} (${message.location().url})`);
    }
  });
  context.on('request', (request) => {
    const { protocol, host } = new URL(request.url());
    if (protocol.startsWith('http') && host !== new URL(options.baseURL).host) {
      onFault(`A request went to another host: ${request.url()}`);
    }
  });
  return context.newPage();
}

export async function closeChromium() {
  await (await launched)?.close();
}
