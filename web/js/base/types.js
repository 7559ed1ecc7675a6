// What passes between the page and its connection. docs/developing/http.md describes the fields.

/** @typedef {'red' | 'blue' | 'green' | 'yellow'} Colour */
/** @typedef {'enter' | 'walk' | 'home' | 'deeper' | 'finish' | 'pass' | 'needs_six'} MoveKind */
/** @typedef {'calm' | 'bravo' | 'oops' | 'lucky' | 'thanks' | 'nudge'} Reaction */
/** @typedef {'here' | 'away' | 'gone'} Whereabouts */

/**
 * @typedef {object} Seat
 * @property {'human' | 'bot'} kind
 * @property {string | null} name
 * @property {boolean} host
 * @property {boolean} salted
 * @property {boolean} stand_in
 * @property {boolean} [open] In a room that was begun at one device: nobody holds it yet.
 * @property {number} wins
 */

/**
 * @typedef {object} Choice A piece that can move.
 * @property {number} from
 * @property {string} move
 * @property {number} to
 * @property {MoveKind} kind
 * @property {Colour | null} victim
 */

/** @typedef {Choice | {from: number, refusal: string}} Option */

/**
 * @typedef {object} Roll
 * @property {number} roll
 * @property {Colour} colour
 * @property {number} die
 * @property {string} move
 * @property {Colour | null} victim
 * @property {MoveKind} kind
 * @property {string} position
 * @property {string[]} [refusals]
 * @property {string[]} [tips]
 */

/**
 * @typedef {object} Standing
 * @property {number} place
 * @property {number} home
 * @property {number} rolls
 * @property {number[]} faces
 * @property {number} captures
 * @property {number} captured
 * @property {number} since_six
 * @property {number} longest_without_six
 * @property {number} [longest_wait_chance] Once the game is over.
 */

/**
 * @typedef {object} UndoPlan What an undo would take back.
 * @property {'move' | 'choice' | 'number'} kind
 * @property {number} roll
 * @property {Colour} colour
 * @property {number} die
 * @property {number} later_rolls
 * @property {Colour[]} choosers
 * @property {boolean} far More than a round goes.
 */

/**
 * @typedef {object} View
 * @property {string} room
 * @property {string} code
 * @property {number} rev
 * @property {number} game
 * @property {'lobby' | 'roll' | 'move' | 'over'} phase
 * @property {Partial<Record<Colour, Seat>>} seats
 * @property {string} rules
 * @property {number} pieces
 * @property {boolean} head_start
 * @property {boolean} hints
 * @property {'hmac1' | 'manual'} dice
 * @property {string | null} commit
 * @property {boolean} [from_device]
 * @property {string[]} salts
 * @property {{colour: Colour, die: number, round: number}[]} opening
 * @property {Colour | null} opening_next
 * @property {{action: 'undo' | 'end', by: Colour, waiting: Colour[], undo?: UndoPlan} | null} proposal
 * @property {Colour[]} undoable
 * @property {boolean} [redoable] Only at one device.
 * @property {Colour[]} waiting_for The people whom everyone else is waiting for.
 * @property {boolean} held An only move must wait for its player.
 * @property {string} position
 * @property {Colour | null} turn
 * @property {number} rolls
 * @property {number | null} tries
 * @property {boolean} bonus
 * @property {number | null} die
 * @property {string[]} moves
 * @property {Option[]} options
 * @property {string[]} tips
 * @property {Partial<Record<Colour, Standing>>} standings
 * @property {Colour | null} winner
 * @property {Roll[]} log
 * @property {boolean} reset
 */

/**
 * @typedef {object} Presence
 * @property {Partial<Record<Colour, Whereabouts>>} seats
 * @property {Whereabouts} host
 * @property {Colour[]} replaceable The seats for which a stand-in is offered.
 * @property {number} spectators
 */

/**
 * Views come once each, by rising `rev`, and each log follows on from the view before.
 * @typedef {{type: 'view', view: View}
 *   | {type: 'presence', presence: Presence}
 *   | {type: 'reaction', colour: Colour, reaction: Reaction}
 *   | {type: 'link', online: boolean}
 *   | {type: 'gone', error: Error}} Message After `gone`, the game is no more and nothing follows.
 */

/**
 * @typedef {object} Hint
 * @property {number} rev
 * @property {Colour} colour
 * @property {boolean} for_place
 * @property {boolean} exact
 * @property {{move: string, chance: number}[]} moves Best first.
 * @property {{kind: string, faces: number, victim: Colour | null}} reason
 */

/**
 * @typedef {object} Chances
 * @property {number} rolls
 * @property {string} position
 * @property {Partial<Record<Colour, number>> | null} chances
 */

/** @typedef {{action: string, rev: number} & Record<string, unknown>} Action */

/**
 * A game, wherever it is played: actions go in, and views come out.
 * @typedef {object} Connection
 * @property {(listener: (message: Message) => void) => () => void} subscribe Gives the listener the
 *   latest view at once, as a reset with the rolls so far, then presence, then all that follows.
 *   Returns a function that ends this.
 * @property {() => Colour[]} seats Those played at this device.
 * @property {(action: Action, seat?: Colour) => Promise<void>} act Acts for `seat`, or else for any
 *   of ours. It settles after the new view has been given out, and quietly if the `rev` was stale.
 *   Any other refusal is an Error whose message is for the player.
 * @property {(reaction: Reaction) => void} [react] Where there can be other devices.
 * @property {(kind: UndoPlan['kind']) => Promise<UndoPlan & {rev: number}>} planUndo For our seats.
 * @property {() => Promise<Hint>} hint For the pending move.
 * @property {(from: number) => Promise<Chances[]>} chances After `from` rolls, and some that follow.
 * @property {(game?: number) => Promise<string>} record
 * @property {() => void} close
 */

export {};
