// What a replay and a review hold.
// docs/developing/http.md and docs/developing/json.md describe the fields.

/** @import { Choice, Colour, Hint, Roll, Seat, View } from './types.js' */

/** @typedef {{room: string, game: number} | {bytes: Blob}} Source A game, or a record as it is. */

/**
 * @typedef {object} ReviewOptions
 * @property {AbortSignal} [signal] Gives the work up.
 * @property {(share: number) => void} [onProgress] From 0 to 1.
 */

/**
 * @typedef {Pick<View, 'phase' | 'rules' | 'pieces' | 'position' | 'standings' | 'winner'
 *   | 'winners' | 'partners'> & {
 *   seats: Partial<Record<Colour, Pick<Seat, 'kind' | 'name' | 'character'> & {name_key?: string}>>,
 *   identity: string | null, practice: boolean, start: string, log: Roll[]}} Replay
 */

/**
 * @typedef {Record<'start' | 'dice' | 'own_choices' | 'others_choices' | 'unexplained' | 'end',
 *   number>} Balance In whole points. The others add up to `end`.
 */

/**
 * @typedef {Choice & {lost: number, grade: string, reason?: Hint['reason']}} RatedChoice Only a slip
 *   or a mistake has a reason, which is the best move's.
 */

/**
 * @typedef {object} SeatReview
 * @property {number} start
 * @property {number} luck
 * @property {number} others_luck
 * @property {number} lost
 * @property {number} result
 * @property {number | null} accuracy
 * @property {number} choices
 * @property {number} slips
 * @property {number} mistakes
 * @property {Balance} balance
 * @property {Moment | null} turn
 * @property {Moment | null} best
 * @property {Moment[]} faults The costliest first.
 */

/**
 * @typedef {object} Story
 * @property {string} kind
 * @property {Colour | null} hero
 * @property {Colour} [partner]
 * @property {number} dice
 * @property {number} choices
 * @property {number} chance
 * @property {number} lowest
 * @property {boolean} comeback
 */

/**
 * @typedef {object} Moment
 * @property {'turn' | 'best' | 'mistake'} kind
 * @property {number} roll
 * @property {Colour} colour
 * @property {number} die
 * @property {string} position
 * @property {Colour} subject
 * @property {number} from
 * @property {number} to
 * @property {Choice} played
 * @property {Choice | null} better
 * @property {RatedChoice[]} [options] Where there is a better move.
 * @property {number} lost
 * @property {Hint['reason'] | null} reason
 * @property {string} retry
 */

/**
 * @typedef {object} Review
 * @property {boolean} exact
 * @property {Partial<Record<Colour, SeatReview>>} seats
 * @property {Partial<Record<Colour, number[]>>} graph
 * @property {Story} story
 */

export {};
