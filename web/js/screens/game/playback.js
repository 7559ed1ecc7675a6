// Plays views back on the screen: every roll and move once, in order, at the player's pace. The game
// itself never waits for this, so there may be several views in the queue.

import { tr } from '../../app/language.js';
import { nameAmong } from '../../app/names.js';
import { setHurried, timing } from '../../app/pace.js';
import { settings } from '../../app/settings.js';
import { pause } from '../../base/animation.js';
import { whyNoMove } from './game_text.js';
import { hasRemotePlayers, isOurs, promptForDie, turnHeading } from './prompt_text.js';
import { rollSpoken, triesSpoken } from './spoken_text.js';

/** @import { Colour, Roll, View } from '../../base/types.js' */

/**
 * @typedef {object} GameParts
 * @property {import('../../board/board.js').Board} board
 * @property {import('./players.js').Players} players
 * @property {import('./prompt.js').Prompt} prompt
 * @property {import('./dice.js').Dice} dice
 * @property {import('./log.js').Log} log
 * @property {import('./announcer.js').Announcer} announcer
 * @property {import('./notices.js').Notices} notices
 * @property {import('./lessons.js').Lessons} lessons
 * @property {() => Colour[]} mine
 * @property {(view: View, position: string) => void} place Puts the pieces down.
 * @property {(view: View, isOvertaken: () => boolean) => Promise<void> | undefined} replayMissed
 * @property {(view: View, afresh: boolean) => void} caughtUp All has been shown, up to this view.
 */

/** Someone who has missed more rolls than this sees only the last ones played out. */
const MOST_PLAYED_OUT = 16;
/** A reason takes this much longer to hear than to see. */
const SPOKEN_IS_SLOWER = 3;

/**
 * A bot's tries for a six that failed one after another, which are shown as one beat.
 * @param {View} view
 * @param {number} index Of any of them, in the view's log.
 */
function vainTriesAt({ log, seats }, index) {
  const { colour } = log[index];
  const isVain = (/** @type {number} */ at) =>
    log[at]?.colour === colour && log[at].kind === 'needs_six';
  if (seats[colour]?.kind !== 'bot' || !isVain(index)) {
    return [];
  }
  let [first, last] = [index, index];
  while (isVain(first - 1)) {
    first--;
  }
  while (isVain(last + 1)) {
    last++;
  }
  return log.slice(first, last + 1);
}

export class Playback {
  #parts;
  /** @type {View[]} */
  #queue = [];
  /** The number of the last roll whose die has been shown. */
  #dieShown = 0;
  #openingShown = 0;
  #stopped = false;
  busy = false;
  /** Another's roll is on show, and someone here waits for a turn. */
  canHurry = false;
  /** Whose die is on show. @type {Colour | null} */
  thrower = null;

  /** @param {GameParts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  stop() {
    this.#stopped = true;
    this.#queue = [];
    this.#endHurry();
  }

  /** Shows the rest at once, up to a roll of our own that no server made for us. */
  hurry() {
    setHurried(this.canHurry);
  }

  #endHurry() {
    this.canHurry = false;
    setHurried(false);
  }

  /** @param {View} view */
  async take(view) {
    this.#queue = view.reset ? [view] : [...this.#queue, view];
    if (this.busy) {
      return;
    }
    this.busy = true;
    let afresh = false;
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      view = next;
      afresh = view.reset;
      await this.#playOut(view);
    }
    this.busy = false;
    this.#endHurry();
    if (!this.#stopped) {
      this.#parts.caughtUp(view, afresh);
    }
  }

  /** A reset that waits makes what is being played out pointless. */
  get #overtaken() {
    return this.#stopped || this.#queue.some((view) => view.reset);
  }

  /** @param {View} view */
  async #playOut(view) {
    if (view.reset) {
      this.#restart(view);
      await this.#recall(view);
    }
    await this.#showOpening(view);
    const rolls = view.reset ? [] : view.log;
    const watching =
      this.#parts.mine().length === 0 &&
      (view.rolls === rolls.length || !hasRemotePlayers(view, []));
    // "Roll for me" can bring many rounds in one view, and none of them was missed.
    const isAuto = this.#parts.mine().some((colour) => view.seats[colour]?.auto);
    for (const [index, roll] of rolls.entries()) {
      if (this.#overtaken) {
        return;
      }
      const behind =
        rolls.length - index + this.#queue.reduce((sum, { log }) => sum + log.length, 0);
      const playedOut = behind <= MOST_PLAYED_OUT || watching || isAuto;
      const tries = vainTriesAt(view, index);
      if (tries.length < 2) {
        await this.#showRoll(view, roll, playedOut);
      } else {
        await this.#showVainTry(view, roll, playedOut && roll === tries.at(-1) ? tries : []);
      }
    }
    if (view.die !== null && view.turn !== null && !this.#overtaken) {
      const isNew = this.#dieShown <= view.rolls;
      await this.#showDie(view, { roll: view.rolls + 1, colour: view.turn, die: view.die }, true);
      if (isNew || view.reset) {
        const name = nameAmong(view.seats, view.turn);
        const weight = isOurs(view, this.#parts.mine(), view.turn) ? 'roll' : 'aside';
        this.#parts.announcer.say(tr('{name} rolls {die}.', { name, die: view.die }), weight);
      }
      this.#parts.lessons.tip(view, view.turn, view.tips);
    }
  }

  /** @param {View} view */
  #restart(view) {
    const { log, dice, place } = this.#parts;
    const last = view.log.at(-1);
    log.show(view.log, view.seats);
    this.#parts.board.marks.clear();
    place(view, view.position);
    this.#dieShown = view.rolls + (view.die === null ? 0 : 1);
    this.#openingShown = this.#dieShown > 0 || view.dice === 'manual' ? view.opening.length : 0;
    this.thrower = view.die === null ? (last?.colour ?? null) : view.turn;
    const face = view.die ?? last?.die;
    if (this.thrower && face) {
      dice.show(this.thrower, face);
    } else {
      dice.pickUp();
    }
  }

  /** @param {View} view */
  async #recall(view) {
    const replay = this.#parts.replayMissed(view, () => this.#overtaken);
    if (replay) {
      await replay;
      this.#restart(view);
    }
  }

  /** @param {View} view */
  async #showOpening(view) {
    const { board, prompt, dice, announcer, notices } = this.#parts;
    const unseen = view.opening.slice(this.#openingShown);
    this.#openingShown = view.opening.length;
    for (const { colour, die, round } of unseen) {
      if (this.#overtaken) {
        return;
      }
      const name = nameAmong(view.seats, colour);
      const detail =
        round > 0 ? tr('A tie! Those with the highest roll again.') : tr('The highest roll.');
      board.light(colour);
      prompt.say({ colour, heading: name, main: tr('Who starts?'), detail });
      await dice.throw(colour, die);
      announcer.say(tr('{name} rolls {die}.', { name, die }), 'aside');
      notices.bubble(colour, String(die));
      await pause(timing().read);
    }
    const first = view.log[0]?.colour ?? view.turn;
    if (unseen.length > 0 && !view.opening_next && first) {
      notices.flash(tr('First to play: {player}.', { player: nameAmong(view.seats, first) }));
    }
  }

  /**
   * @param {View} view
   * @param {Pick<Roll, 'roll' | 'colour' | 'die'>} roll
   * @param {boolean} playedOut
   */
  async #showDie(view, { roll, colour, die }, playedOut) {
    const { board, prompt, dice } = this.#parts;
    const mine = this.#parts.mine();
    if (mine.length === 0 || (isOurs(view, mine, colour) && !view.seats[colour]?.auto)) {
      this.#endHurry();
    } else {
      this.canHurry = !this.#stopped;
    }
    if (roll <= this.#dieShown) {
      return;
    }
    this.#dieShown = roll;
    this.thrower = colour;
    if (mine.includes(colour)) {
      board.marks.clear();
      this.#parts.notices.dismissReason();
    }
    board.light(colour);
    prompt.say({ colour, heading: turnHeading(view, colour), main: '' });
    if (playedOut && view.dice !== 'manual') {
      await dice.throw(colour, die);
    }
    dice.show(colour, die);
    if (die === 6 && playedOut) {
      this.#parts.players.react(colour, 'cheer');
    }
    prompt.say(promptForDie(view, colour, die));
  }

  /**
   * @param {View} view
   * @param {Roll} roll
   * @param {boolean} playedOut
   * @param {boolean} [isSpoken]
   */
  async #showRoll(view, roll, playedOut, isSpoken = true) {
    const { board, prompt, log, announcer, place, mine } = this.#parts;
    const justThrown = roll.roll > this.#dieShown;
    const ours = isOurs(view, mine(), roll.colour);
    await this.#showDie(view, roll, playedOut);
    if (playedOut && justThrown && (!ours || view.seats[roll.colour]?.auto)) {
      // Another's vain try for a six says less than a move does.
      await pause(timing().read / (roll.kind === 'needs_six' ? 3 : 1));
    }
    if (roll.move !== '-') {
      // A mark is about pieces as they stood.
      board.marks.clear(roll.mover ?? roll.colour);
      board.marks.clear(roll.victim ?? roll.colour);
    }
    if (playedOut && roll.move !== '-') {
      prompt.say(promptForDie(view, roll.colour, roll.die));
      await board.walk(roll);
    }
    log.add(roll, view.seats);
    place(view, roll.position);
    if (isSpoken) {
      announcer.say(...rollSpoken(view, roll, { withDie: justThrown, ours }));
    }
    if (roll.move === '-' && ours) {
      await this.#explain(view, roll);
    } else if (playedOut) {
      await pause(timing().rest);
    }
  }

  /**
   * @param {View} view
   * @param {Roll} roll
   * @param {Roll[]} tries The whole run at its last try, and before that none.
   */
  async #showVainTry(view, roll, tries) {
    await this.#showDie(view, roll, tries.length > 0);
    await this.#showRoll(view, roll, false, false);
    if (tries.length > 0) {
      this.#parts.announcer.say(triesSpoken(view, tries), 'aside');
      const { colour } = roll;
      const main = tries.map(({ die }) => die).join(' · ');
      this.#parts.prompt.say({ colour, heading: turnHeading(view, colour), main });
      await pause(timing().read);
    }
  }

  /**
   * @param {View} view
   * @param {Roll} roll One of ours, with no move.
   */
  async #explain(view, roll) {
    const { board, prompt, notices, lessons } = this.#parts;
    const { colour } = roll;
    board.refuse(roll.mover ?? colour, roll.blocks ?? []);
    const tipShown = lessons.tip(view, colour, roll.tips ?? []);
    const rollsAgain = roll.position.includes(`turn=${colour}`);
    const detail = whyNoMove(roll);
    // The card moves on with the game, so the reason stays in a note, unless a tip says it.
    if (roll.kind === 'pass' && !tipShown) {
      notices.flash(detail, { long: true, isReason: true });
    }
    if (!rollsAgain) {
      const heading = turnHeading(view, colour);
      const brief = roll.kind === 'pass' ? '' : detail;
      prompt.say({ colour, heading, main: tr('No move'), detail: brief, stuck: true });
      const stuck = timing().stuck * (settings.speech ? SPOKEN_IS_SLOWER : 1);
      await pause(stuck / (roll.kind === 'needs_six' ? 2 : 1));
    }
  }
}
