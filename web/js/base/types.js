// What passes between the page and its connection. docs/developing/http.md describes the fields.

/** @typedef {'red' | 'blue' | 'green' | 'yellow' | 'purple' | 'black'} Colour */
/** @typedef {'enter' | 'walk' | 'home' | 'deeper' | 'finish' | 'pass' | 'needs_six'} MoveKind */
/** @typedef {'calm' | 'bravo' | 'oops' | 'lucky' | 'thanks' | 'nudge'} Reaction */
/** @typedef {'here' | 'away' | 'gone'} Whereabouts */

/**
 * @typedef {object} Seat
 * @property {'human' | 'bot'} kind
 * @property {string | null} name
 * @property {string} [name_key] With case and script folded.
 * @property {string | null} [character] Who a bot is: a name in Latin script.
 * @property {string} [face] The one that a person has chosen.
 * @property {boolean} host
 * @property {boolean} salted
 * @property {boolean} stand_in
 * @property {boolean} [auto] In a room: the server rolls for the seat.
 * @property {number} wins
 * @property {number} [person] Who holds it.
 * @property {boolean} [ready]
 * @property {Colour} [wants] The seat that its holder would swap it for.
 * @property {boolean} [quit]
 * @property {boolean} [open] Anyone may take it, in a game that came from a device.
 */

/** @typedef {{id: number, name: string, games: number, played?: number[]}} Person */

/**
 * @typedef {object} Me Who a device is in a room.
 * @property {Person[]} people
 * @property {boolean} host
 * @property {number} [roster] As in the view that it holds for.
 * @property {number} [request] Its request for a seat.
 * @property {boolean} [refused]
 */

/** @typedef {{id: number, colour: Colour | null, name: string, person?: number}} SeatRequest */

/**
 * @typedef {object} News
 * @property {string} kind
 * @property {number} rev
 * @property {Colour | null} by
 * @property {Colour | null} seat
 * @property {string} name
 * @property {'undo' | 'end'} [action] If it is about a proposal.
 */

/**
 * @typedef {object} Choice A piece that can move.
 * @property {number} from
 * @property {string} move
 * @property {number} to
 * @property {MoveKind} kind
 * @property {Colour | null} victim
 */

/** @typedef {{from: number, refusal: string, at: number}} Block A piece that cannot move. */
/** @typedef {Choice | Block} Option */

/** @typedef {{seat: Colour, step: number, other: Colour, ahead?: number, behind?: number}} Neighbour */

/**
 * @typedef {object} Roll
 * @property {number} roll
 * @property {Colour} colour
 * @property {Colour} [mover] In teams: whose piece it was.
 * @property {number} die
 * @property {string} move
 * @property {Colour | null} victim
 * @property {MoveKind} kind
 * @property {string} position
 * @property {string[]} [refusals]
 * @property {Block[]} [blocks]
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
 * @property {number} [longest_wait_chance] This and the rest come once the game is over.
 * @property {string} [praise]
 * @property {number} [praise_count]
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
 * @property {string} [handicap]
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
 * @property {boolean} [offer_auto] The person to roll has long had no choice.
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
 * @property {Neighbour[]} near
 * @property {string[]} tips
 * @property {Partial<Record<Colour, Standing>>} standings
 * @property {Colour | null} winner
 * @property {Colour[]} winners The winner, and in teams the partner.
 * @property {Partial<Record<Colour, Colour>>} [partners] Only in teams.
 * @property {Colour | null} [mover] In teams: whose pieces the turn plays.
 * @property {Roll[]} log
 * @property {boolean} reset
 * @property {string | null} [name] This and the rest are only in a room.
 * @property {SeatRequest[]} [requests]
 * @property {number} [roster]
 * @property {News} [news]
 * @property {string} [stamp]
 * @property {string} [base]
 * @property {boolean} [days]
 * @property {number} [clock]
 * @property {number} [deadline]
 */

/**
 * @typedef {object} Presence
 * @property {Partial<Record<Colour, Whereabouts>>} seats
 * @property {Whereabouts} host
 * @property {Colour[]} replaceable The seats for which a stand-in is offered.
 * @property {number} spectators
 * @property {boolean} typing
 * @property {boolean} [overdue] Whoever is ready may start.
 * @property {boolean} [big_screen] One shows the room.
 * @property {number} now By the server's clock.
 * @property {number} ahead How far that clock is ahead of this device's, in milliseconds.
 * @property {'away'} [store] Nothing can be stored just now.
 */

/**
 * Views come once each, by rising `rev`, and each log follows on from the view before. The exception
 * is a reset that `restored` follows: the server has gone back to a backup. `me` says that the
 * people at this device have changed without a new view.
 * @typedef {{type: 'view', view: View}
 *   | {type: 'presence', presence: Presence}
 *   | {type: 'reaction', colour: Colour, reaction: Reaction}
 *   | {type: 'spectator_reaction', name: string, reaction: Reaction}
 *   | {type: 'me'}
 *   | {type: 'restored'}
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
 * @property {(kind: UndoPlan['kind']) => Promise<UndoPlan & {rev: number}>} planUndo For our seats.
 * @property {() => Promise<Hint>} hint For the pending move.
 * @property {(from: number) => Promise<Chances[]>} chances After `from` rolls, and some that follow.
 * @property {(game?: number) => Promise<string>} record
 * @property {() => void} close
 */

/** @typedef {{name: string, chosen: boolean, pieces: number, rules: string, rolls: number}} Length */
/** @typedef {{rolls: number, pieces: number, lengths: Length[]}} Estimate Of a set-up. */

export {};
