// The screen reader Orca and a Chromium with a window, on a display and a session bus of their own.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { startDisplay } from './display.js';
import { findProgram } from './programs.js';
import { PATIENCE_MS, until } from './wait.js';

const PROGRAMS = ['orca', 'Xvfb', 'dbus-daemon', 'openbox', 'xdotool', 'chromium'];
export const HAS_ORCA = PROGRAMS.every((name) => findProgram(name));

/** With no synthesiser it needs no sound device, and still logs all that it would say. */
const CUSTOMISATIONS = `
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.speechServerFactory = None
orca.settings.enableSound = False
orca.settings.enableKeyEcho = False
orca.settings.sayAllOnLoad = False
`;

export class Orca {
  #home;
  #env;
  #closers = [];
  /** How many utterances `hear` has passed. */
  #passed = 0;
  page;

  /** @param home A scratch folder. */
  constructor(home) {
    this.#home = home;
    this.#env = {
      PATH: process.env.PATH,
      HOME: home,
      XDG_RUNTIME_DIR: home,
      LC_ALL: 'C.UTF-8',
      GSETTINGS_BACKEND: 'memory',
      ACCESSIBILITY_ENABLED: '1',
    };
  }

  async start() {
    const display = await startDisplay();
    this.#closers.push(display.stop);
    this.#env.DISPLAY = display.name;
    // The bus starts the accessibility bus and its registry when they are asked for.
    const address = `unix:path=${join(this.#home, 'bus')}`;
    const bus = this.#run('dbus-daemon', '--session', `--address=${address}`, '--print-address');
    await once(bus.stdout, 'data');
    this.#env.DBUS_SESSION_BUS_ADDRESS = address;
    this.#run('openbox');
    await this.#startReader();
    await this.#startBrowser();
  }

  /** Each runs in a process group of its own, which ends with all that it has started. */
  #run(program, ...flags) {
    const stdio = ['ignore', 'pipe', 'ignore'];
    const child = spawn(program, flags, { env: this.#env, stdio, detached: true });
    const ended = once(child, 'exit');
    this.#closers.push(() => {
      if (child.exitCode === null && child.signalCode === null) {
        process.kill(-child.pid, 'SIGKILL');
      }
      return ended;
    });
    return child;
  }

  async #startReader() {
    const settings = join(this.#home, 'orca');
    mkdirSync(settings);
    writeFileSync(join(settings, 'orca-customizations.py'), CUSTOMISATIONS);
    const flags = ['--user-prefs', settings, '--disable', 'braille', '--debug-file', this.#logFile];
    const reader = this.#run('orca', ...flags);
    await until('Orca to start', () => {
      assert.equal(reader.exitCode, null, 'Orca ended. It does if this user already runs one.');
      return this.#log.includes('ORCA: Starting registry');
    });
  }

  async #startBrowser() {
    const browser = await chromium.launch({
      executablePath: findProgram('chromium'),
      headless: false,
      env: this.#env,
      args: [
        '--force-renderer-accessibility',
        '--disable-gpu',
        '--no-proxy-server',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ],
    });
    this.#closers.push(() => browser.close());
    this.page = await browser.newPage({ locale: 'en-GB', viewport: null, reducedMotion: 'reduce' });
    this.page.setDefaultTimeout(PATIENCE_MS);
  }

  async goto(url) {
    await this.page.goto(url);
    // This takes the focus from the address bar.
    await this.page.bringToFront();
  }

  get #logFile() {
    return join(this.#home, 'orca.log');
  }

  get #log() {
    return existsSync(this.#logFile) ? readFileSync(this.#logFile, 'utf8') : '';
  }

  /** Every utterance so far. */
  get speech() {
    const lines = this.#log.matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:\{.*|None)?$/gm);
    return [...lines].map(([, words]) => words.trim()).filter(Boolean);
  }

  /** Presses a key at the display, so that Orca has it before the page. */
  press(key) {
    execFileSync('xdotool', ['key', key], { env: this.#env });
  }

  /** Waits for a new utterance that matches, and gives all that was said up to and with it. */
  async hear(pattern) {
    const said = await until(`Orca to say ${pattern}`, () => {
      const fresh = this.speech.slice(this.#passed);
      const index = fresh.findIndex((words) => pattern.test(words));
      return index >= 0 && fresh.slice(0, index + 1);
    });
    this.#passed += said.length;
    return said.join(' ');
  }

  async close() {
    for (const close of this.#closers.reverse()) {
      await close();
    }
  }
}
