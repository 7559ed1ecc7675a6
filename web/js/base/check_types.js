// What a check of a record takes and gives. docs/developing/http.md describes the fields.

/** @import { Colour } from './types.js' */

/**
 * @typedef {object} Witness What this device saw of the game.
 * @property {string} [commit]
 * @property {string} [salts] Its own, joined by commas.
 * @property {boolean} [late]
 * @property {boolean} [from_device]
 * @property {string} [opening] As digits.
 * @property {number} [rolls]
 */

/**
 * @typedef {object} Check
 * @property {'match' | 'mismatch' | 'unverifiable'} result
 * @property {'typed' | 'no_secret' | 'no_commit' | 'commit' | 'die' | 'opening' | 'missing_rolls'
 *   | null} reason
 * @property {{roll: number, colour: Colour, die: number, expected: number}} [wrong]
 * @property {number} rolls
 * @property {'unseen' | 'from_device' | 'seen' | 'dropped' | 'salted'} seal
 * @property {boolean} went_on
 * @property {boolean} new_dice
 * @property {string | null} unknown_bot
 */

export {};
