// Firefox, headless, driven over WebDriver BiDi. webkit.js offers the same few calls.

import { launch } from 'puppeteer-core';
import { findProgram } from './programs.js';

export const FIREFOX = findProgram('firefox-esr', 'firefox');

/** It reaches loopback by its number, and nothing else. */
const NO_BACKGROUND_NETWORKING = {
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

export async function openFirefox(home) {
  const browser = await launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    env: { PATH: process.env.PATH, HOME: home },
    extraPrefsFirefox: NO_BACKGROUND_NETWORKING,
    defaultViewport: { width: 390, height: 760 },
    timeout: 120000,
  });
  const [page] = await browser.pages();
  return {
    goto: (url) => page.goto(url),
    evaluate: (work, ...values) => page.evaluate(work, ...values),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}
