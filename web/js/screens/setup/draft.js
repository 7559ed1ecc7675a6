// What someone has chosen in the set-up form, and the game that is made from it.

import { goToRoom } from '../../app/addresses.js';
import { tr } from '../../app/language.js';
import { seatName } from '../../app/names.js';
import { load, save } from '../../app/storage.js';
import { backend } from '../../backend/index.js';
import { byColour, COLOURS } from '../../base/colours.js';

/** @import { OpenGame, Setup } from '../../backend/index.js' */
/** @import { Colour } from '../../base/types.js' */

/** @typedef {Pick<Setup, 'rules' | 'pieces' | 'head_start' | 'handicap' | 'hints'>} GameOptions */

/**
 * @typedef {object} Draft
 * @property {Partial<Record<Colour, string>>} seats `here`, `link`, `empty`, or `bot:` and a level.
 * @property {Partial<Record<Colour, string>>} names Of the people here, as typed.
 * @property {GameOptions} terms The name is that of the stored form.
 * @property {boolean} realDie
 * @property {boolean} [teams]
 */

/** @returns {Draft} */
const firstDraft = () => ({
  seats: { red: 'here', blue: 'bot:easy', green: 'bot:easy', yellow: 'bot:easy' },
  names: {},
  terms: { rules: '', pieces: 4, head_start: false },
  realDie: false,
});

/** @returns {Draft} */
export const lastDraft = () => ({ ...firstDraft(), ...load('plan', firstDraft()) });

/** @returns {Draft} The last that was played at this device alone, since it needs no waiting. */
export const quickDraft = () => ({ ...firstDraft(), ...load('quickPlan', firstDraft()) });

/**
 * @param {Draft} draft
 * @param {string} who
 */
export const seatsOf = (draft, who) => COLOURS.filter((colour) => draft.seats[colour] === who);

/** @param {Draft} draft */
export const allowsRealDie = (draft) =>
  seatsOf(draft, 'link').length === 0 && seatsOf(draft, 'here').length > 0;

/**
 * What a person here is called until a name is typed.
 * @param {Draft} draft
 * @param {Colour} colour
 */
function standardName(draft, colour) {
  const here = seatsOf(draft, 'here');
  return here.length > 1
    ? tr('Player {number}', { number: here.indexOf(colour) + 1 })
    : tr('Player');
}

/**
 * @param {Draft} draft
 * @param {Colour} colour
 */
export function nameIn(draft, colour) {
  const [kind, level] = (draft.seats[colour] ?? '').split(':');
  if (kind === 'bot') {
    return seatName({ kind, name: level });
  }
  return draft.names[colour]?.trim() || standardName(draft, colour);
}

/**
 * @param {Draft} draft
 * @returns {Setup}
 */
export function setupOf(draft) {
  const seats = byColour(draft.seats)
    .filter(([, who]) => who !== 'empty')
    .map(([colour, who]) => [colour, who.startsWith('bot:') ? who : 'human']);
  const dice = draft.realDie && allowsRealDie(draft) ? 'manual' : undefined;
  const rules = `${draft.terms.rules} ${draft.teams ? 'teams=pairs' : ''}`.trim();
  return { ...draft.terms, rules, seats: Object.fromEntries(seats), dice };
}

/** @param {Draft} draft As far as it is filled in, so that a reload loses nothing. */
export const keepUnfinished = (draft) => save('plan', draft);

/** @param {Draft} draft To be offered again. */
export function keepDraft(draft) {
  keepUnfinished(draft);
  if (allowsRealDie(draft)) {
    save('quickPlan', draft);
  }
}

/** The room that was just made, on the way to its screen. @type {OpenGame | undefined} */
let fresh;

/** @param {string} id */
export function takeFreshRoom(id) {
  const room = fresh?.view.room === id ? fresh : undefined;
  fresh = undefined;
  return room;
}

/**
 * @param {Draft} draft
 * @param {Colour} [first] Begins, with no rolling for it.
 */
export async function play(draft, first) {
  /** @type {[Colour, string][]} */
  const names = seatsOf(draft, 'here').map((colour) => [colour, nameIn(draft, colour)]);
  await playSetup({ ...setupOf(draft), first }, names);
}

/**
 * @param {Setup} setup
 * @param {[Colour, string][]} names Of the people at this device.
 */
export async function playSetup(setup, names) {
  fresh = await backend.createGame(setup, names);
  goToRoom(fresh.view.room);
}
