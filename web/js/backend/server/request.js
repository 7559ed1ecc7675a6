// Requests to the server, and its refusals in the player's language.

import { N_, ROOT, tr } from '../../app/language.js';

const PATIENCE_MS = 8000;
const RETRY_AFTER_MS = [300, 1000, 2000];

/** @type {Record<string, string>} */
const WORDS = {
  unreachable: N_('There is no connection. Try again in a moment.'),
  too_fast: N_('That was too much at once. Wait a moment, and try again.'),
  not_found: N_('This game is not here. Check the link, or ask for a new one.'),
  no_token: N_('This device has no seat in this game.'),
  taken: N_('Someone has just taken that seat.'),
  not_yours: N_('That is for someone else to do.'),
  against_rules: N_('That cannot be done now.'),
  not_stored: N_('The server cannot get at its games just now. Try again in a moment.'),
};

export class Refusal extends Error {
  /** @param {string} code The server's `error`, or `unreachable`. */
  constructor(code) {
    super(tr(WORDS[code] ?? N_('Something went wrong. Try again.')));
    this.code = code;
  }
}

/**
 * @param {unknown} error
 * @param {string} code
 */
export const isRefusal = (error, code) => error instanceof Refusal && error.code === code;

/** @param {unknown} error */
export const mayPass = (error) =>
  ['unreachable', 'not_stored', 'too_fast'].some((code) => isRefusal(error, code));

/** @param {Response} response It rejects for a proxy's page, which says nothing about the game. */
export const refusalIn = async (response) => new Refusal((await response.json()).error);

/** @param {string} path */
export const apiAddress = (path) => new URL(`api/${path}`, ROOT);

/**
 * @param {string} [token]
 * @returns {Record<string, string>}
 */
export const authorization = (token) => (token ? { Authorization: `Bearer ${token}` } : {});

/** @typedef {{body?: object, token?: string, asText?: boolean}} Options A body makes it a POST. */

/**
 * @param {string} path Below api/.
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(path, { body, token, asText } = {}) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(apiAddress(path), {
      method: body ? 'POST' : 'GET',
      headers: { ...authorization(token), ...(body && { 'Content-Type': 'application/json' }) },
      body: body && JSON.stringify(body),
      cache: 'no-store',
      signal: patience.signal,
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
export async function insist(path, options) {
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
