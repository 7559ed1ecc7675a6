// A room's league. docs/developing/rooms.md describes the fields.

/** @import { Replay } from './review_types.js' */
/** @import { Colour } from './types.js' */

/**
 * @typedef {object} LeaguePerson
 * @property {number} id
 * @property {string} name
 * @property {string} name_key
 * @property {string} face Empty until one is chosen.
 * @property {Colour | null} seat
 * @property {number} games
 * @property {number} wins
 * @property {number} streak
 * @property {number} best_streak
 * @property {{person: number, games: number}[]} beat
 * @property {number} reviewed
 * @property {number} luck
 * @property {number | null} accuracy
 */

/**
 * @typedef {object} LeagueGame
 * @property {number} game
 * @property {number} finished_at
 * @property {Replay['seats']} seats
 * @property {Colour | null} winner
 * @property {Colour[]} winners
 */

/**
 * @typedef {object} League
 * @property {string | null} name
 * @property {number} game_count
 * @property {number} unreviewed
 * @property {LeaguePerson[]} people
 * @property {LeagueGame[]} games The latest first.
 */

export {};
