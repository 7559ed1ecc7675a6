// Requests to the server.

import { ROOT } from '../../app/environment.js';
import { isRefusal, Refusal } from '../refusal.js';

const TIMEOUT_MS = 8000;
const URGENT_TIMEOUT_MS = 5000;
const RETRY_AFTER_MS = [300, 1000, 2000];

/** @param {Response} response It rejects for a proxy's page, which says nothing about the game. */
export const refusalIn = async (response) => new Refusal((await response.json()).error);

/** @param {string} path */
export const apiAddress = (path) => new URL(`api/${path}`, ROOT);

/**
 * Without `Covece-Games`, the server takes this for a page that knows only the usual game.
 * @param {string} [token]
 * @returns {Record<string, string>}
 */
export const apiHeaders = (token) => ({
  'Covece-Games': 'all',
  ...(token && { Authorization: `Bearer ${token}` }),
});

/** Asks for only what has changed. */
export const LEAN = { Prefer: 'return=minimal' };

/**
 * @typedef {object} Options
 * @property {object} [body] Makes it a POST.
 * @property {string} [token]
 * @property {boolean} [asText]
 * @property {boolean} [lean] In place of a view, the answer may have only its `rev` and `stamp`.
 * @property {boolean} [urgent] Play waits for it, so it is given up sooner, to be tried again.
 */

/**
 * @param {string} path Below api/.
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(path, { body, token, asText, lean, urgent } = {}) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), urgent ? URGENT_TIMEOUT_MS : TIMEOUT_MS);
  try {
    const response = await fetch(apiAddress(path), {
      method: body ? 'POST' : 'GET',
      headers: {
        ...apiHeaders(token),
        ...(lean && LEAN),
        ...(body && { 'Content-Type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
      cache: 'no-store',
      signal: timeout.signal,
    });
    if (!response.ok) {
      throw await refusalIn(response);
    }
    return await (asText ? response.text() : response.json());
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('unreachable');
  } finally {
    clearTimeout(timer);
  }
}

/**
 * A request that is safe to repeat, and is repeated while no answer comes.
 * @param {string} path
 * @param {Options} [options]
 */
export async function requestWithRetries(path, options) {
  for (const wait of RETRY_AFTER_MS) {
    try {
      return await request(path, options);
    } catch (error) {
      if (!isRefusal(error, 'unreachable')) {
        throw error;
      }
    }
    await new Promise((done) => setTimeout(done, wait));
  }
  return request(path, options);
}
