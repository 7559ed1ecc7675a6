// Why a backend did not do what was asked, in the player's language.

import { N_, tr } from '../app/language.js';

/** @type {Record<string, string>} */
const WORDS = {
  unreachable: N_('There is no connection. Try again in a moment.'),
  other_version: N_(
    'The game has been updated. Close its other tabs, and reload the page. Your games are safe.',
  ),
  no_weights: N_(
    'Strong bots need a connection for their first game of five, six or teams. Choose medium ones.',
  ),
  too_fast: N_('That was too much at once. Wait a moment, and try again.'),
  not_found: N_('This game is not here. Check the link, or ask for a new one.'),
  no_token: N_('This device has no seat in this game.'),
  taken: N_('Someone has just taken that seat.'),
  bad_link: N_(
    'This personal link is cut off or out of date. Copy all of it, or ask for your seat.',
  ),
  restored: N_('The server has gone back to a backup. The game goes on from there.'),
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
export const isTemporary = (error) =>
  ['unreachable', 'not_stored', 'too_fast'].some((code) => isRefusal(error, code));

/** A game that was at this device has become a room. */
export class Moved extends Error {
  /** @param {string} room */
  constructor(room) {
    super();
    this.room = room;
  }
}
